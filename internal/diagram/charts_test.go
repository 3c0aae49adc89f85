package diagram

import (
	"fmt"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/seeded"
)

func TestMain(m *testing.M) {
	// Each check lays a chart out, which is slow. The command line may set other values.
	checks := 5
	if seeded.IsLong() {
		checks = 40
	}
	seeded.Run(m, checks)
}

func parse(t testing.TB, path string) *chartdoc.Doc {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	d, err := chartdoc.Parse(path, data)
	require.NoError(t, err)
	return d
}

func platformer(t testing.TB) *chartdoc.Doc {
	const path = "../../../shared/charts/platformer.chart.json"
	if _, err := os.Stat(path); err != nil {
		t.Skip("the platformer is not in ../shared/charts")
	}
	return parse(t, path)
}

func densePlatformer(t testing.TB) *chartdoc.Doc { return parse(t, "testdata/dense.chart.json") }

var randomEvents = []string{"hit", "jump", "land", "sees_player", "lost_player", "timer_ran_out", "go", "low_on_health_and_far_from_home"}

// randomChart returns a chart with that many states and half as many edges again. Up to two states in five have
// children. Half the edges join siblings; the rest join any two states, or loop, stay or start from the root.
func randomChart(seed uint64, states int) *chartdoc.Doc {
	random := rand.New(rand.NewPCG(seed, uint64(states)))
	d := &chartdoc.Doc{Name: "random"}
	nesting := float64(random.IntN(5)) / 10
	parents, parentOf := []*chartdoc.State{&d.Root}, map[*chartdoc.State]*chartdoc.State{}
	var all []*chartdoc.State
	for i := range states {
		s, parent := &chartdoc.State{ID: fmt.Sprint("State", i), Name: fmt.Sprint("State", i)}, parents[random.IntN(len(parents))]
		parent.States, parentOf[s], all = append(parent.States, s), parent, append(all, s)
		if random.Float64() < nesting {
			parents = append(parents, s)
		}
	}
	for _, s := range parents {
		switch {
		case len(s.States) == 0:
		case s != &d.Root && random.IntN(6) == 0:
			s.Kind = chartdoc.Parallel
		default:
			s.Start = s.States[0].ID
		}
	}
	// A few parents have a history or start deeper down.
	for _, s := range parents {
		if s.Start == "" || len(s.States) < 2 {
			continue
		}
		switch first, last := s.States[0], s.States[len(s.States)-1]; random.IntN(6) {
		case 0:
			if last.States == nil && s != &d.Root {
				last.Kind, last.Start = chartdoc.History, first.ID
			}
		case 1:
			if first.States != nil {
				s.Start = first.States[0].ID
			}
		}
	}
	for range states * 3 / 2 {
		from, targets := all[random.IntN(states)], all
		if random.IntN(2) == 0 {
			targets = parentOf[from].States
		}
		e := &chartdoc.Edge{To: targets[random.IntN(len(targets))].ID, On: randomEvents[random.IntN(len(randomEvents))]}
		switch random.IntN(40) {
		case 0:
			from = &d.Root
		case 1:
			e.To = ""
		}
		from.Edges = append(from.Edges, e)
	}
	return d
}
