package input_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/system/input"
)

var (
	buttons = []string{"P", "K", "S"}
	keyBits = map[rune]input.Frame{
		'1': input.Down | input.Left, '2': input.Down, '3': input.Down | input.Right, '4': input.Left, '5': 0,
		'6': input.Right, '7': input.Up | input.Left, '8': input.Up, '9': input.Up | input.Right,
		'P': input.Button(0), 'K': input.Button(1), 'S': input.Button(2),
	}
)

// frames reads a script such as "2 3*4 6P": a word for each tick, with all that is held in it.
func frames(script string) (all []input.Frame) {
	for word := range strings.FieldsSeq(script) {
		held, times, _ := strings.Cut(word, "*")
		var f input.Frame
		for _, r := range held {
			f |= keyBits[r]
		}
		n, _ := strconv.Atoi(times)
		for range max(n, 1) {
			all = append(all, f)
		}
	}
	return all
}

// movesOf makes moves whose events are their commands.
func movesOf(commands ...string) *input.Moves {
	var list []input.Move
	for _, c := range commands {
		list = append(list, input.Move{Event: c, Command: c})
	}
	return input.MustMoves(buttons, list...)
}

// rig is a world with one entity that has a controller.
type rig struct {
	t      require.TestingT
	plugin *ecs.Plugin
	entry  *donburi.Entry
}

func newRig(t require.TestingT, moves *input.Moves, charts ...donburi.IComponentType) *rig {
	plugin := ecs.New()
	plugin.ECS().AddSystem(input.Update)
	entry := plugin.World().Entry(plugin.World().Create(append(charts, input.Controller)...))
	input.Controller.SetValue(entry, input.NewController(moves))
	return &rig{t, plugin, entry}
}

func (r *rig) controller() *input.ControllerData { return input.Controller.Get(r.entry) }

func (r *rig) hold(f input.Frame) {
	r.controller().Held = f
	require.NoError(r.t, r.plugin.Update())
}

func (r *rig) play(script string) *rig {
	for _, f := range frames(script) {
		r.hold(f)
	}
	return r
}

// matched returns the events that have matched, oldest tick first.
func (r *rig) matched() (events []string) {
	matches := r.controller().AppendMatches(nil)
	for age := 1000; age >= 0; age-- {
		for _, m := range matches {
			if m.Age == age {
				events = append(events, m.Event)
			}
		}
	}
	return events
}

// taker is a rig whose chart takes some events in the state Free and none in Busy.
type taker struct {
	*rig
	machine *component.Machine
	taken   []string
}

func newTaker(t *testing.T, moves *input.Moves, events ...string) *taker {
	k := new(taker)
	chart := k.chart("fighter", events...).MustBuild()
	k.rig = newRig(t, moves, chart)
	k.machine = chart.Get(k.entry)
	return k
}

func (k *taker) chart(name string, events ...string) *component.Builder {
	b := component.NewChart(name)
	free := b.State("Free")
	b.State("Busy")
	for _, event := range events {
		free.Stay().On(event).Do(func(*component.Machine, component.Transition) { k.taken = append(k.taken, event) })
	}
	return b
}
