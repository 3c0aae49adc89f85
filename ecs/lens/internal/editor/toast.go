package editor

import (
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/internal/geom"
)

// toast is a message that shows for a while.
type toast struct {
	text  string
	bad   bool
	until int // in frames
}

func (e *Editor) say(bad bool, text string) { e.toast = toast{sentence(text), bad, e.frames + 240} }

func (e *Editor) showToast(over geom.Rect) {
	if e.frames >= e.toast.until {
		return
	}
	u, style := e.u, paint.Style{Align: paint.Center}
	if e.toast.bad {
		style.Color = paint.Danger
	}
	lines := u.Wrap(e.toast.text, over.W-56, style)
	height := 17*float64(len(lines)) + 12
	r := geom.Around(geom.Pt(over.Center().X, over.Max().Y-12-height/2), min(over.W-24, u.Width(e.toast.text, style)+32), height)
	u.Card(r)
	r = r.Inset(10, 6)
	for _, line := range lines {
		u.Label(r.CutTop(17), line, style)
	}
}
