package debugger

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/stance/stance/ecs/lens/internal/record"
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
)

// obstacleText says what stopped a request.
func obstacleText(q record.Request) string {
	if q.Kind == machine.Expiry {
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
		return edgeTitle(q.Closed) + " is closed: " + closure(q.Closed, q.Detail)
	case q.Reason == machine.NoTransition:
		return "no edge takes it in " + briefly(q.In)
	}
	res := machine.Result{Reason: q.Reason, Detail: q.Detail}
	return res.Obstacle()
}

// closure says what had closed an edge, given the Detail of the result.
func closure(e *chart.Edge, detail string) string {
	switch {
	case e.CooldownTicks > 0 && detail == e.CooldownName:
		return fmt.Sprintf("its cooldown of %d runs", e.CooldownTicks)
	case e.Weight != nil && *e.Weight == 0:
		return "its weight is 0"
	case len(e.If) == 1 && e.If[0].Text == detail:
		return detail + " is false"
	}
	// The result does not say which of these it was, and to ask again would call the game's functions.
	var causes []string
	if e.AtEnd {
		causes = append(causes, briefly(e.Source)+" is not done")
	}
	if len(e.If) > 1 || len(e.If) == 1 && e.If[0].Text == "" { // It would have named a single false expression.
		for _, condition := range e.If {
			causes = append(causes, cmp.Or(condition.Text, "its condition")+" is false")
		}
	}
	return strings.Join(causes, ", or ")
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
