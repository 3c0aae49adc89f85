package debugger

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/stance/stance/ecs/lens/internal/record"
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
)

// obstacleText says what stopped a request.
func obstacleText(q record.Request) string {
	if q.Kind == machine.Expiry || q.Kind == machine.Lapse {
		return "ran out; at its last try, " + lastObstacle(q)
	}
	return lastObstacle(q)
}

func lastObstacle(q record.Request) string {
	switch {
	case q.Reason == machine.ExitLocked:
		return fmt.Sprintf("lock %q holds %s", q.Detail, briefly(q.At))
	case q.Reason == machine.ExitGuard:
		return fmt.Sprintf("exit guard %q of %s refuses", q.Detail, briefly(q.At))
	case q.Reason == machine.EnterGuard:
		return fmt.Sprintf("enter guard %q refuses the way to %s", q.Detail, briefly(q.At))
	case q.Closed != nil:
		return edgeTitle(q.Closed) + " is closed: " + closure(q)
	case q.Reason == machine.NoTransition:
		return "no edge takes it in " + briefly(q.In)
	}
	res := machine.Result{Reason: q.Reason, Detail: q.Detail}
	return res.Obstacle()
}

// closure says what had closed the edge of a request.
func closure(q record.Request) string {
	e := q.Closed
	switch {
	case e.CooldownTicks > 0 && q.Detail == e.CooldownName:
		return fmt.Sprintf("its cooldown of %d runs", e.CooldownTicks)
	case e.IsWeightless():
		return "its weight is 0"
	case q.False != "":
		return q.False + " is false"
	}
	// The result does not say which of the rest it was, and to ask again would call the game's functions.
	var suspects []string
	for _, clause := range e.IfClauses() {
		wouldBeNamed := len(e.If) == 1 && clause.Text != ""
		if clause.Calls && !wouldBeNamed {
			suspects = append(suspects, cmp.Or(clause.Text, "its condition"))
		}
	}
	switch {
	case e.AtEnd && suspects == nil:
		return briefly(e.Source) + " is not done"
	case e.AtEnd:
		suspects = slices.Insert(suspects, 0, briefly(e.Source)+" to be done")
	case len(suspects) == 1:
		return suspects[0] + " is false"
	case suspects == nil: // A handler has changed a prop since.
		return "its condition was false"
	}
	return "it needs " + strings.Join(suspects, " and ") + ", and not all of that holds"
}

func briefly(s *chart.State) string {
	if s == nil {
		return "no state"
	}
	return s.Brief()
}

// edgeTitle names an edge by its ends.
func edgeTitle(e *chart.Edge) string {
	if e.Target == nil {
		return cmp.Or(e.Source.Name(), "Any") + " stays"
	}
	return cmp.Or(e.Source.Name(), "Any") + " → " + e.Target.Name()
}
