package chartfile

import (
	"image"
	"os"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/stancetest"
)

func yes(*machine) bool { return true }

// fighterOf loads one of the fixtures of version 2. The bindings replace the usual ones.
func fighterOf(t *testing.T, name string, bindings Bindings) *component.Chart {
	emotes, err := component.NewGridSheet(image.NewRGBA(image.Rect(0, 0, 8, 8)), 8, 8, time.Second)
	require.NoError(t, err)
	usual := Bindings{"armed": yes, "wound_up": yes, "emotes": emotes, "mood": func(*machine) string { return "grin" }}
	for name, binding := range bindings {
		usual[name] = binding
	}
	chart, err := NewLoader(os.DirFS("testdata/v2"), name+".chart.json").Bind(usual).Load()
	require.NoError(t, err)
	return chart
}

// ticksIn ticks until the machine leaves the state, or 200 times.
func ticksIn(t *testing.T, m *machine, id string) (ticks int) {
	for ; m.In(id) && ticks < 200; ticks++ {
		require.NoError(t, m.Tick())
	}
	return ticks
}

func TestAFilesConditionMustHoldAndItsMetaIsTyped(t *testing.T) {
	m := fighterOf(t, "fighter", nil).NewMachine()
	require.NoError(t, m.Tick())
	require.NoError(t, m.Set("near", true))
	assert.Equal(t, 3, ticksIn(t, m, "idle"))
	assert.Equal(t, []any{2, 1.5, "tap", []any{0, 0, 8, 4}, 0},
		[]any{m.Meta("damage"), m.Meta("push"), m.Meta("sound"), m.Meta("box"), m.Meta("armour")})
}

func TestAFilesClipIsChosenFromASheetOfItsOwn(t *testing.T) {
	emotes, err := component.NewGridSheet(image.NewRGBA(image.Rect(0, 0, 16, 8)), 8, 8, time.Second)
	require.NoError(t, err)
	require.NoError(t, emotes.AddClip(component.Clip{Name: "grin", Frames: []int{1}}))
	chart, game := fighterOf(t, "fighter", Bindings{"emotes": emotes}), ecs.New()
	entry := game.World().Entry(game.World().Create(chart, component.Sprite))
	chart.Get(entry).Change("taunt")
	require.NoError(t, game.Update())
	assert.Equal(t, "grin", component.Sprite.Get(entry).Clip())
}

func TestAFilesEnterGuardBlocks(t *testing.T) {
	m := fighterOf(t, "fighter", Bindings{"armed": never}).NewMachine()
	assert.Equal(t, component.EnterGuard, m.Change("jab").Reason)
}

func TestAFilesCooldownIsADuration(t *testing.T) {
	m := fighterOf(t, "fighter", nil).NewMachine()
	var escapes []int
	for tick := range 250 {
		m.Send("hit")
		if m.Send("burst"); m.In("idle") {
			escapes = append(escapes, tick)
		}
		require.NoError(t, m.Tick())
	}
	assert.Equal(t, []int{0, 120, 240}, escapes)
}

func TestAFilesRandomDelayStaysWithinItsBounds(t *testing.T) {
	chart, seen := fighterOf(t, "fighter", nil), map[int]bool{}
	for seed := range uint64(100) {
		m := chart.NewMachine()
		m.Seed(seed)
		m.Reenter()
		ticks := ticksIn(t, m, "idle")
		assert.True(t, ticks >= 30 && ticks <= 90, ticks)
		seen[ticks] = true
	}
	assert.Greater(t, len(seen), 30)
}

func TestAnOverriddenWeightSharesTheDrawWithANewEdge(t *testing.T) {
	chart, slashes := fighterOf(t, "knight", Bindings{"wound_up": never}), 0
	for seed := range uint64(400) {
		m := chart.NewMachine()
		m.Seed(seed)
		require.NoError(t, m.Tick())
		require.NoError(t, m.Set("near", true))
		ticksIn(t, m, "idle")
		if m.In("slash") {
			slashes++
		}
	}
	assert.InDelta(t, 200, slashes, 40)
}

func TestAnIncludedSequenceRunsThroughWithItsOverriddenMeta(t *testing.T) {
	m := fighterOf(t, "knight", nil).NewMachine()
	m.Send("heavy")
	assert.Equal(t, "smash.windup", m.Current().ID())
	ticksIn(t, m, "smash.windup")
	assert.Equal(t, []any{"smash.hit", 9, 2}, []any{m.Current().ID(), m.Meta("damage"), m.Meta("armour")})
	ticksIn(t, m, "smash")
	assert.True(t, m.In("idle"))
}

func TestAFilesPriorityBeatsDepthAndItsPayloadArrives(t *testing.T) {
	var got string
	m := loaderOf(`{"version": 2, "name": "c", "start": "a", "edges": [{"to": "c", "on": "go", "priority": 1, "payload": "late"}],
		"states": [{"id": "a", "edges": [{"to": "b", "on": "go"}]}, {"id": "b"}, {"id": "c", "enter": "take"}]}`).
		Bind(Bindings{"take": EnterWith(func(_ *machine, text string) { got = text })}).MustLoad().NewMachine()
	assert.Equal(t, "c", m.Send("go").To.ID())
	assert.Equal(t, "late", got)
}

func TestMistakesInTheKeysOfVersionTwoAreReportedOnTheirLines(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{`"weight": 3`, `"weight": -3`, `:20: edge Idle → Jab: a weight of -3`},
		{`"when": "near", `, ``, `:20: edge Idle → Jab: it has no condition to hold; add one with "when"`},
		{`"heldFor": 3`, `"heldFor": -3`, `:20: edge Idle → Jab: a hold of -3 ticks; give "heldFor" a number`},
		{`"min": 30`, `"min": 300`, `:21: edge Idle → Taunt: a delay between 300 and 90 ticks`},
		{`"2s"`, `"-2s"`, `:47: edge Hurt → Idle: a cooldown of -120 ticks`},
		{`["armed"]`, `["armd"]`, `:29: state Jab: enterGuards: "armd" is not bound (did you mean "armed"?)`},
		{`"name": "Jab",`, `"sequence": true,`, `:26: state jab: a sequence needs children`},
	} {
		_, err := loaderOf(edited(t, "v2/fighter", c.old, c.new)).Bind(Bindings{"armed": yes}).Load()
		assert.ErrorContains(t, err, c.want)
	}
}

func TestTheWholeLanguageIsWrittenAndLoadedAgain(t *testing.T) {
	b := component.NewChart("c").Prop("near", false)
	idle, swing := b.State("Idle").Tag("calm"), b.Sequence("Swing").EnterGuard("armed", yes).Meta("damage", 3).Meta("push", 2.0)
	swing.State("Up")
	swing.State("Down")
	b.Tagged("calm").To(swing).On("dash").Cooldown(9)
	idle.To(swing).When("near").HeldFor(4).Weight(0.5).Priority(2).Payload("big")
	swing.To(idle).AfterBetween(5, 8)
	data, err := Marshal(b.MustBuild())
	require.NoError(t, err)
	for _, want := range []string{
		`"version": 2`, `"sequence": true`, `"meta": {"damage": 3, "push": 2.0}`, `"enterGuards": ["armed"]`,
		`{"to": "Swing", "when": "near", "heldFor": 4, "priority": 2, "weight": 0.5, "payload": "big"}`,
		`"after": {"min": 5, "max": 8}`, `{"tag": "calm", "to": "Swing", "on": "dash", "cooldown": 9}`,
	} {
		assert.Contains(t, string(data), want)
	}
	assert.NotContains(t, string(data), "atEnd", "a sequence's own edges are not written")

	loaded, err := NewLoader(fstest.MapFS{file: {Data: data}}, file).Bind(Bindings{"armed": yes}).Load()
	require.NoError(t, err)
	assert.Equal(t, Mermaid(b.Chart()), Mermaid(loaded))
}

func TestWhatNoFileCanSayIsRefusedByName(t *testing.T) {
	type blow struct{ Damage int }
	b := component.NewChart("c")
	first, second := b.State("A").Tag("t").Meta("blow", blow{1}), b.State("B")
	b.Tagged("t").To(second).On("go").Cooldown(5)
	first.To(second).On("go").Payload([]int{1})
	chart := b.MustBuild()
	_, err := Marshal(chart)
	assert.ErrorContains(t, err, `state A: a file cannot hold the chartfile.blow in its meta "blow"`)
	assert.ErrorContains(t, err, `a file cannot hold its payload, a []int`)
	assert.ErrorContains(t, err, `edge from tag "t": a file tries an edge with a shared cooldown after`)
	assert.Contains(t, DOT(chart), "chartfile.blow")
}

func TestExploreReachesWhatWeightsHoldsAndPartsLeadTo(t *testing.T) {
	woundUp := func(m *machine) bool { return m.Age() >= 2 }
	report := stancetest.Explore(fighterOf(t, "knight", Bindings{"wound_up": woundUp}), stancetest.ExploreOptions{
		Actions: map[string]func(*machine){"approach": func(m *machine) { require.NoError(t, m.Set("near", true)) }},
	})
	assert.Equal(t, "no sequence failed", report.String())
}
