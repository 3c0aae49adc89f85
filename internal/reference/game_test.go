package reference_test

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/stance/stance/internal/reference"
)

// game is random charts with a script of operations. Their handlers act on the play that is under way.
type game struct {
	inPlugin   bool
	storeLimit int
	seed       uint64 // of the answers of Go conditions, and of when handlers act
	isSeeded   bool   // its machines are seeded as they are spawned
	hasHandles bool   // the engine's props are read and set, and its events sent, by typed handles
	script     []operation

	interruption interruption // may be nil
	detour       []operation  // that an interruption may play and take back

	notes []string // describe the charts
	*play
}

// operation is one thing that a game does from outside all handlers.
type operation struct {
	text string
	do   func()
}

// play is one playing of a game, on the interpreter or on the engine.
type play struct {
	world    world
	machines []reference.Handle
	models   []*reference.Chart // of each machine
	dice     *rand.Rand
	fuel     int // the actions that handlers may still take in this operation or frame
	trace    []string

	steadySeed uint64 // unless it is 0, it alone gives the answers of Go conditions
	interrupt  func() // is called ahead of each operation and frame; may be nil
}

// fuelEach is small, since each action of a handler may set off more handlers.
const fuelEach = 5

// GoString is what rapid prints of a game that fails.
func (g *game) GoString() string {
	lines := append([]string{fmt.Sprintf("in a plugin: %t, store limit: %d, handles: %t", g.inPlugin, g.storeLimit, g.hasHandles)}, g.notes...)
	for _, op := range g.script {
		lines = append(lines, op.text)
	}
	return strings.Join(lines, "\n")
}

func (g *game) begin(w world) { g.play = &play{world: w, dice: rand.New(rand.NewPCG(g.seed, 0))} }

// perform does an operation, and adds the state of all machines to the trace.
func (g *game) perform(op operation) {
	g.mayBeInterrupted()
	g.fuel = fuelEach
	g.log("== %s", op.text)
	op.do()
	g.observe()
}

func (p *play) log(format string, args ...any) {
	p.trace = append(p.trace, fmt.Sprintf(format, args...))
}

func (g *game) spawn(model *reference.Chart) reference.Handle {
	h := g.world.Spawn(model)
	g.machines, g.models = append(g.machines, h), append(g.models, model)
	if g.isSeeded {
		h.Seed(g.seed + uint64(h.Number()))
	}
	return h
}

func (p *play) mayBeInterrupted() {
	if p.interrupt != nil {
		p.interrupt()
	}
}

func (p *play) frame() {
	p.mayBeInterrupted()
	p.fuel = fuelEach
	p.log("frame: %v", p.world.Update())
}

// called records a call of a handler, with what the handler sees of its machine.
func (p *play) called(h reference.Handle, what string, args ...any) {
	p.log("#%d %s %v in %v, age %d, data %v, meta %v", h.Number(), what, args, h.Current(), h.Age(), h.Data(), h.Meta(metaKey))
}

// observe records all that the machines show of themselves.
func (p *play) observe() {
	for i, h := range p.machines {
		var states []string
		for _, s := range p.models[i].States()[1:] {
			if !h.In(s.ID) {
				continue
			}
			states = append(states, fmt.Sprint(s.ID, ":", h.AgeOf(s.ID)))
			if d, running := h.DelayOf(s.ID); running {
				states = append(states, fmt.Sprint(d))
			}
		}
		for _, event := range []string{"", "a"} {
			if d, running := h.CooldownOf(event); running {
				states = append(states, fmt.Sprint("cooldown ", d))
			}
		}
		var props []any
		for _, prop := range p.models[i].Props {
			props = append(props, h.Prop(prop.Name))
		}
		p.log("#%d is %v, leaves %v, current %v, data %v, last %v, previous %v, stack %v, queued %v, props %v, "+
			"tagged %t, locked %t, paused %t, frozen %d, trail %v, meta %v",
			i, states, h.Leaves(), h.Current(), h.Data(), h.LastData(), h.Previous(), h.Stack(), h.Queued(), props,
			h.HasTag(tag), h.IsLocked(), h.IsPaused(), h.FreezeLeft(), h.Trail(), h.Meta(metaKey))
	}
}
