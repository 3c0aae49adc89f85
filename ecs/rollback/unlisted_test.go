package rollback_test

import (
	"log/slog"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/transform"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/ecs/rollback"
)

func logOf(t *testing.T) *strings.Builder {
	log, before := new(strings.Builder), slog.Default()
	slog.SetDefault(slog.New(slog.NewTextHandler(log, nil)))
	t.Cleanup(func() { slog.SetDefault(before) })
	return log
}

func TestSaveSaysOnceThatItLacksPositions(t *testing.T) {
	log := logOf(t)
	p, w := tracked(number)
	spawn(p, transform.Transform)
	numbered(p, 1, label)
	saveOf(t, w)
	assert.Empty(t, log.String(), "the entity with the Transform is not tracked")

	numbered(p, 2, transform.Transform)
	p.PushScene(newScene())
	saveOf(t, w)
	saveOf(t, w)
	assert.Equal(t, 1, strings.Count(log.String(), "list transform.Transform in Track"))
}

func TestSaveIsSilentIfItHasThePositions(t *testing.T) {
	log := logOf(t)
	p, w := tracked(number, transform.Transform)
	numbered(p, 1, transform.Transform)
	assert.Contains(t, saveOf(t, w), "TransformData")

	b := component.NewChart("ghost")
	b.State("Seen").Owns(transform.Transform)
	p, w = tracked()
	spawn(p, b.MustBuild())
	require.NoError(t, p.Update())
	assert.Contains(t, saveOf(t, w), "TransformData")
	assert.Empty(t, log.String())
}

// desyncOf returns the message for a game whose step keeps a count outside the world.
func desyncOf(t *testing.T, p *ecs.Plugin, w *rollback.World) string {
	counter, count := numbered(p, 0), 0
	err := rollback.NewSyncTest(w, func([]int) error {
		count++
		number.SetValue(counter, count)
		return p.Update()
	}, 1).Advance(0)
	require.Error(t, err)
	return err.Error()
}

func TestADesyncNamesTheComponentsThatAreNotListed(t *testing.T) {
	b := component.NewChart("knight")
	b.State("Guard").Owns(shield)
	p, w := tracked(number)
	knight := spawn(p, b.MustBuild(), component.Sprite)
	spawn(p, links) // its entity is not tracked
	assert.Contains(t, desyncOf(t, p, w), "when resimulated; look for state that is not tracked")

	knight.AddComponent(transform.Transform)
	transform.AppendChild(knight, numbered(p, 1, transform.Transform, label, donburi.NewComponentType[[]string]()), false)
	assert.Contains(t, desyncOf(t, p, w),
		"when resimulated; tracked entities have components that Track does not list (Label, TransformData, []string): list those that change, or else look for")
}
