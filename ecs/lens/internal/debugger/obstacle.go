package debugger

import (
	"cmp"
	"fmt"

	"github.com/stance/stance/ecs/lens/internal/record"
	"github.com/stance/stance/internal/engine/machine"
)

// obstacleText says what stopped a request.
func obstacleText(q record.Request) string {
	in := cmp.Or(q.In.Name(), "no state")
	switch q.Reason {
	case machine.ExitLocked:
		return fmt.Sprintf("lock %q holds %s", q.Detail, in)
	}
	text := q.Reason.String()
	if q.Detail != "" && q.Detail != q.Name && q.Reason != machine.SameState {
		text += " (" + q.Detail + ")"
	}
	return text + " in " + in
}
