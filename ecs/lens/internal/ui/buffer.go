package ui

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// buffer is text being edited. The selection lies between the anchor and the caret, which are offsets
// in bytes and always fall between letters.
type buffer struct {
	text          string
	caret, anchor int
}

func (b *buffer) selectAll() { b.anchor, b.caret = 0, len(b.text) }

func (b *buffer) selection() (from, to int) { return min(b.anchor, b.caret), max(b.anchor, b.caret) }

func (b *buffer) selected() string {
	from, to := b.selection()
	return b.text[from:to]
}

// moveTo puts the caret at an offset, and drops the selection unless it is to be extended.
func (b *buffer) moveTo(offset int, extend bool) {
	b.caret = offset
	if !extend {
		b.anchor = offset
	}
}

// insert puts text in the place of the selection.
func (b *buffer) insert(text string) {
	from, to := b.selection()
	b.text = b.text[:from] + text + b.text[to:]
	b.moveTo(from+len(text), false)
}

// erase removes the selection, or with none the text between the caret and an offset.
func (b *buffer) erase(until int) {
	if b.anchor == b.caret {
		b.anchor = until
	}
	b.insert("")
}

// before returns the offset of the letter or the word before the caret.
func (b *buffer) before(word bool) int {
	head := b.text[:b.caret]
	if word {
		return len(strings.TrimRightFunc(strings.TrimRightFunc(head, outsideWord), insideWord))
	}
	_, size := utf8.DecodeLastRuneInString(head)
	return b.caret - size
}

// after returns the offset past the letter or the word after the caret.
func (b *buffer) after(word bool) int {
	tail := b.text[b.caret:]
	if word {
		return len(b.text) - len(strings.TrimLeftFunc(strings.TrimLeftFunc(tail, outsideWord), insideWord))
	}
	_, size := utf8.DecodeRuneInString(tail)
	return b.caret + size
}

// selectWord selects the word around the caret.
func (b *buffer) selectWord() {
	b.anchor = len(strings.TrimRightFunc(b.text[:b.caret], insideWord))
	b.caret = len(b.text) - len(strings.TrimLeftFunc(b.text[b.caret:], insideWord))
}

func insideWord(r rune) bool  { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }
func outsideWord(r rune) bool { return !insideWord(r) }

// maxPasted is how many bytes of the clipboard a field takes, since all its text is measured in each frame.
const maxPasted = 16 << 10

// cleanPasted makes the clipboard's text fit for a field, which keeps line breaks only if it has several lines.
func cleanPasted(text string, lines bool) string {
	text = strings.ToValidUTF8(strings.ReplaceAll(text, "\r\n", "\n"), "")
	if !lines {
		text = strings.Trim(text, "\n")
	}
	return strings.Map(func(r rune) rune {
		if r == '\n' && lines {
			return r
		}
		return max(r, ' ')
	}, text)
}
