package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/internal/geom"
)

const (
	offerRows    = 10 // in sight at once
	choiceHeight = 22
)

// Choice is a line of the list under a field.
type Choice struct {
	Text string
	Hint string // on the right, such as what sort of name it is
	// Do, if not nil, is called in place of putting Text into the field, and editing ends.
	Do func()
}

// offer is the list of choices under the focused field. The zero value is closed.
type offer struct {
	word    string // before the caret, which a choice replaces
	choices []Choice
	current int
	first   int  // in sight
	steered bool // the arrow keys have chosen the current one
	rect    geom.Rect
}

// complete asks the focused field for its choices.
func (u *UI) complete() {
	u.offer = offer{}
	if u.field.Complete != nil {
		from, _ := u.buffer.selection()
		u.offer.word, u.offer.choices = u.field.Complete(u.buffer.text[:from])
	}
}

// answerOffer lets the list have the keys and clicks that are meant for it, and reports whether it took any.
// Enter takes a completion only after the arrow keys, so that a new name can be typed beside a longer old one.
func (u *UI) answerOffer() bool {
	o := &u.offer
	if len(o.choices) == 0 {
		opens := u.Pressed(ebiten.KeyDown) && u.field.Complete != nil
		if opens {
			u.complete()
			o.steered = true
		}
		return opens
	}
	switch {
	case u.Device.Chars() != "": // the choices are of older text
		return false
	case o.rect.Has(u.Mouse) && u.Wheel != 0:
		o.first = max(0, min(o.first-int(u.Wheel), len(o.choices)-offerRows))
	case o.rect.Has(u.Mouse) && u.Left.Pressed:
		u.dragging = "offer" // so that nothing under the list hears of the click
		u.take(o.choices[min(o.rowAt(u.Mouse), len(o.choices)-1)])
	case u.Pressed(ebiten.KeyEscape) && o.choices[0].Do == nil: // it takes a second one to drop what was typed
		*o = offer{}
	case u.repeats(ebiten.KeyDown):
		o.steer(1)
	case u.repeats(ebiten.KeyUp):
		o.steer(-1)
	case u.Pressed(ebiten.KeyTab) && !u.Shift() && o.lit() && o.choices[o.current].Text != o.word,
		u.entered() && (o.steered || o.choices[o.current].Do != nil):
		u.take(o.choices[o.current])
	default:
		return false
	}
	return true
}

// lit reports whether the current choice is marked, and Tab would take it.
func (o *offer) lit() bool { return o.steered || o.word != "" }

func (o *offer) steer(by int) {
	if o.lit() || by < 0 {
		o.current = (o.current + by + len(o.choices)) % len(o.choices)
	}
	o.steered = true
	o.first = max(o.current-offerRows+1, min(o.first, o.current))
}

func (o *offer) rowAt(p geom.Point) int { return o.first + max(0, int((p.Y-o.rect.Y-4)/choiceHeight)) }

func (u *UI) take(c Choice) {
	if c.Do != nil {
		u.Blur()
		c.Do()
		return
	}
	// The rest of a word that the caret is inside goes too.
	b := &u.buffer
	from, to := b.selection()
	b.moveTo(to, false)
	b.selectWord()
	b.anchor = from - len(u.offer.word)
	b.insert(c.Text)
	u.offer = offer{}
}

func (u *UI) showOffer() {
	o := &u.offer
	if len(o.choices) == 0 {
		return
	}
	shown := o.choices[o.first:min(len(o.choices), o.first+offerRows)]
	hint, width := paint.Style{Size: 11, Color: paint.Faint, Align: paint.Right}, u.rect.W
	for _, c := range shown {
		width = max(width, min(420, u.Width(c.Text, paint.Style{})+u.Width(c.Hint, hint)+40))
	}
	r := geom.R(u.rect.X, u.rect.Max().Y+2, width, float64(len(shown))*choiceHeight+8)
	if r.Max().Y > u.Size.Y {
		r.Y = u.rect.Y - 2 - r.H
	}
	o.rect = u.onScreen(r)
	u.Card(o.rect)
	r = o.rect.Inset(4, 4)
	for i, c := range shown {
		row := r.CutTop(choiceHeight)
		if o.first+i == o.current && o.lit() {
			u.Round(row, radius, paint.Panel.Mix(paint.Accent, 0.3))
		} else if row.Has(u.Mouse) {
			u.Round(row, radius, paint.Text.Fade(0.07))
		}
		row = row.Inset(4, 0)
		u.Label(row.CutRight(min(row.W*0.7, u.Width(c.Hint, hint)+4)), c.Hint, hint)
		u.Label(row, c.Text, paint.Style{})
	}
}
