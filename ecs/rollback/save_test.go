package rollback_test

import (
	"bytes"
	"math"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs/rollback"
)

func TestANewProcessPlaysOnFromASaveOfAnyFrame(t *testing.T) {
	want, d := newDuel().play(t, 0, 160), newDuel()
	for frame := range 120 {
		loaded := emptyDuel()
		for range frame % 4 {
			spawn(loaded.plugin, label) // so that its entities have other ids
		}
		save := saveOf(t, d.World)
		require.NoError(t, load(loaded.World, save))
		require.Equal(t, d.Checksum(), loaded.Checksum(), "frame %d", frame)
		require.Equal(t, save, saveOf(t, loaded.World))
		require.Zero(t, loaded.played)
		require.Equal(t, want[frame:frame+40], loaded.play(t, frame, frame+40), "frame %d", frame)
		d.play(t, frame, frame+1)
	}
}

func TestALoadIntoARunningGameKeepsTheEntitiesThatBothHave(t *testing.T) {
	d := newDuel()
	d.play(t, 0, 50)
	save, hero := saveOf(t, d.World), entriesOf(d.World)[1]
	want := d.play(t, 50, 120)
	label.SetValue(hero, "not listed")
	later, sum := snapshotOf(d.World), d.Checksum()

	require.NoError(t, load(d.World, save))
	assert.Equal(t, "not listed", label.GetValue(entriesOf(d.World)[1]))
	assert.EqualValues(t, 50, d.plugin.TickCount())
	assert.Equal(t, want[:30], d.play(t, 50, 80))
	require.NoError(t, d.Restore(later))
	assert.Equal(t, sum, d.Checksum(), "a snapshot outlives a load")
}

func TestASaveHasThePauseAndTheTimeScaleWithWhatIsLeftOfATick(t *testing.T) {
	d, loaded := newDuel(), emptyDuel()
	d.plugin.ECS().Time.SetTimeScale(0.3)
	d.play(t, 0, 5)
	running := d.Checksum()
	d.plugin.ECS().Pause()
	assert.NotEqual(t, running, d.Checksum())

	require.NoError(t, load(loaded.World, saveOf(t, d.World)))
	assert.True(t, loaded.plugin.ECS().IsPaused())
	d.plugin.ECS().Resume()
	loaded.plugin.ECS().Resume()
	assert.Equal(t, d.play(t, 5, 30), loaded.play(t, 5, 30))
}

func TestABadSaveIsRefusedWithItsCauseAndTheWorldStays(t *testing.T) {
	d := newDuel()
	d.play(t, 0, 30)
	good := saveOf(t, d.World)
	swap := func(old, next string) string {
		require.Contains(t, good, old)
		return strings.Replace(good, old, next, 1)
	}
	d.play(t, 30, 45)
	before := saveOf(t, d.World)
	for want, bad := range map[string]string{
		"damaged at line 1, byte 0":          "",
		"damaged at line 1, byte 200":        good[:200],
		"it is no saved world":               `{"version":1}`,
		"version 2, and this release":        swap(`"version":1`, `"version":2`),
		"past the limit of 32 MiB":           good + strings.Repeat(" ", 32<<20),
		"past the limit of 100000 entities":  swap(`"entities":[`, `"entities":[`+strings.Repeat("{},", 100_000)),
		`"clock" has no scale`:               swap(`,"scale":1`, ``),
		`"clock" is out of range`:            swap(`"ticks":30`, `"ticks":30,"credit":1`),
		`did you mean "Fighter"`:             swap(`"Fighter":`, `"Figther":`),
		`unknown chart "boxer"`:              swap(`["fighter"]`, `["boxer"]`),
		`unknown sheet "ghost"`:              swap(`"duellist"`, `"ghost"`),
		`there is no field "Side"`:           swap(`"Player":`, `"Side":`),
		"Fighter.Player: 0.5 does not fit":   swap(`"Player":0`, `"Player":0.5`),
		"Fighter.Rival: it refers to entity": swap(`"Rival":3`, `"Rival":99`),
		"that of two entities":               swap(`{"id":2,`, `{"id":1,`),
		`state "Dusk" is no longer`:          swap(`"id":"Day"`, `"id":"Dusk"`),
		"has no place on entity 1":           swap(`"entity":2,`, `"entity":1,`),
		"From: it refers to entity 9999":     strings.ReplaceAll(withPayload(t), `"From":`, `"From":9999,"Was":`),
	} {
		err := load(d.World, bad)
		assert.ErrorContains(t, err, want)
		require.Equal(t, before, saveOf(t, d.World), want)
	}
}

// withPayload returns a save in which a machine holds an entity.
func withPayload(t testing.TB) string {
	d := newDuel()
	hero := entriesOf(d.World)[1]
	d.fighters.Get(hero).Send("hit", component.Data(hit{From: hero.Entity()}))
	return saveOf(t, d.World)
}

func TestASaveThatAnEditorHasWrittenAgainLoadsAlike(t *testing.T) {
	d := newDuel()
	d.play(t, 0, 30)
	save := saveOf(t, d.World)
	for _, edited := range []string{
		"\ufeff" + strings.ReplaceAll(save, `,"`, ",\r\n\t\""),
		strings.NewReplacer(`"scenes"`, `"Scenes"`, `"Player"`, `"player"`).Replace(save),
	} {
		loaded := emptyDuel()
		require.NoError(t, load(loaded.World, edited))
		assert.Equal(t, d.Checksum(), loaded.Checksum())
	}
}

func TestALaterGameLoadsASaveByItsDefaultsAndRenames(t *testing.T) {
	type oldBody struct{ Speed, Luck int }
	type newBody struct{ Pace, Armour int }
	was, is := donburi.NewComponentType[oldBody]().SetName("Body"), donburi.NewComponentType[newBody](newBody{Armour: 5}).SetName("Frame")
	oldChart, newChart := chartOf("Idle", "Walk").MustBuild(), chartOf("Sleep", "Idle", "Stroll").Prop("hp", 3).MustBuild()
	p, w := tracked(was, oldChart)
	e := spawn(p, was, oldChart)
	was.SetValue(e, oldBody{7, 1})
	oldChart.Get(e).Change("Walk")
	save := saveOf(t, w)

	_, later := tracked(is, newChart)
	renames := map[string]string{}
	for _, step := range [][3]string{
		{`unknown component "Body"`, "Body", "Frame"},
		{`map "Body.Speed" with LoadMapped`, "Body.Speed", "Pace"},
		{`map "Body.Luck" with LoadMapped`, "Body.Luck", ""},
		{`map "test:Walk" to another with LoadMapped`, "test:Walk", "Stroll"},
	} {
		require.ErrorContains(t, later.LoadMapped(strings.NewReader(save), renames), step[0])
		renames[step[1]] = step[2]
	}
	require.NoError(t, later.LoadMapped(strings.NewReader(save), renames))
	e = entriesOf(later)[0]
	assert.Equal(t, newBody{7, 5}, is.GetValue(e))
	assert.True(t, newChart.Get(e).In("Stroll"))
	assert.Equal(t, 3, newChart.Get(e).Int("hp"))
}

func TestAWorldThatCouldNotBeLoadedIsNotSaved(t *testing.T) {
	chart := chartOf("Idle", "Chase").MustBuild()
	twin := donburi.NewComponentType[int]().SetName("Number")
	for want, spoil := range map[string]func(*donburi.Entry){
		"Links.Entity: it refers to an entity that is not tracked": func(e *donburi.Entry) { links.Get(e).Entity = e.World.Create(label) },
		`two components are named "Number"`:                        func(e *donburi.Entry) { e.AddComponent(number) },
		"a payload of type rollback_test.hit is not registered":    func(e *donburi.Entry) { chart.Get(e).Change("Chase", component.Data(hit{})) },
	} {
		p, w := tracked(links, number, twin, chart)
		spoil(spawn(p, links, chart))
		var file bytes.Buffer
		assert.ErrorContains(t, w.Save(&file), want)
		assert.Zero(t, file.Len())
	}
}

func TestAllNaNsAreAlikeInComponentsPropsAndPayloads(t *testing.T) {
	speed, chart := donburi.NewComponentType[float64]().SetName("Speed"), chartOf("Idle", "Fly").Prop("lift", 0.0).MustBuild()
	game := func(nan float64) *rollback.World {
		p, w := tracked(speed, chart)
		e := spawn(p, speed, chart)
		speed.SetValue(e, nan)
		require.NoError(t, chart.Get(e).Set("lift", nan))
		chart.Get(e).Change("Fly", component.Data(nan))
		return w
	}
	one, other, loaded := game(math.NaN()), game(math.Float64frombits(0xfff8_0000_0000_0000)), game(0)
	assert.NotEqual(t, one.Checksum(), loaded.Checksum())
	require.NoError(t, load(loaded, saveOf(t, other)))
	assert.Equal(t, one.Checksum(), other.Checksum())
	assert.Equal(t, one.Checksum(), loaded.Checksum())
	assert.Equal(t, one.Plugin().Checksum(), other.Plugin().Checksum())
}

var numberInJSON = regexp.MustCompile(`\d+`)

// A wrong number is the damage that is most likely to pass as JSON.
func TestASaveWithAnyOneNumberChangedIsRefusedOrLoadsWhole(t *testing.T) {
	d := newDuel()
	d.play(t, 0, 30)
	save := saveOf(t, d.World)
	for _, at := range numberInJSON.FindAllStringIndex(save, -1) {
		for _, wrong := range []string{"-1", "2", "4000000000"} {
			tryToLoad(t, save[:at[0]]+wrong+save[at[1]:])
		}
	}
}

func FuzzLoad(f *testing.F) {
	d := newDuel()
	d.play(f, 0, 30)
	f.Add(saveOf(f, d.World))
	f.Add(withPayload(f))
	f.Fuzz(tryToLoad)
}

// tryToLoad runs no system of the duel's, since those trust its components.
func tryToLoad(t *testing.T, save string) {
	d := newDuel()
	before, sum := snapshotOf(d.World), d.Checksum()
	if err := load(d.World, save); err != nil {
		require.ErrorContains(t, err, "stance: cannot load the world: ")
		require.Equal(t, sum, d.Checksum())
		return
	}
	again := emptyDuel()
	require.NoError(t, load(again.World, saveOf(t, d.World)))
	require.Equal(t, d.Checksum(), again.Checksum())
	require.NoError(t, d.Restore(before))
	require.Equal(t, sum, d.Checksum())
}
