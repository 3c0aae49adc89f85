package game

import "github.com/stance/stance/ecs"

const rewindFrames = 5 * 60

// record is the first system. Update undoes a frame by calling the rewinder's Rewind.
func (g *Game) record(*ecs.ECS) {
	if g.options.Crowd == 0 && g.Flow().In("Play") {
		g.rewinder.Keep()
	}
}

// canRewind includes GameOver: the flow's machine goes back with the rest.
func (g *Game) canRewind() bool {
	return g.options.Crowd == 0 && (g.Flow().In("Play") || g.Flow().In("GameOver"))
}

// Rewinding reports whether the last frame went backwards, and the part of five seconds that is left to undo.
func (g *Game) Rewinding() (rewinding bool, left float64) {
	return g.rewinding, float64(g.rewinder.Len()) / rewindFrames
}
