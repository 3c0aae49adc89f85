package game

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/internal/seeded"
	"github.com/stance/stance/system/input"
)

// stateOf returns the whole game as text.
func stateOf(t *testing.T, g *Game) string {
	t.Helper()
	var file strings.Builder
	require.NoError(t, g.world.Save(&file))
	return file.String()
}

// actorsOf returns the entities, with their machines and sprites, as text.
func actorsOf(t *testing.T, g *Game) string {
	t.Helper()
	var file struct {
		Scenes []struct{ Entities, Machines []json.RawMessage }
	}
	require.NoError(t, json.Unmarshal([]byte(stateOf(t, g)), &file))
	saved := file.Scenes[0]
	ofActors := slices.DeleteFunc(saved.Machines, func(m json.RawMessage) bool { return !bytes.HasPrefix(m, []byte(`{"entity"`)) })
	return fmt.Sprintf("%s %s", saved.Entities, ofActors)
}

// moment is the game before a frame, and the buttons in that frame.
type moment struct {
	checksum uint64
	text     string // or "", for most moments
	buttons  input.Frame
}

// play autoplays. Saves are slow beside frames, so only a long run keeps each moment's text.
func play(t *testing.T, g *Game, frames int) (moments []moment) {
	t.Helper()
	for i := range frames {
		m := moment{checksum: g.world.Checksum(), buttons: g.Autoplay()}
		if i%50 == 0 || seeded.IsLong() {
			m.text = stateOf(t, g)
		}
		moments = append(moments, m)
		hold(t, g, m.buttons, 1)
	}
	return moments
}

func requireAt(t *testing.T, g *Game, moments []moment, i int) {
	t.Helper()
	if text := moments[i].text; text != "" {
		require.Equal(t, text, stateOf(t, g), "frame %d", i)
	}
	require.Equal(t, moments[i].checksum, g.world.Checksum(), "frame %d", i)
}

func replay(t *testing.T, g *Game, moments []moment) {
	t.Helper()
	for i, m := range moments {
		requireAt(t, g, moments, i)
		hold(t, g, m.buttons, 1)
	}
}

func TestRewindUndoesFiveSecondsFrameByFrameAndTheyReplayAlike(t *testing.T) {
	g := newGame(t, Options{SkipTitle: true})
	autoplay(t, g, 1)
	for range 5 {
		held := g.controls.held
		moments := play(t, g, rewindFrames)
		for range 2 { // the second time, entities that were made again are made once more
			for i := range slices.Backward(moments) {
				hold(t, g, Rewind, 1)
				requireAt(t, g, moments, i)
			}
			hold(t, g, Rewind, 10) // there is no more to undo
			g.controls.held = held
			replay(t, g, moments)
		}
	}
	assert.Greater(t, g.Waves().Int("wave"), 2)
}

func TestRewindUndoesGameOver(t *testing.T) {
	g, hero := alone(t)
	require.NoError(t, hero.Set("hp", 1))
	shootHero(t, g, 1)
	hold(t, g, 0, 400)
	require.True(t, g.Flow().In("GameOver"))

	hold(t, g, Rewind, 72)
	assert.True(t, g.Flow().In("Play"))
	assert.True(t, hero.In("Idle"))
}

func TestALoadedGamePlaysOnAsTheSavedOneDid(t *testing.T) {
	g := newGame(t, Options{SkipTitle: true})
	for range 12 {
		autoplay(t, g, 149)
		held := g.controls.held
		moments := play(t, g, 100)
		require.NoError(t, g.world.Load(strings.NewReader(moments[0].text)))
		g.controls.held = held
		replay(t, g, moments)
	}
}

func TestAGameSavedInAPauseLoadsPausedAndPopsBackIntoPlay(t *testing.T) {
	g, _ := alone(t)
	for _, button := range []input.Frame{Pause, Save, Pause, Load} {
		press(t, g, button)
	}
	assert.True(t, g.plugin.ECS().IsPaused())
	assert.True(t, g.Flow().Pop().Succeeded())
	assert.False(t, g.plugin.ECS().IsPaused())
}

func TestTheQuickSaveButtonsBringARoundBack(t *testing.T) {
	g, _ := alone(t)
	saved := *Position(g.hero)
	press(t, g, Save)
	hold(t, g, input.Right, 30)
	press(t, g, Pause)
	press(t, g, Load)
	assert.Equal(t, saved, *Position(g.hero))
	assert.True(t, g.Flow().In("Play"))
	assert.False(t, g.plugin.ECS().IsPaused())
}
