package component

import (
	"reflect"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/world"
)

// Builder declares a chart. Mistakes are collected and reported by [Builder.Build].
type Builder struct{ handle *world.Chart }

// Scope says who shares a chart's machine.
type Scope uint8

const (
	// Local gives each entity a machine of its own. It is the default.
	Local = Scope(chart.Local)
	// Scene has one machine, which starts anew with each scene.
	Scene = Scope(chart.Scene)
	// Global has one machine for the life of a plugin.
	Global = Scope(chart.Global)
)

// String returns the constant's name.
func (s Scope) String() string { return chart.Scope(s).String() }

// NewChart begins a chart. Messages and saves use its name.
func NewChart(name string) *Builder {
	return &Builder{world.NewChart(&chart.Spec{
		Settings: chart.Settings{Name: name, TPS: 60, Sprite: Sprite},
		Root:     new(chart.StateSpec),
	})}
}

func (b *Builder) spec() *chart.Spec { return b.handle.Spec() }

// Root returns the state that holds all others. It is active whenever any is, so
// its edges apply in every state.
func (b *Builder) Root() *StateBuilder { return &StateBuilder{chart: b.spec(), state: b.spec().Root} }

// State adds a child of the root. The first is the start, unless the root has a StartAt.
func (b *Builder) State(name string) *StateBuilder { return b.Root().State(name) }

// Parallel adds a child of the root whose children, the regions, are all active at once.
func (b *Builder) Parallel(name string) *StateBuilder { return b.Root().Parallel(name) }

// Sequence adds a child of the root whose children follow one another. See [StateBuilder.Sequence].
func (b *Builder) Sequence(name string) *StateBuilder { return b.Root().Sequence(name) }

// Tagged returns the source of edges that start from every state with the tag.
func (b *Builder) Tagged(tag string) *TagBuilder { return &TagBuilder{b.spec(), tag} }

// Scope sets who shares the machine.
func (b *Builder) Scope(scope Scope) *Builder {
	b.spec().Scope = chart.Scope(scope)
	return b
}

// NoStart keeps machines in no state until a Change or a Start.
func (b *Builder) NoStart() *Builder {
	b.spec().NoStart = true
	return b
}

// Unpausable makes machines ignore their world's pause and time scale, as a pause menu must.
func (b *Builder) Unpausable() *Builder {
	b.spec().Unpausable = true
	return b
}

// Trail makes each machine keep its last n transitions, at most 10,000. The default is none.
func (b *Builder) Trail(n int) *Builder {
	b.spec().Trail = n
	return b
}

// TPS sets the ticks in a second, by which durations and clips are converted. The default is 60.
func (b *Builder) TPS(n int) *Builder {
	b.spec().TPS = n
	return b
}

// Prop declares a variable of each machine that expressions can read. Its type is
// that of initial: bool, int, float64 or string.
func (b *Builder) Prop(name string, initial any) *Builder {
	b.spec().Props = append(b.spec().Props, chart.PropSpec{Name: name, Initial: initial})
	return b
}

// Condition registers a name for the conditions of all edges.
func (b *Builder) Condition(name string, f func(*Machine) bool) *Builder {
	b.Root().Condition(name, f)
	return b
}

// Payload lets the chart's saves hold payloads of type T, as JSON under a name that
// must not change. bool, int, float64 and string need no call.
func Payload[T any](b *Builder, name string) *Builder {
	b.spec().Payloads = append(b.spec().Payloads, chart.PayloadType{Name: name, Type: reflect.TypeFor[T]()})
	return b
}

// Chart returns the handle that Build will fill. Keep it in a package variable, and
// handlers can name their own chart with no initialisation cycle.
func (b *Builder) Chart() *Chart { return (*Chart)(b.handle) }

// Build checks the chart and reports all its errors at once. A built chart never
// changes, so a further call returns a new one.
func (b *Builder) Build() (*Chart, error) {
	built, err := b.handle.Build()
	return (*Chart)(built), err
}

// MustBuild is Build that panics with the error.
func (b *Builder) MustBuild() *Chart {
	built, err := b.Build()
	if err != nil {
		panic(err)
	}
	return built
}
