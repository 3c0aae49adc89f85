package debugger

import (
	"strconv"

	"github.com/stance/stance/ecs/lens/internal/record"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/geom"
)

// answerBreak pauses the game and opens Lens on the machine that has set a break off, if one has.
func (l *Lens) answerBreak() {
	hit := l.recorder.Hit
	if hit == nil {
		return
	}
	l.recorder.Hit, l.clock.paused, l.editing = nil, true, false
	l.SetOpen(true)
	l.follow(hit.Machine)
	l.playOn()
	what := [...]string{record.OnEnter: "entered ", record.OnEdge: "took ", record.OnEvent: "took event ", record.OnBlocked: ""}[hit.On] + hit.Name
	if hit.Refusal != (record.Request{}) {
		what = "was refused " + hit.Refusal.Text() + ": " + obstacleText(hit.Refusal)
	}
	l.say(false, "Break: %s %s", l.name, what)
}

// breakText names a break in a list.
func breakText(b record.Break) string {
	if b == (record.Break{On: record.OnBlocked}) {
		return "Any blocked request"
	}
	return [...]string{record.OnEnter: "Entering ", record.OnEdge: "Edge ", record.OnEvent: "Event ", record.OnBlocked: "Blocked "}[b.On] + b.Name
}

// breakItems returns the lines of a menu that set or remove a break. The verb follows "when any machine".
func (l *Lens) breakItems(b record.Break, verb string) []ui.Item {
	p := l.page
	item := func(text string, whose record.Whose) ui.Item {
		set := p.log.Break(b) == whose
		if set {
			whose = record.Nobody
		}
		return ui.Item{Text: text, Checked: set, Do: func() { l.recorder.SetBreak(p.chart, b, whose) }}
	}
	return []ui.Item{item("Break when any machine "+verb, record.Anybody), item("Break when the selected machine "+verb, record.Followed)}
}

func (l *Lens) eventBreakItems(event string) []ui.Item {
	return l.breakItems(record.Break{On: record.OnEvent, Name: event}, "is sent "+event)
}

// edgeMenu returns what can be done with an edge.
func (l *Lens) edgeMenu(e *chart.Edge) []ui.Item {
	items := l.breakItems(l.page.log.EdgeBreak(e), "takes this edge")
	if e.Event == "" {
		return items
	}
	send := ui.Item{Text: "Send " + e.Event, Divide: true, Do: l.requester(machine.Send, e.Event)}
	return append(append(items, send), l.eventBreakItems(e.Event)...)
}

// showBreaks shows a button, off the right of bar, whose menu lists the chart's breaks and sets more.
func (l *Lens) showBreaks(u *ui.UI, bar *geom.Rect) {
	p, text := l.page, "Breaks"
	breaks := p.log.Breaks()
	if len(breaks) > 0 {
		text += " " + strconv.Itoa(len(breaks))
	}
	r := bar.CutRight(u.ButtonWidth(ui.Look{Text: text, Menu: true}))
	bar.CutRight(6)
	submenu := func(items func() []ui.Item) func() {
		return func() { u.OpenMenu(geom.Pt(r.X, r.Max().Y+2), items()...) }
	}
	events := func() (items []ui.Item) {
		for _, event := range p.tables.Events() {
			items = append(items, ui.Item{Text: event, Do: submenu(func() []ui.Item { return l.eventBreakItems(event) })})
		}
		if items == nil {
			return []ui.Item{{Text: "This chart has no events"}}
		}
		return items
	}
	u.Dropdown("breaks", r, text, func() []ui.Item {
		items := []ui.Item{
			{Text: "On an event…", Do: submenu(events)},
			{Text: "On any blocked request…", Do: submenu(func() []ui.Item {
				return l.breakItems(record.Break{On: record.OnBlocked}, "is refused anything")
			})},
			{Text: "For a state, an edge or one request, right-click it"},
		}
		for i, b := range breaks {
			hint := [...]string{record.Anybody: "any machine", record.Followed: "selected"}[p.log.Break(b)]
			items = append(items, ui.Item{Text: breakText(b), Hint: hint, Checked: true, Divide: i == 0, Do: func() {
				l.recorder.SetBreak(p.chart, b, record.Nobody)
			}})
		}
		return items
	})
}
