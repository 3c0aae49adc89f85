package engine

import (
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"

	"github.com/yohamta/donburi"
)

// chain counts steps and keeps the targets of the latest, to name a cycle.
type chain struct {
	length int
	recent [16]uint16
	cutOff bool // in a delivery
}

func (c *chain) add(target *State) {
	index := uint16(0)
	if target != nil {
		index = target.index
	}
	c.recent[uint(c.length)%uint(len(c.recent))] = index
	c.length++
}

// cycle names the states from the last but one visit of the latest up to it.
func (c *chain) cycle(m *Machine) string {
	var names []string
	for i := c.length - 1; i >= max(0, c.length-len(c.recent)); i-- {
		if s := m.group.state(c.recent[i%len(c.recent)]); s != nil {
			if names = append(names, s.String()); len(names) > 1 && names[0] == s.String() {
				break
			}
		}
	}
	if names == nil {
		return "in " + m.Current().String()
	}
	slices.Reverse(names)
	return strings.Join(names, " → ")
}

// cutOff ends a request that loops, and drops the machine's waiting notices.
func (m *Machine) cutOff(c *chain) {
	rt := m.group.rt
	waiting := slices.DeleteFunc(rt.notices[rt.delivered:], func(n notice) bool { return n.Machine == m })
	rt.notices = rt.notices[:rt.delivered+len(waiting)]
	m.reportLoop(c)
}

// cutOffInDelivery has the machine's notices dropped until the delivery ends.
func (rt *Runtime) cutOffInDelivery(m *Machine) {
	c := rt.churn[m]
	c.cutOff = true
	rt.churn[m] = c
	m.reportLoop(&c)
}

func (rt *Runtime) isCutOff(m *Machine) bool { return len(rt.churn) > 0 && rt.churn[m].cutOff }

func (m *Machine) reportLoop(c *chain) {
	rt := m.group.rt
	if len(rt.errs) >= 16 {
		return
	}
	who := fmt.Sprintf("chart %q", m.group.Name)
	if m.Entity() != donburi.Null {
		who += fmt.Sprintf(" on %v", m.Entity())
	}
	rt.errs = append(rt.errs, fmt.Errorf("stance: %s: %w, cut off after %d turns: %s", who, ErrEndlessLoop, maxChain, c.cycle(m)))
}

// countChange cuts off a machine that callbacks keep changing.
func (rt *Runtime) countChange(m *Machine, target *State) {
	c := rt.churn[m]
	c.add(target)
	rt.churn[m] = c
	if c.length > maxChain && !c.cutOff {
		rt.cutOffInDelivery(m)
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
	if err := rt.Err(); err != nil {
		slog.Error(err.Error())
	}
}
