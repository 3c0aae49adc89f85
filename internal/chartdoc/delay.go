package chartdoc

import (
	"strconv"
	"time"
)

// Delay is an edge's wait. Kind says which other fields count.
type Delay struct {
	Kind     DelayKind
	Ticks    int
	Duration time.Duration
	Text     string // the expression, or the function's name
	Min, Max Span
}

// String writes the delay as a designer would type it: 12, 1.5s, 30..60, an expression, or a function's name with "()".
func (d Delay) String() string {
	switch d.Kind {
	case DelayTicks:
		return strconv.Itoa(d.Ticks)
	case DelayDuration:
		return d.Duration.String()
	case DelayRandom:
		return d.Min.String() + ".." + d.Max.String()
	case DelayFunc:
		return d.Text + "()"
	}
	return d.Text
}

// DelayKind is the way a delay is given.
type DelayKind int

// The ways to give a delay.
const (
	NoDelay DelayKind = iota
	DelayTicks
	DelayDuration
	DelayExpr
	DelayFunc
	DelayRandom
)

// Span is a length of time: its Duration if that is not 0, and else its Ticks.
type Span struct {
	Ticks    int
	Duration time.Duration
}

// String returns the span as a file spells it, without quotes.
func (s Span) String() string {
	if s.Duration != 0 {
		return s.Duration.String()
	}
	return strconv.Itoa(s.Ticks)
}

type spanCodec Span

func (s *spanCodec) read(r *reader) {
	switch {
	case !r.expect(`ticks or a duration such as "1.5s"`, `"`+digits):
	case r.peek() == '"':
		s.Duration = r.duration("")
	default:
		(*whole)(&s.Ticks).read(r)
	}
}

func (s *spanCodec) node() *node {
	if s.Duration != 0 {
		return textNode(s.Duration.String())
	}
	return (*whole)(&s.Ticks).node()
}

func (r *reader) duration(advice string) time.Duration {
	written := r.text()
	duration, err := time.ParseDuration(written)
	if err != nil {
		r.fail(`%.40q is not a duration such as "1.5s"; write ticks as a number%s`, written, advice)
	}
	return duration
}

// fields are the keys of a delay that is written as an object.
func (d *Delay) fields() []field {
	return []field{
		{"expr", (*text)(&d.Text)},
		{"func", (*text)(&d.Text)},
		{"min", (*spanCodec)(&d.Min)},
		{"max", (*spanCodec)(&d.Max)},
	}
}

type delayCodec Delay

func (d *delayCodec) read(r *reader) {
	if !r.expect(`ticks, a duration such as "1.5s" or an object`, `"{`+digits) {
		return
	}
	switch r.peek() {
	case '"':
		d.Kind, d.Duration = DelayDuration, r.duration(` and an expression as {"expr": "..."}`)
	case '{':
		d.readObject(r)
	default:
		d.Kind = DelayTicks
		(*whole)(&d.Ticks).read(r)
	}
}

func (d *delayCodec) readObject(r *reader) {
	place := r.object((*Delay)(d).fields())
	switch keys := len(place.keys); {
	case keys == 1 && place.has("expr"):
		d.Kind = DelayExpr
	case keys == 1 && place.has("func"):
		d.Kind = DelayFunc
	case keys == 2 && place.has("min") && place.has("max"):
		d.Kind = DelayRandom
	default:
		r.fail(`a computed delay needs either "expr" or "func", and a random one both "min" and "max"`)
	}
}

func (d *delayCodec) node() *node {
	switch d.Kind {
	case DelayTicks:
		return wholeNode(d.Ticks)
	case DelayDuration:
		return textNode(d.Duration.String())
	case DelayExpr:
		return object{{"expr", requiredText(&d.Text)}}.node()
	case DelayFunc:
		return object{{"func", requiredText(&d.Text)}}.node()
	case DelayRandom:
		return version2{object{{"min", required{(*spanCodec)(&d.Min), "0"}}, {"max", required{(*spanCodec)(&d.Max), "0"}}}}.node()
	}
	return nil
}
