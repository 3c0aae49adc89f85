package game

import (
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/math"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
)

const rewindFrames = 5 * 60

// moment is the game at the start of a frame. The plugin copies the machines; the
// entities and their other components are the game's to copy.
type moment struct {
	round    Round
	actors   []actorCopy
	machines ecs.Snapshot
}

// actorCopy is an entity with all its components but the machine.
type actorCopy struct {
	ActorData
	Position math.Vec2
	Body     bodyData
	Fighter  FighterData
	Sprite   component.SpriteData `json:"-"` // a save has it apart, to load onto its sheet

	entity donburi.Entity
}

func copyActor(e *donburi.Entry) actorCopy {
	c := actorCopy{
		ActorData: Actor.GetValue(e), Position: *Position(e), Body: body.GetValue(e),
		Sprite: component.Sprite.GetValue(e), entity: e.Entity(),
	}
	if e.HasComponent(Fighter) {
		c.Fighter = Fighter.GetValue(e)
	}
	return c
}

func (c *actorCopy) writeTo(e *donburi.Entry) {
	*Position(e) = c.Position
	body.SetValue(e, c.Body)
	component.Sprite.SetValue(e, c.Sprite)
	if e.HasComponent(Fighter) {
		Fighter.SetValue(e, c.Fighter)
	}
}

// history is a ring of the latest moments, whose memory is used again and again.
type history struct {
	moments     [rewindFrames]moment
	next, count int
}

func (h *history) clear() { h.count = 0 }

func (h *history) push() *moment {
	m := &h.moments[h.next]
	h.next, h.count = (h.next+1)%rewindFrames, min(h.count+1, rewindFrames)
	return m
}

func (h *history) pop() *moment {
	h.next, h.count = (h.next+rewindFrames-1)%rewindFrames, h.count-1
	return &h.moments[h.next]
}

func (g *Game) record(*ecs.ECS) {
	if g.options.Crowd > 0 || !g.Flow().In("Play") {
		return
	}
	m := g.history.push()
	m.round, m.actors = g.Round, m.actors[:0]
	for e := range g.Actors() {
		m.actors = append(m.actors, copyActor(e))
	}
	g.plugin.Snapshot(&m.machines)
}

// canRewind includes GameOver: the flow's machine goes back with the rest.
func (g *Game) canRewind() bool {
	return g.options.Crowd == 0 && (g.Flow().In("Play") || g.Flow().In("GameOver"))
}

// Rewinding reports whether the last frame went backwards, and the part of five seconds that is left to undo.
func (g *Game) Rewinding() (rewinding bool, left float64) {
	return g.rewinding, float64(g.history.count) / rewindFrames
}

// rewind undoes one frame.
func (g *Game) rewind() error {
	if g.history.count == 0 {
		return nil
	}
	m := g.history.pop()

	living := map[int]*donburi.Entry{}
	for e := range g.Actors() {
		if id := Actor.Get(e).ID; id <= m.round.Serial {
			living[id] = e
		} else {
			e.Remove() // it came after the moment
		}
	}

	g.Round, g.actors = m.round, g.actors[:0]
	successors := map[donburi.Entity]donburi.Entity{}
	for i := range m.actors {
		c := &m.actors[i]
		e, ok := living[c.ID]
		if ok {
			g.actors = append(g.actors, e.Entity())
		} else {
			e = g.create(c.ActorData) // it has gone since
		}
		c.writeTo(e)
		successors[c.entity] = e.Entity()
	}
	return g.plugin.RestoreMapped(&m.machines, successors)
}
