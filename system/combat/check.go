package combat

import (
	"fmt"
	"log/slog"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
)

// checkedCharts has the root that each fighter's chart had when it was checked. A reload gives it another.
type checkedCharts map[*component.Chart]*component.State

// check logs the slips in those of an entity's charts that it has not seen as they are now.
// It reports whether all its machines are in a state, since only a state leads to a reloaded chart's root.
func (c checkedCharts) check(e *donburi.Entry) (all bool) {
	all = true
	for m := range machines(e) {
		root := m.Current()
		for root.Parent() != nil {
			root = root.Parent()
		}
		if root == nil {
			all = false
		} else if c[m.Chart()] != root {
			c[m.Chart()] = root
			logSlips(m.Chart(), root)
		}
	}
	return all
}

func logSlips(chart *component.Chart, state *component.State) {
	place := "the root"
	if state.Parent() != nil {
		place = "state " + state.Path()
	}
	for _, slip := range slipsOf(state) {
		slog.Warn(fmt.Sprintf("stance: combat: chart %q: %s: %s", chart.Name(), place, slip))
	}
	for _, child := range state.Children() {
		logSlips(chart, child)
	}
}

// slipsOf describes what a state seems to say to this package, in a way that the package does not read.
func slipsOf(state *component.State) (slips []string) {
	checkCase := func(what, written string, names ...string) {
		for _, name := range names {
			if written != name && strings.EqualFold(written, name) {
				slips = append(slips, fmt.Sprintf("the %s %q is not %q: letter case counts", what, written, name))
			}
		}
	}
	for _, edge := range state.Edges() {
		checkCase("event", edge.Event, EventHit, EventLanded, EventBlocked)
	}
	for _, tag := range state.Tags() {
		checkCase("tag", tag, TagInvulnerable, TagBlocking)
	}
	for _, key := range state.MetaKeys() {
		value := state.Meta(key)
		if reflect.DeepEqual(value, state.Parent().Meta(key)) { // the ancestor answers for it
			continue
		}
		checkCase("meta key", key, MetaHitstop, MetaRehit, MetaEvent, MetaMisses)
		if want, fits := fitsKey(key, value); !fits {
			slips = append(slips, fmt.Sprintf("the meta key %q needs %s, not the %T %v", key, want, value, value))
		}
		if event, isText := value.(string); isText && key == MetaEvent {
			checkCase("move's event", event, EventHit)
		}
	}
	slices.Sort(slips)
	return slices.Compact(slips)
}

// fitsKey says what a key of Meta takes, and whether the value is that. The game's own keys take
// anything, and all take nil, which undoes what a state inherits.
func fitsKey(key string, value any) (want string, fits bool) {
	switch key {
	case MetaHitstop, MetaRehit:
		return "an int of ticks", value == nil || isWhole(value)
	case MetaEvent:
		return "a string", value == nil || isString(value)
	case MetaMisses:
		return "a string or a list of strings", value == nil || isString(value) || isStringList(value)
	}
	return "", true
}

func isWhole(value any) bool {
	if f, isFloat := value.(float64); isFloat {
		return f == math.Trunc(f)
	}
	_, isInt := value.(int)
	return isInt
}

func isString(value any) bool {
	_, is := value.(string)
	return is
}

func isStringList(value any) bool {
	if items, isList := value.([]any); isList {
		return !slices.ContainsFunc(items, func(item any) bool { return !isString(item) })
	}
	_, is := value.([]string)
	return is
}
