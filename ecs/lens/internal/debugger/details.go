package debugger

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/record"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/engine"
	"github.com/stance/stance/internal/geom"
)

// maxRows bounds each section of the details.
const maxRows = 200

func small(color paint.Color) paint.Style { return paint.Style{Size: 12, Color: color} }

// fact shows a name and, on the right, its value.
func fact(u *ui.UI, r geom.Rect, name string, style paint.Style, value string) {
	right := paint.Style{Size: 12, Color: paint.Muted, Align: paint.Right}
	u.Label(r.CutRight(min(r.W*0.65, u.Width(value, right)+6)), value, right)
	u.Label(r, name, style)
}

// showDetails describes the selected machine, now or in the past, or with none the chart.
func (l *Lens) showDetails(u *ui.UI, r geom.Rect) {
	u.Panel(r)
	m, head := l.selected(), r.CutTop(36).Inset(6, 5)
	u.Fill(r.CutTop(1), paint.Border)
	title := l.page.chart.Name()
	if m != nil {
		if !m.Gone() {
			l.name = l.nameOf(m)
		}
		if title = l.name; u.ButtonRight("deselect", &head, ui.Look{Icon: paint.IconClose, Flat: true, Tip: "Select nothing"}) {
			defer l.follow(nil)
		}
	}
	u.Label(head.Inset(6, 0), title, paint.Style{Font: paint.Bold, Size: 14})
	switch past := l.pastTransition(); {
	case m == nil:
		u.Column("chart", r, func(c *ui.Column) { l.showSummary(u, c) })
	case past != nil:
		u.Column("past", r, func(c *ui.Column) { l.showPast(u, c, past) })
	default:
		if !m.Gone() {
			l.showRequests(u, r.CutBottom(40))
		}
		u.Column("machine", r, func(c *ui.Column) { l.showMachine(u, c, m) })
	}
}

func (l *Lens) showSummary(u *ui.UI, c *ui.Column) {
	t := l.page.tables
	hint := "Select a machine in the list"
	if l.options.Pick != nil {
		hint += ", or click an entity in the game,"
	}
	c.Text(hint+" to see what holds it in its state.", paint.Style{Color: paint.Muted})
	c.Heading("Chart")
	fact(u, c.Row(20), "States", paint.Style{}, canvas.Count(len(l.page.states)-1))
	fact(u, c.Row(20), "Edges", paint.Style{}, canvas.Count(len(t.Edges)))
	fact(u, c.Row(20), "Scope", paint.Style{}, t.Scope.String())
	if t.Origin != nil {
		fact(u, c.Row(20), "File", paint.Style{}, t.Origin.Path)
	}
	l.showRefusals(u, c, l.list.refusals)
	if len(t.Warnings) > 0 {
		c.Heading("Warnings")
	}
	for _, warning := range t.Warnings[:min(len(t.Warnings), maxRows)] {
		c.Text(warning.String(), small(paint.Warning))
		c.Row(6)
	}
}

func (l *Lens) showRequests(u *ui.UI, r geom.Rect) {
	u.Panel(r)
	r = r.Inset(10, 7)
	u.Dropdown("send", r.CutLeft(r.W/2-3), "Send event", func() (items []ui.Item) {
		for _, event := range l.page.tables.Events() {
			items = append(items, ui.Item{Text: event, Do: l.requester(engine.Send, event)})
		}
		if items == nil {
			return []ui.Item{{Text: "This chart has no events"}}
		}
		return items
	})
	r.CutLeft(6)
	u.Dropdown("jump", r, "Jump to", func() (items []ui.Item) {
		for _, s := range l.page.states[1:] {
			items = append(items, ui.Item{Text: s.Path(), Checked: l.selected().Active(s), Do: l.requester(engine.Jump, s.ID())})
		}
		return items
	})
}

func (l *Lens) showMachine(u *ui.UI, c *ui.Column, m *engine.Machine) {
	x := m.Explain(l.options.CallConditions)
	for _, note := range x.Notes {
		c.Text(strings.ToUpper(note[:1])+note[1:]+".", paint.Style{Color: paint.Warning})
		c.Row(4)
	}
	for _, s := range x.States[:min(len(x.States), maxRows)] {
		row, style := c.Row(20), paint.Style{Color: paint.Muted}
		for above := s.State.Parent(); above.Parent() != nil; above = above.Parent() {
			row.CutLeft(min(12, row.W/12))
		}
		if len(s.State.Spec().Children) == 0 {
			style = paint.Style{Font: paint.Bold, Color: paint.Live}
		}
		fact(u, row, s.State.Name(), style, "age "+canvas.Count(s.Age))
		if len(s.Locks) > 0 {
			u.Label(c.Row(17).Inset(12, 0), "locked: "+strings.Join(s.Locks, ", "), small(paint.Danger))
		}
	}
	for _, s := range slices.Backward(x.Stack) {
		fact(u, c.Row(20), "On the stack", small(paint.Faint), s.String())
	}
	for _, waiting := range x.Waiting {
		c.Text(waiting, small(paint.Warning))
	}
	if !m.Gone() {
		fact(u, c.Row(20), "Last payload", small(paint.Faint), payloadText(m.LastData()))
		l.showProps(u, c, m)
		l.showEdges(u, c, x.Edges)
	}
	l.showRefusals(u, c, l.recorder.Track.Refusals)
}

func payloadText(data any) string {
	if data == nil {
		return "none"
	}
	return engine.Describe(data)
}

func (l *Lens) showProps(u *ui.UI, c *ui.Column, m *engine.Machine) {
	props := m.Tables().Props
	if len(props) > 0 {
		c.Heading("Props")
	}
	for i, prop := range props[:min(len(props), maxRows)] {
		id, row, value := "prop/"+prop.Name, c.Labelled(prop.Name), m.Prop(i)
		set := func(text string) { l.setProp(m, prop.Name, value, text) }
		if on, ok := value.(bool); !ok {
			u.Field(id, row, ui.Field{Value: fmt.Sprint(value), Commit: set})
		} else if u.Check(id, row, strconv.FormatBool(on), on) {
			set(strconv.FormatBool(!on))
		}
	}
}

// setProp sets a prop from text, which it reads as a value of the same type as like.
func (l *Lens) setProp(m *engine.Machine, name string, like any, text string) {
	var value any = text
	var err error
	switch trimmed := strings.TrimSpace(text); like.(type) {
	case bool:
		value, err = strconv.ParseBool(trimmed)
	case int:
		value, err = strconv.Atoi(trimmed)
	case float64:
		value, err = strconv.ParseFloat(trimmed, 64)
	}
	if err != nil {
		l.say(true, "Prop %s is of type %T, and %q is not", name, like, text)
	} else if err := m.Set(name, value); err != nil {
		l.say(true, "%v", err)
	}
}

func (l *Lens) showRefusals(u *ui.UI, c *ui.Column, refusals []record.Refusal) {
	if len(refusals) == 0 {
		return
	}
	c.Heading("Blocked requests")
	// A steady order keeps requests that repeat each frame from trading places.
	refusals, lately := slices.Clone(refusals), l.rt.Ticks()-20
	slices.SortFunc(refusals, func(a, b record.Refusal) int {
		return cmp.Or(cmp.Compare(min(b.Tick, lately), min(a.Tick, lately)), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Kind, b.Kind),
			cmp.Compare(a.Reason, b.Reason), cmp.Compare(a.In.Path(), b.In.Path()), cmp.Compare(a.Detail, b.Detail))
	})
	for _, f := range refusals {
		r := c.Row(40).Inset(-6, 1)
		if l.selected() == nil && u.Row(r, false) {
			defer l.follow(f.Machine)
		}
		r = r.Inset(6, 2)
		count, reason := "", reasonText(f.Reason, f.Detail, f.Name)
		if f.Count > 1 {
			count = canvas.Count(f.Count) + "×, "
		}
		if f.In != nil {
			reason += " in " + f.In.Name()
		}
		fact(u, r.CutTop(17), requestText(f.Kind, f.Name), paint.Style{}, count+"tick "+canvas.Count(int(f.Tick)))
		u.Label(r, reason, small(paint.Danger))
	}
}

func (l *Lens) showPast(u *ui.UI, c *ui.Column, t *record.Transition) {
	c.Text("At tick "+canvas.Count(int(l.timeline.past.tick))+" it was in", paint.Style{Color: paint.Muted})
	for _, leaf := range t.Leaves() {
		u.Label(c.Row(20), leaf.Path(), paint.Style{Font: paint.Bold, Color: paint.Violet})
	}
	if len(t.Leaves()) == 0 {
		u.Label(c.Row(20), "no state", paint.Style{Font: paint.Bold, Color: paint.Violet})
	}
	c.Heading("How it got there")
	c.Text(changeText(t), paint.Style{})
	fact(u, c.Row(20), "Tick", small(paint.Faint), canvas.Count(int(t.Tick)))
	fact(u, c.Row(20), "Cause", small(paint.Faint), causeText(t))
	c.Heading("Payload")
	c.Text(payloadText(t.Data), paint.Style{Font: paint.Mono, Size: 12})
	c.Row(10)
	if u.Button("now", c.Control(), ui.Look{Text: "Back to now"}) {
		l.timeline.past = nil
	}
}
