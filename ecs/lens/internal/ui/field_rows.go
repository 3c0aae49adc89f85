package ui

import (
	"math"
	"strings"

	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/internal/geom"
)

const (
	fieldPadding = 7
	lineHeight   = 18
)

// A span is the offsets of one row of a field's text.
type span struct{ from, to int }

// fieldStyle has the size at which text is really drawn, a whole number of pixels, so that the caret fits it.
func (u *UI) fieldStyle() paint.Style {
	return paint.Style{Size: math.Floor(13*u.Scale+0.01) / u.Scale}
}

// wrap breaks text into the rows of a field of that width. There is always one.
func (u *UI) wrap(text string, width float64) (rows []span) {
	from := 0
	for paragraph := range strings.SplitSeq(text, "\n") {
		at := 0
		for _, line := range u.Wrap(paragraph, width-2*fieldPadding, u.fieldStyle()) {
			at += strings.Index(paragraph[at:], line) // past the spaces that Wrap drops
			rows = append(rows, span{from + at, from + at + len(line)})
			at += len(line)
		}
		from += len(paragraph) + 1
	}
	return rows
}

// LinesHeight returns the height of the field with that id, value and width, if it has Lines set.
func (u *UI) LinesHeight(id, value string, width float64) float64 {
	if u.focus == id {
		value = u.buffer.text
	}
	return RowHeight + lineHeight*float64(len(u.wrap(value, width))-1)
}

// rows returns those of the focused field.
func (u *UI) rows() []span {
	if u.field.Lines {
		return u.wrap(u.buffer.text, u.rect.W)
	}
	return []span{{0, len(u.buffer.text)}}
}

// rowRect returns where a stretch of a field's row is, in the field at r.
func (u *UI) rowRect(r geom.Rect, row int, before, text string, slid float64) geom.Rect {
	style := u.fieldStyle()
	top := r.Y + (min(r.H, RowHeight)-lineHeight)/2
	return geom.R(r.X+fieldPadding-slid+u.Width(before, style), top+float64(row)*lineHeight, u.Width(text, style), lineHeight)
}

func (u *UI) caretRect() geom.Rect {
	rows, row := u.rows(), 0
	for row+1 < len(rows) && rows[row+1].from <= u.buffer.caret {
		row++
	}
	r := u.rowRect(u.rect, row, u.buffer.text[min(rows[row].from, u.buffer.caret):u.buffer.caret], "", u.slid)
	r.W = 1
	return r
}

// offsetAt returns the place in the focused field's text that is nearest to a point of the screen.
func (u *UI) offsetAt(p geom.Point) int {
	rows, start := u.rows(), u.rowRect(u.rect, 0, "", "", u.slid)
	row := rows[max(0, min(int(math.Floor((p.Y-start.Y)/lineHeight)), len(rows)-1))]
	x := start.X
	for i, letter := range u.buffer.text[row.from:row.to] {
		width := u.Width(string(letter), u.fieldStyle())
		if p.X < x+width/2 {
			return row.from + i
		}
		x += width
	}
	return row.to
}

// showBuffer describes the focused field's text, selection and caret.
func (u *UI) showBuffer() {
	text, rows, room := u.buffer.text, u.rows(), u.rect.Inset(fieldPadding, 0)
	if !u.field.Lines {
		x := u.caretRect().X
		u.slid += max(0, x-room.Max().X) - max(0, room.X-x)
		u.slid = max(0, min(u.slid, u.Width(text, u.fieldStyle())-room.W))
	}
	from, to := u.buffer.selection()
	for i, row := range rows {
		if from, to := max(from, row.from), min(to, row.to); from < to {
			u.Fill(u.rowRect(u.rect, i, text[row.from:from], text[from:to], u.slid), paint.Accent.Fade(0.4))
		}
	}
	u.showRows(u.rect, text, rows, u.slid)
	u.Fill(u.caretRect(), paint.Accent)
}

func (u *UI) showRows(r geom.Rect, text string, rows []span, slid float64) {
	for i, row := range rows {
		line := text[row.from:row.to]
		u.Label(u.rowRect(r, i, "", line, slid), line, u.fieldStyle())
	}
}
