package input

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

const maxSteps = 16

// parser reads one command:
//
//	command = step { [" " | ","] step }
//	step    = digit ["+"] | chord | "]" chord "[" | "[" (digit | chord) "]"
//	chord   = button { "+" button }
type parser struct {
	buttons []string
	text    string
	at      int // in bytes
}

func parse(text string, buttons []string) (command, error) {
	p := parser{buttons: buttons, text: text}
	var steps command
	for p.skip(" \t,"); p.at < len(text); p.skip(" \t,") {
		start := p.at
		s, err := p.step()
		switch {
		case err != nil:
			return nil, err
		case len(steps) == maxSteps:
			return nil, p.errorAt(start, "a command has at most %d steps", maxSteps)
		case s.kind == charge && len(steps) > 0:
			return nil, p.errorAt(start, "a charge must be the first step")
		case s == neutral && len(steps) > 0 && steps.last() == neutral:
			return nil, p.errorAt(start, "5 is no direction, so it cannot be tapped twice")
		}
		steps = append(steps, s)
	}
	if steps == nil {
		return nil, p.errorAt(p.at, `it is empty; write a button or a direction, as in "236%s"`, p.example())
	}
	return steps.refined(), nil
}

var neutral = step{kind: reach}

func (p *parser) step() (step, error) {
	switch {
	case p.take('['):
		return p.charge()
	case p.take(']'):
		bits, err := p.chord()
		if err == nil && !p.take('[') {
			err = p.expected(`"[" to end the release`)
		}
		return step{kind: release, bits: bits}, err
	case p.atDigit():
		bits, err := p.direction()
		if err == nil && p.take('+') && !p.atLetter() {
			err = p.expected(`a button after "+"`)
		}
		return step{kind: reach, bits: bits}, err
	case p.atLetter():
		bits, err := p.chord()
		return step{kind: press, bits: bits}, err
	}
	return step{}, p.expected(`a direction from 1 to 9, a button, "[" or "]"`)
}

func (p *parser) charge() (s step, err error) {
	start := p.at
	if p.atDigit() {
		s.bits, err = p.direction()
	} else {
		s.bits, err = p.chord()
	}
	switch {
	case err != nil:
	case s.bits == 0:
		err = p.errorAt(start, "5 is no direction, so it cannot be charged")
	case !p.take(']'):
		err = p.expected(`"]" to end the charge`)
	}
	s.kind = charge
	return s, err
}

func (p *parser) direction() (Frame, error) {
	digit := p.text[p.at]
	if digit == '0' {
		return 0, p.errorAt(p.at, "0 is no direction; they go from 1 to 9, and 5 is neutral")
	}
	p.at++
	return numpad[digit-'1'], nil
}

func (p *parser) chord() (chord Frame, err error) {
	for more := true; more; more = p.take('+') {
		start := p.at
		button, err := p.button()
		if err != nil {
			return 0, err
		}
		if chord.Has(button) {
			return 0, p.errorAt(start, "the chord has %q twice", p.text[start:p.at])
		}
		chord |= button
	}
	return chord, nil
}

// button reads the longest name that fits, so that "LP" is not "L" and then "P".
func (p *parser) button() (button Frame, err error) {
	if !p.atLetter() {
		return 0, p.expected("a button")
	}
	rest, longest := p.text[p.at:], 0
	for i, name := range p.buttons {
		if len(name) > longest && strings.HasPrefix(rest, name) {
			button, longest = Button(i), len(name)
		}
	}
	if longest == 0 {
		word := strings.TrimSuffix(rest, strings.TrimLeftFunc(rest, unicode.IsLetter))
		return 0, p.errorAt(p.at, "there is no button %.40q; the buttons are %q", word, p.buttons)
	}
	p.at += longest
	return button, nil
}

func (p *parser) next() rune {
	r, _ := utf8.DecodeRuneInString(p.text[p.at:])
	return r
}

func (p *parser) atDigit() bool { return p.next() >= '0' && p.next() <= '9' }

func (p *parser) atLetter() bool { return unicode.IsLetter(p.next()) }

func (p *parser) skip(set string) { p.at = len(p.text) - len(strings.TrimLeft(p.text[p.at:], set)) }

// take passes a sign, if it is next, and the spaces around it.
func (p *parser) take(sign rune) bool {
	p.skip(" \t")
	if p.next() != sign {
		return false
	}
	p.at++
	p.skip(" \t")
	return true
}

func (p *parser) example() string {
	if len(p.buttons) == 0 {
		return ""
	}
	return p.buttons[0]
}

func (p *parser) expected(what string) error {
	if p.at == len(p.text) {
		return p.errorAt(p.at, "expected %s, but the command ends", what)
	}
	return p.errorAt(p.at, "expected %s, but found %q", what, string(p.next()))
}

func (p *parser) errorAt(at int, format string, args ...any) error {
	column := 1 + utf8.RuneCountInString(p.text[:at])
	return fmt.Errorf("command %.200q, column %d: %s", p.text, column, fmt.Sprintf(format, args...))
}
