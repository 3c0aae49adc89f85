package debugger

import (
	"fmt"
	"math"

	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/ecs/lens/internal/record"
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
)

// heat is what colours the states.
type heat int

const (
	heatOff heat = iota
	heatTime
	heatVisits
)

// transitions returns the record on show: the selected machine's, or else that of the whole chart.
func (l *Lens) transitions() *record.Ring[record.Transition] {
	if l.selected() != nil {
		return &l.recorder.Track.Transitions
	}
	return &l.page.log.Transitions
}

// marks returns this frame's marks for the page, and ages the flashes.
func (l *Lens) marks() canvas.Marks {
	p := l.page
	marks := canvas.Marks{Nodes: map[string]canvas.NodeMark{}, Links: map[string]canvas.LinkMark{}}
	past := l.lookingBack()
	for i, s := range p.states[1:] {
		mark := canvas.NodeMark{Break: p.log.Break(record.Break{On: record.OnEnter, Name: s.ID()}) != record.Nobody}
		if past == nil && (p.total > 1 || l.selected() == nil) { // a count of 1 says nothing of the only machine
			mark.Count = p.counts[i+1]
		}
		if mark != (canvas.NodeMark{}) {
			marks.Nodes[s.ID()] = mark
		}
	}
	l.markHeat(marks)
	strong := func(s *chart.State) {
		for ; s.Parent != nil; s = s.Parent {
			mark := marks.Nodes[s.ID()]
			mark.Strong, mark.Past = true, past != nil
			marks.Nodes[s.ID()] = mark
		}
	}
	l.flash()
	defer p.markBreaks(marks)
	if past != nil {
		for _, leaf := range past.Leaves() {
			strong(leaf)
		}
		marks.Links[p.linkOf(past)] = canvas.LinkMark{Flash: 0.7}
		return marks
	}
	if m := l.selected(); m != nil && !m.Has(machine.Gone) {
		for leaf := range m.Leaves() {
			strong(leaf)
		}
		for s := range m.Active().All() {
			for _, e := range p.edges[s] {
				mark := canvas.LinkMark{Strong: e.Source != p.tables.Root}
				if delay, ok := m.Delay(e); ok {
					mark.Progress = max(0.01, float64(delay.Total-delay.Remaining)/float64(max(1, delay.Total)))
				}
				marks.Links[p.links[e]] = mark
			}
		}
	}
	flashes := p.flashes
	if l.timeline.past != nil {
		flashes = map[string]float64{}
		if t := l.pastTransition(); t != nil {
			flashes[p.linkOf(t)] = 0.7
		}
	}
	for id, flash := range flashes {
		mark := marks.Links[id]
		mark.Flash = flash
		marks.Links[id] = mark
	}
	return marks
}

// markBreaks marks the arrows that have a break of their own, or one on their event.
func (p *page) markBreaks(marks canvas.Marks) {
	if len(p.log.Breaks()) == 0 {
		return
	}
	for e, id := range p.links {
		if p.log.Break(p.log.EdgeBreak(e)) != record.Nobody || p.log.Break(record.Break{On: record.OnEvent, Name: e.Event}) != record.Nobody {
			mark := marks.Links[id]
			mark.Break = true
			marks.Links[id] = mark
		}
	}
}

// flash lights the arrows taken since the last frame, and fades the others. While the game is held, the last stay lit.
func (l *Lens) flash() {
	p, ring := l.page, l.transitions()
	held, fresh := l.clock.paused, p.flashed < ring.End()
	for id := range p.flashes {
		if !held {
			p.flashes[id] -= 1.0 / flashFrames
		}
		if p.flashes[id] <= 0 || held && fresh {
			delete(p.flashes, id)
		}
	}
	strength := 1.0
	if l.selected() == nil {
		strength = 0.4 // or a crowd would keep them all ablaze
	}
	for n := max(p.flashed, ring.Start()); n < ring.End(); n++ {
		if t := ring.At(n); l.rt.Ticks()-t.Tick < flashFrames && p.linkOf(t) != "" {
			p.flashes[p.linkOf(t)] = strength
		}
	}
	p.flashed = ring.End()
}

// markHeat colours each state by its share of the time, or by its visits, against the hottest leaf.
func (l *Lens) markHeat(marks canvas.Marks) {
	if l.heat == heatOff {
		return
	}
	p := l.page
	value := func(s *chart.State) float64 {
		if l.heat == heatTime {
			return float64(p.time[s.ID()])
		}
		return float64(p.log.Visits[s.ID()])
	}
	hottest := 1.0
	for _, s := range p.states[1:] {
		if len(s.Spec.Children) == 0 {
			hottest = max(hottest, value(s))
		}
	}
	for _, s := range p.states[1:] {
		mark := marks.Nodes[s.ID()]
		mark.Count = 0
		if v := value(s); v > 0 {
			mark.Heat, mark.Caption = min(1, math.Sqrt(v/hottest)), canvas.Count(int(v))+"×"
			if l.heat == heatTime {
				mark.Caption = fmt.Sprintf("%.1f%%", 100*v/value(p.tables.Root))
			}
		}
		marks.Nodes[s.ID()] = mark
	}
}
