package ecs_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/transform"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
)

func spawnUnder(parent *entry, name string, components ...donburi.IComponentType) *entry {
	child := spawn(parent.World, name, append(components, transform.Transform)...)
	transform.AppendChild(parent, child, false)
	return child
}

func childrenOf(parent *entry) (names []string) {
	children, _ := transform.GetChildren(parent)
	for _, child := range children {
		names = append(names, nameOf(child))
	}
	return names
}

func TestDescendantsGoWithADespawnedEntityAndFindTheirHierarchyWhole(t *testing.T) {
	var j journal
	b, a, _, _ := abc()
	a.Exit(func(m *machine, tr transition) { j.add("%s exits: %v %v", nameOf(m.Entry()), tr.Cause, tr.Forced) }).OnExited(j.hear)
	chart, game := b.MustBuild(), ecs.New()
	game.World().OnRemove(func(w donburi.World, e donburi.Entity) {
		transform.WorldPosition(w.Entry(e)) // panics if an ancestor is gone
		j.add("%s goes", nameOf(w.Entry(e)))
	})
	army := spawn(game.World(), "army", transform.Transform)
	knight := spawnUnder(army, "knight", chart)
	spawnUnder(army, "archer", chart)
	sword := spawnUnder(spawnUnder(knight, "arm"), "sword", chart)
	spawnUnder(knight, "shield", chart)
	frames(t, game, 1)
	chart.Get(sword).Lock("swing")
	chart.Get(knight).Despawn()
	frames(t, game, 1)
	assert.Equal(t, []string{
		"knight exits: removed true", "knight -A", "shield exits: removed true", "shield -A", "sword exits: removed true", "sword -A",
		"sword goes", "arm goes", "shield goes", "knight goes",
	}, j.take())
	assert.Equal(t, []string{"archer"}, childrenOf(army))
}

func TestCallbackCanSaveAChildFromADespawn(t *testing.T) {
	b, a, _, _ := abc()
	var sword *entry
	a.OnExited(func(*entry, component.Notice) { transform.RemoveParent(sword, true) })
	chart, game := b.MustBuild(), ecs.New()
	knight := spawn(game.World(), "knight", chart, transform.Transform)
	sword = spawnUnder(knight, "sword", chart)
	frames(t, game, 1)
	chart.Get(knight).Despawn()
	frames(t, game, 1)
	assert.True(t, chart.Get(sword).In("A"))
}

func TestDespawnSparesAStrangerInARemovedChildsPlaceAndEndsOnARing(t *testing.T) {
	b, _, _, _ := abc()
	chart, game := b.MustBuild(), ecs.New()
	knight := spawn(game.World(), "knight", chart, transform.Transform)
	spawnUnder(knight, "spark").Remove()
	stranger := spawn(game.World(), "stranger", transform.Transform).Entity()
	transform.AppendChild(spawnUnder(knight, "ring", chart), knight, false)
	chart.Get(knight).Despawn()
	frames(t, game, 1)
	assert.True(t, game.World().Valid(stranger))
	assert.Equal(t, 2, game.World().Len(), "with the hidden one")
}

func TestDespawnJustBeforeLoadSceneTakesTheChildrenToo(t *testing.T) {
	b, _, _, _ := abc()
	chart, game := b.MustBuild(), ecs.New()
	knight := spawn(game.World(), "knight", chart, transform.Transform)
	sword := spawnUnder(knight, "sword", chart)
	chart.Get(knight).Despawn()
	game.LoadScene(newScene())
	assert.False(t, sword.Valid())
}
