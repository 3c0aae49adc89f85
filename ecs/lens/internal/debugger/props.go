package debugger

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/record"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/engine/explain"
	"github.com/stance/stance/internal/engine/machine"
)

func (l *Lens) showProps(u *ui.UI, c *ui.Column, m *machine.Machine) {
	props := m.Tables().Props
	if len(props) > 0 {
		c.Heading("Props")
	}
	for i, prop := range props[:min(len(props), maxRows)] {
		l.markFound(u, c, prop.Name, ui.RowHeight+4)
		id, row, value := "prop/"+prop.Name, c.Labelled(prop.Name), m.Prop(&m.Tables().Props[i]).Any()
		set := func(text string) { l.setProp(m, prop.Name, value, text) }
		if on, ok := value.(bool); !ok {
			u.Field(id, row, ui.Field{Value: fmt.Sprint(value), Commit: set})
		} else if u.Check(id, row, strconv.FormatBool(on), on) {
			set(strconv.FormatBool(!on))
		}
	}
}

// showInitialProps shows the props that the chart's machines start with.
func (l *Lens) showInitialProps(u *ui.UI, c *ui.Column) {
	props := l.page.tables.Props
	if len(props) > 0 {
		u.Label(c.Heading("Props"), "at the start", paint.Style{Size: 12, Color: paint.Faint, Align: paint.Right})
	}
	for _, prop := range props[:min(len(props), maxRows)] {
		l.markFound(u, c, prop.Name, 20)
		fact(u, c.Row(20), prop.Name, paint.Style{}, explain.Describe(prop.Initial.Any()))
	}
}

// setProp sets a prop from text, which it reads as a value of the same type as like.
func (l *Lens) setProp(m *machine.Machine, name string, like any, text string) {
	l.playOn()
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

// showPastProps shows the props as they were at the moment on show, which t led up to.
func (l *Lens) showPastProps(u *ui.UI, c *ui.Column, t *record.Transition) {
	if len(l.page.tables.Props) == 0 {
		return
	}
	props, when := l.pastProps(t)
	u.Label(c.Heading("Props"), when, paint.Style{Size: 12, Color: paint.Faint, Align: paint.Right})
	if props.Tables == nil {
		c.Text("Not kept: Lens was closed, and this machine was not selected.", small(paint.Muted))
		return
	}
	for i, value := range props.Values[:min(len(props.Values), maxRows)] {
		l.markFound(u, c, props.Tables.Props[i].Name, 20)
		fact(u, c.Row(20), props.Tables.Props[i].Name, paint.Style{}, explain.Describe(value))
	}
}

// pastProps returns the props of the moment on show, and says of what time they are.
func (l *Lens) pastProps(t *record.Transition) (props *record.Props, when string) {
	past := l.timeline.past
	sampled := l.recorder.Track.PropsAt(past.tick)
	if sampled != nil && (!past.exact || t.Props.Tables == nil) {
		return sampled, "at the end of the tick"
	}
	return &t.Props, "just after the transition"
}
