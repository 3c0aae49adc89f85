package layout

import (
	"math"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/stance/stance/internal/geom"
	"github.com/stance/stance/internal/graph"
	"github.com/stance/stance/internal/layout/maze"
)

// sizeHead works out the room that the box's own text and self-loops need.
func (b *Box) sizeHead(measure Measure, limit int) {
	b.Title, b.Note = shorten(b.Name, limit), shorten(b.Note, limit)
	b.textWidth = measure(b.Title, true)
	w, h := max(84, b.textWidth+40), 40.0
	if len(b.Kids) > 0 {
		w, h = w+70, Header
	} else if b.Kind != graph.State {
		w += 16
	}
	if b.Note != "" {
		note := measure(b.Note, false)
		w, h, b.textWidth = max(w, note+28), h+LineHeight-4, max(b.textWidth, note)
	}
	for _, a := range b.stays {
		w, h, b.textWidth = max(w, a.width+32), h+LineHeight, max(b.textWidth, a.width+6)
	}
	// A busy state is wider, so that each of its arrows has a place of its own on the border.
	w = max(w, min(8*float64(b.degree), 1000))
	for _, half := range b.loopHalves() {
		w = max(w, 2*half+20)
	}
	b.least = geom.Pt(roundUp(w), h)
}

// loopHalves returns half the width of each self-loop. Each stands clear of the one under it, and of its label.
func (b *Box) loopHalves() []float64 {
	halves, half := make([]float64, len(b.loops)), 18.0
	for i, a := range b.loops {
		halves[i], half = half, max(half, a.width/2)+7
	}
	return halves
}

// size works out the box's size, and its children's places in it. The children have their sizes already.
func (b *Box) size(plan plan) {
	b.Rect = geom.R(0, 0, b.least.X, b.least.Y)
	if len(b.Kids) > 0 {
		corner := arrange(b, geom.Pt(Padding, b.least.Y+Padding/2), true, plan)
		b.Rect.W, b.Rect.H = roundUp(max(b.least.X, corner.X+Padding)), roundUp(corner.Y+Padding)
	}
	b.Head, b.aside = geom.R(0, 0, b.Rect.W, b.least.Y), 0
	for _, a := range b.loops {
		b.aside = max(b.aside, (a.width-b.Rect.W)/2)
	}
	if n := len(b.loops); n > 0 {
		b.above = float64(n)*loopStep + labelHeight
	}
}

// footprint returns the room that the box and its self-loops take in its parent.
func (b *Box) footprint() geom.Rect {
	return geom.R(b.at.X-b.aside, b.at.Y-b.above, b.Rect.W+2*b.aside, b.Rect.H+b.above)
}

func roundUp(v float64) float64 { return float64(int(v+3.999) / 4 * 4) }

// onGrid rounds up to a line of the maze, so that arrows meet a box's sides evenly.
func onGrid(v float64) float64 { return math.Ceil(v/maze.Pitch) * maze.Pitch }

// shorten makes s one line of at most limit runes.
func shorten(s string, limit int) string {
	runes := make([]rune, 0, maxRunes)
	for _, r := range s {
		if len(runes) == limit {
			return string(runes[:limit-1]) + "…"
		}
		runes = append(runes, max(r, ' '))
	}
	return string(runes)
}

// remarks are the few short notes in brackets that may end a label, such as " (weight 3)".
var remarks = regexp.MustCompile(`(?: \([^()[:cntrl:]]{1,14}\)){1,3}$`)

// shortenLabel shortens what stands before a label's remarks, by at most half of the limit, and keeps those.
// They are often all that tells two arrows apart.
func shortenLabel(label string, limit int) string {
	tail := remarks.FindString(label)
	room := max(limit-utf8.RuneCountInString(tail), limit/2)
	return shorten(strings.TrimSuffix(label, tail), room) + tail
}
