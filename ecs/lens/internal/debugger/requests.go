package debugger

import (
	"github.com/stance/stance/ecs/lens/internal/record"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/geom"
)

// requester returns a function that makes a request of the selected machine and tells the result,
// or nil if there is no such machine. A jump passes locks and guards.
func (l *Lens) requester(kind machine.RequestKind, name string) func() {
	m := l.selected()
	if m == nil || m.Has(machine.Gone) {
		return nil
	}
	return func() {
		l.playOn()
		var res machine.Result
		m.Ask(&machine.Request{Kind: kind, Name: name, Force: kind == machine.Jump}, &res)
		q := record.RequestOf(m, kind, name, &res)
		switch request := q.Text(); {
		case res.Reason > machine.Pending:
			l.say(true, "%s: %s", request, obstacleText(q))
		case res.Reason == machine.Pending:
			l.say(false, "%s: its delay has begun", request)
		case res.To == nil:
			l.say(false, "%s: taken, with no change of state", request)
		default:
			l.say(false, "%s: %v → %v", request, res.From, res.To)
		}
	}
}

func (l *Lens) showRequests(u *ui.UI, r geom.Rect) {
	u.Panel(r)
	r = r.Inset(10, 7)
	u.Dropdown("send", r.CutLeft(r.W/2-3), "Send event", func() (items []ui.Item) {
		for _, event := range l.page.tables.Events() {
			items = append(items, ui.Item{Text: event, Do: l.requester(machine.Send, event)})
		}
		if items == nil {
			return []ui.Item{{Text: "This chart has no events"}}
		}
		return items
	})
	r.CutLeft(6)
	u.Dropdown("jump", r, "Jump to", func() (items []ui.Item) {
		for _, s := range l.page.states[1:] {
			items = append(items, ui.Item{Text: s.Path(), Checked: l.selected().IsIn(s), Do: l.requester(machine.Jump, s.ID())})
		}
		return items
	})
}
