package reference_test

import (
	"fmt"

	"pgregory.net/rapid"

	"github.com/stance/stance/internal/reference"
)

// feature is a set of things that a random game may use.
type feature uint64

const (
	nesting feature = 1 << iota
	regions
	whenEdges
	alwaysEdges
	atEndEdges
	delays
	directRequests // all but Send
	timeControl

	transitionHandlers // Enter, Exit and Do
	updateHandlers
	goConditions
	handlersSet // props
	handlersAsk // they make requests, and do all else that the game does

	histories
	locks
	guards
	notices
	subscribers
	furtherHandlers // Event, Step and Pending
	typedPayloads
	chartOptions // NoStart, Unpausable and Trail

	priorities
	cooldowns
	chance // Weight, AfterBetween and Rand
	holds
	enterGuards
	edgePayloads
	sequences
	ages      // in expressions
	stateData // Meta and FirstTime
	askingAhead
	readings // BufferFirstOf and DropBuffered
	sharedNames
	tagEdges
	typedHandles

	endOfFeatures

	// A bare game runs nothing of the user's, and a plain one nothing that keeps the engine off its fast paths.
	bare    = transitionHandlers - 1
	plain   = histories - 1
	classic = priorities - 1
	rich    = endOfFeatures - 1
	// language is what a chart pays for only if it uses it.
	language = rich &^ classic
)

// style is a family of random games.
type style struct {
	may      feature // each game draws some of these, so that few hide behind the others
	must     feature
	inPlugin bool
	wide     bool // its charts are many regions side by side
	actor    bool // its charts are as drawActor makes them

	interruption interruption // may be nil
}

// drawer draws the parts of one game.
type drawer struct {
	*game
	t        *rapid.T
	features feature
	actor    bool

	chart  *reference.Chart // that is being drawn, or was drawn last
	source *reference.State // whose edges are being drawn
	states []*reference.State
	events []string
}

func games(s style) *rapid.Generator[*game] {
	return rapid.Custom(func(t *rapid.T) *game {
		d := &drawer{game: &game{inPlugin: s.inPlugin, interruption: s.interruption}, t: t, features: s.must, actor: s.actor}
		d.seed = rapid.Uint64().Draw(t, "seed")
		if d.chance(60) && (!s.actor || d.chance(30)) {
			d.storeLimit = 700 * d.between(1, 8) // A configuration takes about that.
		}
		for f := feature(1); f < endOfFeatures; f <<= 1 {
			if s.may&f != 0 && d.chance(65) {
				d.features |= f
			}
		}
		d.isSeeded, d.hasHandles = d.has(chance), d.has(typedHandles)
		charts := []*reference.Chart{d.drawChart(s.wide)}
		if s.inPlugin && d.chance(30) {
			charts = append(charts, d.drawChart(s.wide))
		}
		d.drawScript(charts)
		if s.interruption != nil {
			d.drawDetour()
		}
		return d.game
	})
}

var anyNumber = rapid.Uint64()

// below returns a number from 0 to n-1. Rapid favours small numbers, which would make most
// charts trivial, so they are scattered. Zero stays zero, for shrinking.
func (d *drawer) below(n int) int {
	const golden = 0x9E3779B97F4A7C15
	return int(anyNumber.Draw(d.t, "") * golden >> 32 % uint64(n))
}

func (d *drawer) between(least, most int) int { return least + d.below(most-least+1) }

// chance is true so many times in a hundred, and shrinks to false.
func (d *drawer) chance(percent int) bool { return d.below(100) >= 100-percent }

func (d *drawer) has(f feature) bool { return d.features&f != 0 }

// uses is chance in a game that has the feature.
func (d *drawer) uses(f feature, percent int) bool { return d.has(f) && d.chance(percent) }

func pick[T any](d *drawer, from ...T) T { return from[d.below(len(from))] }

// some draws one item, or now and then two, if the game uses the feature here.
func some[T any](d *drawer, f feature, percent int, draw func() T) (items []T) {
	if d.uses(f, percent) {
		items = append(items, draw())
		if d.chance(15) {
			items = append(items, draw())
		}
	}
	return items
}

func (d *drawer) note(format string, args ...any) {
	d.notes = append(d.notes, fmt.Sprintf(format, args...))
}
