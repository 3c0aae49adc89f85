package chartbuild

import (
	"fmt"
	"reflect"
	"strings"
	"unsafe"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/anim"
	"github.com/stance/stance/internal/chartdoc"
)

// Generic is a binding whose function has a type parameter.
type Generic struct {
	kind chartdoc.HandlerKind
	add  func(*component.StateBuilder)
}

// NewGeneric returns a binding that add puts on a state as a handler of that kind.
func NewGeneric(kind chartdoc.HandlerKind, add func(*component.StateBuilder)) Generic {
	return Generic{kind, add}
}

// as converts a binding to T, if it is one or has the same signature.
func as[T any](binding any) (value T, ok bool) {
	v, want := reflect.ValueOf(binding), reflect.TypeFor[T]()
	if isNil(v) || !v.CanConvert(want) {
		return value, false
	}
	return v.Convert(want).Interface().(T), true
}

func isNil(v reflect.Value) bool {
	return !v.IsValid() || (v.Kind() == reflect.Func || v.Kind() == reflect.Pointer) && v.IsNil()
}

// lookUp finds a binding, and reports its absence unless this is a sketch.
func lookUp[T any](b *builder, at site, name string) (value T, ok bool) {
	if b.isSketch() {
		return value, false
	}
	binding, bound := b.code.Bindings[name]
	value, ok = as[T](binding)
	if ok {
		return value, true
	}
	want := strings.ReplaceAll(reflect.TypeFor[T]().String(), "interface {}", "any")
	if reflect.TypeFor[T]().Kind() == reflect.Interface {
		want = "donburi component type"
	}
	if bound {
		b.fail(at, "%s: %q is bound to %s, not to a %s%s", at.key, name, describe(binding), want, wrapAdvice[at.key])
		return value, false
	}
	b.fail(at, "%s: %q is not bound%s; bind it to a %s", at.key, name, hint(b, name, b.code.Bindings), want)
	return value, false
}

var wrapAdvice = map[string]string{
	"enter": "; to take a payload, wrap it in chartfile.EnterWith",
	"draw":  "; wrap it in chartfile.DrawWith",
}

func describe(binding any) string {
	if generic, ok := binding.(Generic); ok {
		return fmt.Sprintf("a handler for %q", generic.kind)
	}
	if isNil(reflect.ValueOf(binding)) {
		return "nil"
	}
	return fmt.Sprintf("a %T", binding)
}

// function finds a bound function, or else makes one that does nothing, so that the
// rest of the chart is still checked.
func function[F any](b *builder, at site, name string) F {
	if f, ok := lookUp[F](b, at, name); ok {
		return f
	}
	signature := reflect.TypeFor[F]()
	return reflect.MakeFunc(signature, func([]reflect.Value) (zeros []reflect.Value) {
		for i := range signature.NumOut() {
			zeros = append(zeros, reflect.Zero(signature.Out(i)))
		}
		return zeros
	}).Interface().(F)
}

func attach[F any](b *builder, at site, name string, add func(F) *component.StateBuilder) {
	add(function[F](b, at, name))
}

// action finds a handler of a transition, which need not take the transition.
func (b *builder) action(at site, name string) func(*component.Machine, component.Transition) {
	if f, ok := as[func(*component.Machine)](b.code.Bindings[name]); ok {
		return func(m *component.Machine, _ component.Transition) { f(m) }
	}
	return function[func(*component.Machine, component.Transition)](b, at, name)
}

func (b *builder) condition(at site, name string) func(*component.Machine) bool {
	if b.isSketch() {
		return toggle[*component.Machine](b, name)
	}
	return function[func(*component.Machine) bool](b, at, name)
}

func (b *builder) accepts(at site, name string) func(any) bool {
	if b.isSketch() {
		return toggle[any](b, name)
	}
	return function[func(any) bool](b, at, name)
}

func (b *builder) delay(at site, name string) func(*component.Machine) int {
	if b.isSketch() {
		second := b.spec.TPS
		return func(*component.Machine) int { return second }
	}
	return function[func(*component.Machine) int](b, at, name)
}

// loan finds a state's own sheet, or returns nil.
func (b *builder) loan(at site, name string) *anim.Loan {
	sheet, ok := lookUp[*component.Sheet](b, at, name)
	if !ok {
		return nil
	}
	// A component.Sheet has one field, which is anim's.
	return &anim.Loan{Sheet: (*anim.Sheet)(unsafe.Pointer(sheet))}
}

func toggle[T any](b *builder, name string) func(T) bool {
	b.toggles[name] = true
	holds := b.holds
	return func(T) bool { return holds(name) }
}
