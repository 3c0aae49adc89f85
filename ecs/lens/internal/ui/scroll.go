package ui

import (
	"math"
	"strings"

	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/internal/geom"
)

type scroll struct{ offset, content, grip float64 }

func (u *UI) scroller(id string) *scroll {
	if u.scrolls[id] == nil {
		u.scrolls[id] = &scroll{}
	}
	return u.scrolls[id]
}

// ScrollTo scrolls the list or column with that id so that what lies y units down it is at the top.
func (u *UI) ScrollTo(id string, y float64) { u.scroller(id).offset = y }

// ScrollBy scrolls the list or column with that id further down.
func (u *UI) ScrollBy(id string, dy float64) { u.scroller(id).offset += dy }

// ScrollToShow scrolls the column that is being described, if any, so that r is in sight in the next frame.
func (u *UI) ScrollToShow(r geom.Rect) {
	if s := u.scrolling; s != nil {
		r = r.Grow(4)
		s.offset += max(0, r.Max().Y-u.clip.Max().Y) - max(0, u.clip.Y-r.Y)
	}
}

// scrolled moves s by the wheel and its bar, and describes body under the bar.
func (u *UI) scrolled(id string, r geom.Rect, s *scroll, body func(top float64)) {
	spare := max(0, s.content-r.H)
	if u.Hover(r) {
		s.offset -= u.Wheel * 48
	}
	track := geom.R(r.Max().X-9, r.Y+2, 9, r.H-4)
	length := min(track.H-1, max(24, track.H*r.H/max(s.content, 1)))
	thumb := func() geom.Rect { return geom.R(track.X+3, track.Y+(track.H-length)*s.offset/spare, 4, length) }
	held := spare > 0 && u.Drag(id+"/bar", track)
	if held {
		if u.Left.Pressed {
			s.grip = u.Mouse.Y - thumb().Y
			if s.grip < 0 || s.grip > length {
				s.grip = length / 2
			}
		}
		s.offset = (u.Mouse.Y - s.grip - track.Y) / (track.H - length) * spare
	}
	s.offset = math.Round(max(0, min(s.offset, spare)))
	outer := u.scrolling
	u.scrolling = s
	u.Clip(r, func() { body(r.Y - s.offset) })
	u.scrolling = outer
	if held {
		u.Round(thumb(), 2, paint.Accent)
	} else if spare > 0 {
		u.Round(thumb(), 2, paint.Outline)
	}
}

// List shows count rows of one height, and calls row only for those in sight.
func (u *UI) List(id string, r geom.Rect, count int, height float64, row func(i int, r geom.Rect)) {
	s := u.scroller(id)
	s.content = float64(count) * height
	u.scrolled(id, r, s, func(top float64) {
		for i := int(s.offset / height); i < count && top+float64(i)*height < r.Max().Y; i++ {
			row(i, geom.R(r.X, top+float64(i)*height, r.W, height))
		}
	})
}

// Row paints the ground of a row that can be chosen, and reports whether it was clicked.
func (u *UI) Row(r geom.Rect, selected bool) bool {
	if selected {
		u.Round(r, radius, paint.Panel.Mix(paint.Accent, 0.24))
	} else if u.Hover(r) {
		u.Round(r, radius, paint.Text.Fade(0.07))
	}
	return u.Clicked(r)
}

// Column hands out rows from the top down.
type Column struct {
	u    *UI
	next geom.Rect
}

// Column shows what body describes, with a margin, and scrolls if that is taller than r.
func (u *UI) Column(id string, r geom.Rect, body func(*Column)) {
	s := u.scroller(id)
	u.scrolled(id, r, s, func(top float64) {
		c := &Column{u, geom.R(r.X+12, top+8, r.W-24, 0)}
		body(c)
		s.content = c.next.Y + 8 - top
	})
}

// Row returns the next row, of that height.
func (c *Column) Row(height float64) geom.Rect {
	c.next.Y += height
	return geom.R(c.next.X, c.next.Y-height, c.next.W, height)
}

// Width returns that of each row.
func (c *Column) Width() float64 { return c.next.W }

// Control returns the next row for a button or field, with a gap after it.
func (c *Column) Control() geom.Rect { return c.Row(RowHeight+4).Inset(0, 2) }

// Labelled is Control with a name on the left. It returns the rest of the row.
func (c *Column) Labelled(name string) geom.Rect {
	r := c.Control()
	c.u.Label(r.CutLeft(math.Round(r.W*0.36)), name, paint.Style{Color: paint.Muted})
	r.CutLeft(4)
	return r
}

// Heading starts a section, and returns the rest of its row, for a button or a count.
func (c *Column) Heading(text string) geom.Rect {
	c.Row(8)
	return c.u.Heading(c.Row(22), text)
}

// Heading shows the name of a section on the left of r, and returns the rest of r.
func (u *UI) Heading(r geom.Rect, text string) geom.Rect {
	text, style := strings.ToUpper(text), paint.Style{Font: paint.Bold, Size: 11, Color: paint.Faint}
	u.Label(r.CutLeft(u.Width(text, style)+8), text, style)
	return r
}

// Text shows a paragraph.
func (c *Column) Text(text string, style paint.Style) {
	for _, line := range c.u.Wrap(text, c.next.W, style) {
		c.u.Label(c.Row(17), line, style)
	}
}
