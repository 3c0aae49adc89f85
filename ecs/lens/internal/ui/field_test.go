package ui_test

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"

	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/ecs/lens/internal/ui/uitest"
	"github.com/stance/stance/internal/geom"
)

// form is a focused field, over a second one.
type form struct {
	*uitest.Desk
	field     ui.Field
	text      string // as last changed
	committed []string
}

func focusedField(f ui.Field) *form {
	d := &form{Desk: uitest.New(), field: f, text: f.Value}
	d.field.Change = func(text string) { d.text = text }
	d.field.Commit = func(text string) { d.committed = append(d.committed, text) }
	d.Show = func() {
		d.UI.Field("first", geom.R(10, 10, 200, d.UI.LinesHeight("first", "", 9999)), d.field)
		d.UI.Field("second", geom.R(10, 40, 200, ui.RowHeight), ui.Field{})
	}
	d.UI.Focus("first")
	d.Frame()
	return d
}

func TestTypingReplacesTheTextAndEnterCommitsItOnce(t *testing.T) {
	d := focusedField(ui.Field{Value: "old"})
	d.Type("new")
	assert.Empty(t, d.committed)
	d.Press(ebiten.KeyEnter)
	assert.Equal(t, []string{"new"}, d.committed)
	assert.False(t, d.UI.Typing())
}

func TestEscapeBringsBackTheFirstText(t *testing.T) {
	d := focusedField(ui.Field{Value: "old"})
	d.Type("new")
	d.Press(ebiten.KeyEscape)
	assert.Equal(t, "old", d.text)
	assert.Empty(t, d.committed)
}

func TestKeysEditLettersAndWordsAndNotBytes(t *testing.T) {
	d := focusedField(ui.Field{Value: "été été fini"})
	d.Press(ebiten.KeyEnd)
	d.Ctrl(ebiten.KeyBackspace)
	d.Press(ebiten.KeyLeft, ebiten.KeyBackspace, ebiten.KeyHome, ebiten.KeyDelete)
	assert.Equal(t, "té ét ", d.text)
	d.Holding(ebiten.KeyShift, func() { d.Press(ebiten.KeyRight, ebiten.KeyRight) })
	d.Type("ü")
	assert.Equal(t, "ü ét ", d.text)
}

func TestTheMouseSelectsText(t *testing.T) {
	d := focusedField(ui.Field{Value: "one two"})
	d.Drag(geom.Pt(200, 20), geom.Pt(42, 20))
	d.Type("2")
	assert.Equal(t, "one 2", d.text)
}

func TestFieldsUseTheSystemsClipboardOrElseTheirOwn(t *testing.T) {
	d := focusedField(ui.Field{Value: "hp"})
	d.Ctrl(ebiten.KeyX)
	assert.Equal(t, "hp", *d.Clipboard)
	*d.Clipboard = "a &&\r\n\tb\r\n"
	d.Ctrl(ebiten.KeyV)
	assert.Equal(t, "a &&  b", d.text)

	d = focusedField(ui.Field{Value: "hp"})
	d.Clipboard = nil
	d.Ctrl(ebiten.KeyC)
	d.Press(ebiten.KeyEnd)
	d.Ctrl(ebiten.KeyV)
	assert.Equal(t, "hphp", d.text)
}

func TestAFieldOfLinesBreaksThemAndMovesBetweenThem(t *testing.T) {
	d := focusedField(ui.Field{Lines: true})
	d.Type("ab")
	d.Holding(ebiten.KeyShift, func() { d.Press(ebiten.KeyEnter) })
	d.Type("ab")
	d.Press(ebiten.KeyUp)
	d.Type("!")
	d.Press(ebiten.KeyEnter)
	assert.Equal(t, []string{"ab!\nab"}, d.committed)
	assert.Greater(t, d.UI.LinesHeight("other", strings.Repeat("word ", 20), 200), 2.0*ui.RowHeight)
}

func completeJumps(before string) (word string, choices []ui.Choice) {
	word = before[strings.LastIndex(before, " ")+1:]
	for _, name := range []string{"jump_far", "jump_high"} {
		if strings.HasPrefix(name, word) {
			choices = append(choices, ui.Choice{Text: name})
		}
	}
	return word, choices
}

func TestAChoiceIsTakenOnlyOnPurpose(t *testing.T) {
	for want, keys := range map[string][]ebiten.Key{
		"a jump":      {ebiten.KeyEnter},
		"a jum":       {ebiten.KeyBackspace, ebiten.KeyEscape, ebiten.KeyTab},
		"a jump_far":  {ebiten.KeyTab, ebiten.KeyEnter},
		"a jump_high": {ebiten.KeyDown, ebiten.KeyEnter, ebiten.KeyEnter},
	} {
		d := focusedField(ui.Field{Complete: completeJumps})
		d.Type("a jump")
		d.Press(keys...)
		assert.Equal(t, []string{want}, d.committed)
	}
}

func TestAClickOnAChoiceDoesNotReachWhatIsUnderIt(t *testing.T) {
	d := focusedField(ui.Field{Complete: completeJumps})
	d.Type("j")
	d.Click(geom.Pt(50, 50))
	assert.Equal(t, "jump_far", d.text)
	assert.Equal(t, "first", d.UI.Focused())
	d.Press(ebiten.KeyTab)
	assert.Equal(t, "second", d.UI.Focused())
}
