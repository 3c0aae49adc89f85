package reference_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"
	"pgregory.net/rapid"

	"github.com/stance/stance/component"
)

// Traces do not show all that a machine holds, such as the order of a history's timers. A subscriber keeps
// a plugin from making quick steps, and two peers must agree whether or not one of them has any.
func TestQuickStepsLeaveTheSameSavesAndChecksumsAsFullOnes(t *testing.T) {
	actors := style{may: plain, must: nesting | delays, inPlugin: true, actor: true}
	rapid.Check(t, func(t *rapid.T) {
		g := games(actors).Draw(t, "game")
		endOf := func(followed bool) (saves []string, checksums []uint64) {
			w := newEngineWorld(g)
			if followed {
				w.plugin.Subscribe(func(*donburi.Entry, component.Notice) {})
			}
			g.begin(w)
			for _, op := range g.script {
				g.perform(op)
			}
			for _, h := range g.machines {
				saves = append(saves, string(save(t, h.(*engineMachine).Machine)))
			}
			return saves, w.checksums()
		}
		fullSaves, fullSums := endOf(true)
		quickSaves, quickSums := endOf(false)
		require.Equal(t, fullSaves, quickSaves)
		require.Equal(t, fullSums, quickSums)
	})
}
