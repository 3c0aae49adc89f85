package debugger

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"

	"github.com/stance/stance/ecs/lens/internal/ui/uitest"
	"github.com/stance/stance/internal/geom"
)

// atDesk shows a Lens on a pretended screen of some size, and runs the game in each of its frames.
func atDesk(g guards, size geom.Point) *uitest.Desk {
	d := uitest.New()
	g.ui = d.UI
	d.Show = func() {
		require.NoError(g.t, g.game.Update())
		g.catchUp()
		d.UI.Size = size
		g.show(d.UI)
		g.decideHold()
	}
	return d
}

func TestTheListOfTransitionsHoldsStillInThePastAndThenFollowsAgain(t *testing.T) {
	g := newGuards(t)
	g.Select(g.entities[0])
	d := atDesk(g, geom.Pt(1280, 720))
	hits := func(n int) {
		for range n {
			g.machine(0).Change("Hurt")
			g.machine(0).Change("Idle")
			d.Frame()
		}
	}
	topRow, banner := geom.Pt(700, 588), geom.Pt(700, 564)
	hits(20)
	d.Click(topRow)
	require.Equal(t, 40, g.timeline.past.n)
	hits(20)
	d.Click(topRow)
	assert.Nil(t, g.timeline.past, "the same row was clicked again")
	d.Click(topRow)
	require.Equal(t, 80, g.timeline.past.n)
	hits(20)
	d.Click(banner)
	d.Click(topRow)
	assert.Equal(t, 120, g.timeline.past.n)
}

func TestFindLeadsToAPropThatNoEdgeUses(t *testing.T) {
	for _, size := range []geom.Point{{X: 1280, Y: 720}, {X: 500, Y: 400}} {
		for _, selected := range []bool{true, false} {
			g := newFighter(t, func(fighter) {})
			if !selected {
				g.Select(donburi.Null)
			}
			d := atDesk(g, size)
			d.Frame()
			d.Ctrl(ebiten.KeyF)
			d.Type("STAM")
			d.Press(ebiten.KeyEnter)
			d.Frame()
			assert.Equal(t, "stamina", g.found.name)
			assert.True(t, g.found.revealed, "%v, selected %v", size, selected)
		}
	}
}

func TestAWindowOfAnySizeHasRoomForTheGraph(t *testing.T) {
	for _, size := range []geom.Point{{X: 320, Y: 640}, {X: 430, Y: 320}, {X: 640, Y: 360}, {X: 830, Y: 450}, {X: 600, Y: 1000}, {X: 1280, Y: 300}} {
		for _, docked := range []bool{false, true} {
			g := newGuards(t)
			g.docked = docked
			d := atDesk(g, size)
			d.Frame()
			view := g.page.canvas.View
			assert.True(t, view.W >= 240 && view.H >= 80 && g.area(d.UI.Screen()).Holds(view), "%v, docked %v: %v", size, docked, view)
		}
	}
}

func TestClicksAnywhereLeaveLensWhole(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, size := range []geom.Point{{X: 1280, Y: 720}, {X: 500, Y: 400}, {X: 90, Y: 60}} {
		g, _ := newTracked(t)
		d := atDesk(g, size)
		anywhere := func() geom.Point { // mostly on the timeline and the details
			return geom.Pt(size.X*random.Float64(), size.Y*math.Pow(random.Float64(), 0.4))
		}
		for range 600 {
			g.open = true
			switch entry, _ := donburi.NewQuery(filter.Contains(g.chart)).First(g.game.World()); random.IntN(8) {
			case 0:
				d.Drag(anywhere(), anywhere())
			case 1:
				g.chart.Get(entry).Send("hit")
			case 2:
				g.game.World().Create(g.chart)
				entry.Remove()
			case 3:
				d.Button(ebiten.MouseButtonRight, true)
				d.Button(ebiten.MouseButtonRight, false)
			default:
				d.Click(anywhere())
			}
			require.True(t, g.tape.At() == nil || g.timeline.past != nil && g.clock.paused, "a rewound game is shown as such")
			require.False(t, g.toast.bad && strings.HasPrefix(g.toast.text, "stance:"), g.toast.text)
		}
	}
}
