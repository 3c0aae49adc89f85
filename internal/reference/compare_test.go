package reference_test

import (
	"log/slog"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"github.com/stance/stance/internal/reference"
	"github.com/stance/stance/internal/seeded"
)

func TestMain(m *testing.M) {
	checks := 70
	if seeded.IsLong() {
		checks = 1000
	}
	slog.SetDefault(slog.New(slog.DiscardHandler))
	seeded.Run(m, checks)
}

func TestEngineAgreesWithTheInterpreter(t *testing.T) {
	const flat = plain &^ (nesting | regions)
	const redirects = nesting | regions | transitionHandlers | handlersAsk | directRequests
	for _, c := range []struct {
		name  string
		style style
	}{
		{"bare/alone", style{may: bare}},
		{"bare/plugin", style{may: bare, inPlugin: true}},
		{"flat/alone", style{may: flat}},
		{"flat/plugin", style{may: flat, inPlugin: true}},
		{"plain/alone", style{may: plain, must: nesting}},
		{"plain/plugin", style{may: plain, must: nesting, inPlugin: true}},
		{"rich/alone", style{may: rich, must: nesting}},
		{"rich/plugin", style{may: rich, inPlugin: true}},
		{"redirects/alone", style{may: classic, must: redirects}},
		{"history/plugin", style{may: plain, must: nesting | histories | delays, inPlugin: true}},
		{"language/alone", style{may: plain | language}},
		{"choices/plugin", style{may: plain | language, must: nesting | regions | priorities | chance, inPlugin: true}},
		{"combos/alone", style{may: rich, must: nesting | regions | goConditions | atEndEdges | readings}},
		{"entries/alone", style{may: rich, must: redirects | histories | enterGuards}},
		{"actors/plain", style{may: plain | typedPayloads | edgePayloads, must: nesting, inPlugin: true, actor: true}},
		{"actors/rich", style{may: rich &^ subscribers, must: nesting, inPlugin: true, actor: true}},
		{"wide/alone", style{may: rich, wide: true}},
		{"wide/plugin", style{may: plain, wide: true, inPlugin: true}},
	} {
		t.Run(c.name, func(t *testing.T) { compareGames(t, c.style) })
	}
}

func compareGames(t *testing.T, s style) {
	played, cutShort := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		played++
		if !compare(t, games(s).Draw(t, "game")) {
			cutShort++
		}
	})
	t.Logf("%d of %d games ended early in an endless loop", cutShort, played)
	if !t.Failed() {
		assert.LessOrEqual(t, cutShort, played/4+1, "games that loop test little")
	}
}

// compare plays a game on both sides, and fails where their traces part. It stops ahead of
// an operation that loops for ever, and reports whether it came to the end of the script.
func compare(t *rapid.T, g *game) (complete bool) {
	naive := reference.NewWorld()
	g.begin(naive)
	want := g.play
	engine := newEngineWorld(g)
	g.begin(engine)
	got := g.play
	if g.interruption != nil {
		got.interrupt = g.interrupter(t, engine)
	}
	for _, op := range g.script {
		same := len(want.trace)
		g.play = want
		g.perform(op)
		if naive.Err() != nil {
			return false
		}
		g.play = got
		g.perform(op)
		for same < min(len(want.trace), len(got.trace)) && want.trace[same] == got.trace[same] {
			same++
		}
		if same < max(len(want.trace), len(got.trace)) {
			t.Fatalf("after\n%s\nthe interpreter has\n%s\nand the engine\n%s",
				excerpt(want.trace, same-25, same), excerpt(want.trace, same, same+4), excerpt(got.trace, same, same+4))
		}
	}
	return true
}

func excerpt(trace []string, from, to int) string {
	return "\t" + strings.Join(trace[max(from, 0):min(to, len(trace))], "\n\t")
}
