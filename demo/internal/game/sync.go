package game

import "github.com/stance/stance/ecs/rollback"

const syncDepth = 8

// startSyncTest has each frame followed by a rollback, and by the latest frames once more.
func (g *Game) startSyncTest(depth int) {
	g.sync = rollback.NewSyncTest(g.world, func(in []controls) error {
		g.controls = in[0]
		return g.plugin.Update()
	}, depth)
}

func (g *Game) runFrame() error {
	if g.sync == nil {
		return g.plugin.Update()
	}
	return g.sync.Advance(g.controls)
}

// worldChanged follows a change that no frame has made, and which none can therefore repeat.
func (g *Game) worldChanged() {
	if g.sync != nil {
		g.sync.Reset()
	}
}
