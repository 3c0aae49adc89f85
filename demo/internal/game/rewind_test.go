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

// play autoplays, and returns the state before each frame and the buttons in it.
func play(t *testing.T, g *Game, frames int) (states []string, buttons []input.Frame) {
	t.Helper()
	for range frames {
		states, buttons = append(states, stateOf(t, g)), append(buttons, g.Autoplay())
		hold(t, g, buttons[len(buttons)-1], 1)
	}
	return states, buttons
}

func replay(t *testing.T, g *Game, states []string, buttons []input.Frame) {
	t.Helper()
	for i, state := range states {
		require.Equal(t, state, stateOf(t, g), "frame %d of the replay", i)
		hold(t, g, buttons[i], 1)
	}
}

func TestRewindUndoesFiveSecondsFrameByFrameAndTheyReplayAlike(t *testing.T) {
	g := newGame(t, Options{SkipTitle: true})
	autoplay(t, g, 1)
	for range 5 {
		held := g.controls.held
		states, buttons := play(t, g, rewindFrames)
		for range 2 { // the second time, entities that were made again are made once more
			for i := range states {
				hold(t, g, Rewind, 1)
				require.Equal(t, states[len(states)-1-i], stateOf(t, g), "%d frames back", i+1)
			}
			hold(t, g, Rewind, 10) // there is no more to undo
			g.controls.held = held
			replay(t, g, states, buttons)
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
		states, buttons := play(t, g, 100)
		require.NoError(t, g.world.Load(strings.NewReader(states[0])))
		g.controls.held = held
		replay(t, g, states, buttons)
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
