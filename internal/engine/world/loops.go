package world

import (
	"errors"
	"fmt"
	"log/slog"
	"slices"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
)

// ErrEndlessLoop is wrapped by the error of a request or delivery that was cut off.
var ErrEndlessLoop = errors.New("endless loop")

// maxErrs bounds the loops that one frame reports.
const maxErrs = 16

// churn is the changes of one machine in one delivery.
type churn struct {
	machine.Chain
	cutOff bool
}

// CutOff drops the waiting notices of a machine whose request loops.
func (g *group) CutOff(m *machine.Machine, steps machine.Chain) {
	rt := g.rt
	waiting := slices.DeleteFunc(rt.notices[rt.delivered:], func(n notice) bool { return n.Machine == m })
	rt.notices = rt.notices[:rt.delivered+len(waiting)]
	rt.reportLoop(m, &steps)
}

// Changed cuts off a machine that callbacks keep changing.
func (g *group) Changed(m *machine.Machine, to *chart.State) {
	rt := g.rt
	c := rt.churn[m]
	c.Add(to)
	rt.setChurn(m, c)
	if c.Length > machine.MaxChain && !c.cutOff {
		rt.cutOffInDelivery(m)
	}
}

func (rt *Runtime) setChurn(m *machine.Machine, c churn) {
	if rt.churn == nil {
		rt.churn = map[*machine.Machine]churn{}
	}
	rt.churn[m] = c
}

// cutOffInDelivery has the machine's notices dropped until the delivery ends.
func (rt *Runtime) cutOffInDelivery(m *machine.Machine) {
	c := rt.churn[m]
	c.cutOff = true
	rt.setChurn(m, c)
	rt.reportLoop(m, &c.Chain)
}

func (rt *Runtime) isCutOff(m *machine.Machine) bool { return len(rt.churn) > 0 && rt.churn[m].cutOff }

func (rt *Runtime) reportLoop(m *machine.Machine, steps *machine.Chain) {
	if len(rt.errs) >= maxErrs {
		return
	}
	who := fmt.Sprintf("chart %q", m.Tables().Name)
	if m.Entity() != donburi.Null {
		who += fmt.Sprintf(" on %v", m.Entity())
	}
	rt.errs = append(rt.errs, fmt.Errorf("stance: %s: %w, cut off after %d turns: %s", who, ErrEndlessLoop, machine.MaxChain, steps.Cycle(m)))
}

func (rt *Runtime) reportSpawnLoop(m *machine.Machine) {
	if len(rt.errs) < maxErrs {
		rt.errs = append(rt.errs, fmt.Errorf("stance: chart %q: %w, cut off after %d turns: each machine that starts makes another; spawn from Update or a timer",
			m.Tables().Name, ErrEndlessLoop, machine.MaxChain))
	}
}

// Err returns the loops that were cut off since the last call.
func (rt *Runtime) Err() error {
	if rt.errs == nil {
		return nil
	}
	err := errors.Join(rt.errs...)
	rt.errs = nil
	return err
}

// LogErr logs what Err returns, for callers that cannot pass it on.
func (rt *Runtime) LogErr() {
	err := rt.Err()
	if err != nil {
		slog.Error(err.Error())
	}
}
