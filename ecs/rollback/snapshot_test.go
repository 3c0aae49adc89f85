package rollback_test

import (
	"encoding/json"
	"image/color"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/transform"
	"github.com/yohamta/donburi/filter"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/ecs/rollback"
)

type linksData struct {
	Entity donburi.Entity
	Entry  *donburi.Entry
	Keyed  map[*donburi.Entry][]donburi.Entity
}

var (
	number = donburi.NewComponentType[int]().SetName("Number")
	links  = donburi.NewComponentType[linksData]().SetName("Links")
)

func tracked(components ...donburi.IComponentType) (*ecs.Plugin, *rollback.World) {
	p := ecs.New()
	return p, rollback.Track(p, components...)
}

func snapshotOf(w *rollback.World) *rollback.Snapshot {
	s := new(rollback.Snapshot)
	w.Snapshot(s)
	return s
}

func numbered(p *ecs.Plugin, n int, others ...donburi.IComponentType) *donburi.Entry {
	e := spawn(p, append(others, number)...)
	number.SetValue(e, n)
	return e
}

func numbers(w *rollback.World) (all []int) {
	for e := range w.Each(filter.Contains(number)) {
		all = append(all, number.GetValue(e))
	}
	return all
}

func entriesOf(w *rollback.World) []*donburi.Entry { return slices.Collect(w.Each(nil)) }

func TestRestoreRemovesNewEntitiesAndBringsBackLostOnesInTheirOrder(t *testing.T) {
	p, w := tracked(number)
	first, second := numbered(p, 1, label), numbered(p, 2)
	numbered(p, 3, label)
	label.SetValue(first, "before")
	value := number.Get(first)
	past := snapshotOf(w)

	label.SetValue(first, "last")
	first.Remove()
	number.SetValue(second, 20)
	numbered(p, 4)
	decoration := spawn(p, label).Entity()
	for range 2 {
		require.NoError(t, w.Restore(past))
		assert.Equal(t, []int{1, 2, 3}, numbers(w))
		assert.Equal(t, "last", label.GetValue(entriesOf(w)[0]))
		assert.Same(t, value, number.Get(entriesOf(w)[0]))
		assert.True(t, p.World().Valid(decoration))
		entriesOf(w)[0].Remove()
	}
}

func TestRestoreUndoesAddedAndRemovedComponents(t *testing.T) {
	p, w := tracked(number, links)
	gains, loses, joins := numbered(p, 1), numbered(p, 2, label), spawn(p, label)
	past := snapshotOf(w)
	gains.AddComponent(links)
	gains.AddComponent(label)
	loses.RemoveComponent(number)
	joins.AddComponent(number)

	require.NoError(t, w.Restore(past))
	assert.Equal(t, []int{1, 2}, numbers(w))
	assert.False(t, gains.HasComponent(links))
	assert.True(t, gains.HasComponent(label), "it is not listed")
	assert.True(t, joins.Valid())
	assert.NotPanics(t, func() { spawn(p, number, links, label) }, "in an archetype that AddComponent made")
}

func TestReferencesFollowAnEntityThatIsBroughtBackAndStaleOnesStayInvalid(t *testing.T) {
	p, w := tracked(number, links)
	target, lost, alsoLost := numbered(p, 7), numbered(p, 8), numbered(p, 9)
	holder, mourner := spawn(p, links), spawn(p, links)
	links.SetValue(holder, linksData{target.Entity(), target, map[*donburi.Entry][]donburi.Entity{target: {target.Entity()}}})
	links.SetValue(mourner, linksData{lost.Entity(), lost, map[*donburi.Entry][]donburi.Entity{lost: nil, alsoLost: nil}})
	lost.Remove()
	alsoLost.Remove()
	past, sum := snapshotOf(w), w.Checksum()
	target.Remove()
	for range 3 {
		spawn(p, label) // these take the three free entries
	}

	require.NoError(t, w.Restore(past))
	again := entriesOf(w)[0]
	assert.Equal(t, 7, number.GetValue(again))
	assert.Equal(t, again.Entity(), links.Get(holder).Entity)
	assert.Same(t, again, links.Get(holder).Entry)
	assert.Equal(t, []donburi.Entity{again.Entity()}, links.Get(holder).Keyed[again])
	assert.False(t, p.World().Valid(links.Get(mourner).Entity))
	assert.False(t, links.Get(mourner).Entry.Valid())
	assert.Len(t, links.Get(mourner).Keyed, 2)
	assert.Equal(t, sum, w.Checksum())
}

func TestRestoreRunsNoHandlerAndSendsNoNotice(t *testing.T) {
	calls := 0
	count := func(*component.Machine, component.Transition) { calls++ }
	b := component.NewChart("counted")
	b.State("Only").Enter(count).Exit(count)
	chart := b.MustBuild()
	p, w := tracked()
	p.Subscribe(func(*donburi.Entry, component.Notice) { calls++ })
	old, bare := spawn(p, chart), spawn(p, label)
	require.NoError(t, p.Update())
	past := snapshotOf(w)
	old.Remove()
	spawn(p, chart)
	bare.AddComponent(chart)
	require.NoError(t, p.Update())

	calls = 0
	require.NoError(t, w.Restore(past))
	require.NoError(t, p.Update())
	assert.Zero(t, calls)
	require.Len(t, entriesOf(w), 1)
	assert.True(t, chart.Get(entriesOf(w)[0]).In("Only"))
}

func TestSpritesComeBackWithTheirFlipAndTint(t *testing.T) {
	p, w := tracked(number)
	sprite := component.Sprite.Get(numbered(p, 1, component.Sprite))
	*sprite = component.NewSprite(newSheet())
	sprite.FlipX, sprite.Tint = true, color.White
	require.NoError(t, sprite.Play("throw"))
	past, sum := snapshotOf(w), w.Checksum()
	sprite.FlipX = false
	assert.NotEqual(t, sum, w.Checksum())
	sprite.Tint = nil
	require.NoError(t, sprite.Play("idle"))

	require.NoError(t, w.Restore(past))
	assert.Equal(t, []any{true, color.White, "throw"}, []any{sprite.FlipX, sprite.Tint, sprite.Clip()})
}

func TestHierarchiesComeBackWhetherOrNotTransformsAreListed(t *testing.T) {
	for _, listed := range [][]donburi.IComponentType{{number, transform.Transform}, {number}} {
		p, w := tracked(listed...)
		root, parent := spawn(p, transform.Transform), numbered(p, 1, transform.Transform)
		child, shadow := numbered(p, 2, transform.Transform), spawn(p, transform.Transform)
		transform.AppendChild(root, parent, false)
		transform.AppendChild(parent, child, false)
		transform.AppendChild(parent, shadow, false)
		position(root).X, position(parent).X, position(child).X = 100, 10, 1
		past := snapshotOf(w)
		transform.RemoveParent(child, false)
		transform.RemoveParent(parent, false)
		parent.Remove()
		spawn(p, label)

		require.NoError(t, w.Restore(past))
		assert.Equal(t, 111.0, transform.WorldPosition(child).X)
		assert.Equal(t, 110.0, transform.WorldPosition(shadow).X)
		below, _ := transform.GetChildren(root)
		require.Len(t, below, 1)
		below, _ = transform.GetChildren(below[0])
		assert.True(t, slices.Equal([]*donburi.Entry{child, shadow}, below))
	}
}

func TestRestoreDoesNotWriteOverATableThatAComponentWasPointedAt(t *testing.T) {
	route := donburi.NewComponentType[[]int]()
	north, south := []int{1, 2}, []int{8, 9}
	p, w := tracked(route)
	e := spawn(p, route)
	route.SetValue(e, north)
	past := snapshotOf(w)
	route.SetValue(e, south)
	require.NoError(t, w.Restore(past))
	assert.Equal(t, []int{1, 2}, route.GetValue(e))
	assert.Equal(t, []int{8, 9}, south)
}

func TestTrackNamesWhatItCannotCopyAndTheTwoWaysOut(t *testing.T) {
	type limb struct{ Sense chan int }
	for want, c := range map[string]donburi.IComponentType{
		"Body.Limbs[].Sense is a channel": donburi.NewComponentType[struct{ Limbs []limb }]().SetName("Body"),
		"AI.think is a function":          donburi.NewComponentType[struct{ think func() }]().SetName("AI"),
		"Pet.Owner is a pointer (*int)":   donburi.NewComponentType[struct{ Owner *int }]().SetName("Pet"),
		"Bag[] is an interface":           donburi.NewComponentType[map[int]any]().SetName("Bag"),
	} {
		message := panicOf(func() { tracked(c) })
		assert.Contains(t, message, want)
		assert.Regexp(t, `rollback:"shared".*MarshalBinary and UnmarshalBinary`, message)
	}
}

func panicOf(f func()) (message any) {
	defer func() { message = recover() }()
	f()
	return nil
}

type mendedData struct {
	Source *rand.PCG
	When   time.Time
	Image  *int `rollback:"shared"`
}

func TestMethodsOfItsOwnAndTheSharedTagMendAType(t *testing.T) {
	mended := donburi.NewComponentType[mendedData]()
	p, w := tracked(mended)
	data, picture := mended.Get(spawn(p, mended)), new(int)
	*data = mendedData{rand.NewPCG(1, 2), time.Unix(5, 0).UTC(), picture}
	past, sum, save := snapshotOf(w), w.Checksum(), saveOf(t, w)
	*picture = 1
	assert.Equal(t, sum, w.Checksum())
	roll := data.Source.Uint64()
	assert.NotEqual(t, sum, w.Checksum())

	require.NoError(t, w.Restore(past))
	assert.Equal(t, roll, data.Source.Uint64())
	require.NoError(t, load(w, save))
	assert.Equal(t, roll, data.Source.Uint64())
	assert.EqualValues(t, 5, data.When.Unix())
	assert.Same(t, picture, data.Image)
	assert.Equal(t, 1, *picture)
}

func TestEachSkipsWhatIsGoneOrChangedAndAddsNothing(t *testing.T) {
	p, w := tracked(number, links)
	numbered(p, 1, label)
	second, third := numbered(p, 2), numbered(p, 3, links)
	numbered(p, 4, label)
	var seen []int
	for e := range w.Each(filter.Contains(number)) {
		if len(seen) == 0 {
			second.Remove()
			third.RemoveComponent(number)
			numbered(p, 5)
		}
		seen = append(seen, number.GetValue(e))
	}
	assert.Equal(t, []int{1, 4}, seen)
	assert.Equal(t, []int{1, 4, 5}, numbers(w))
}

func TestASnapshotThatCannotBeUsedIsRefused(t *testing.T) {
	p, w := tracked(number)
	_, other := tracked(number)
	assert.ErrorContains(t, w.Restore(nil), "empty")
	assert.ErrorContains(t, w.Restore(new(rollback.Snapshot)), "empty")
	assert.ErrorContains(t, w.Restore(snapshotOf(other)), "another World")
	_, err := json.Marshal(snapshotOf(w))
	assert.ErrorContains(t, err, "World.Save")
	assert.Same(t, w, rollback.Of(p))
	assert.Nil(t, rollback.Of(ecs.New()))
}

func load(w *rollback.World, save string) error { return w.Load(strings.NewReader(save)) }
