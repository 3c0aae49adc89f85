package game

import (
	"encoding/json"
	"errors"

	"github.com/stance/stance/component"
)

// savedGame is a round as JSON. Machines and sprites write their own parts.
type savedGame struct {
	Round       Round
	Flow, Waves json.RawMessage
	Actors      []savedActor
}

type savedActor struct {
	Actor   actorCopy
	Sprite  json.RawMessage
	Machine json.RawMessage `json:",omitempty"`
}

// useQuickSave saves to memory, or loads from there, if a button asks for it.
func (g *Game) useQuickSave() {
	pressed := g.pressed
	g.pressed &^= Save | Load
	switch {
	case g.options.Crowd > 0:
	case pressed.has(Save) && (g.Flow().In("Play") || g.Flow().In("Paused")):
		data, err := g.save()
		if err == nil {
			g.quickSave = data
		}
		g.report("saved", err)
	case pressed.has(Load) && g.quickSave != nil:
		g.report("loaded", g.load(g.quickSave))
	}
}

func (g *Game) save() ([]byte, error) {
	var errs []error
	marshal := func(v json.Marshaler) json.RawMessage {
		data, err := v.MarshalJSON()
		errs = append(errs, err)
		return data
	}
	saved := savedGame{Round: g.Round, Flow: marshal(g.Flow()), Waves: marshal(g.Waves())}
	for e := range g.Actors() {
		actor := savedActor{Actor: copyActor(e), Sprite: marshal(component.Sprite.Get(e))}
		if m := g.Machine(e); m != nil {
			actor.Machine = marshal(m)
		}
		saved.Actors = append(saved.Actors, actor)
	}
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	return json.Marshal(saved)
}

// load replaces the scene with what save wrote. If a machine's state has been edited
// out of its chart since, that machine starts afresh and the error says so.
func (g *Game) load(data []byte) error {
	var saved savedGame
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	g.loadEmptyScene()
	g.Round = saved.Round
	errs := []error{g.Flow().UnmarshalJSON(saved.Flow), g.Waves().UnmarshalJSON(saved.Waves)}
	if g.Flow().In("Paused") { // loading runs no handler, and the world's pause is not the machine's
		g.plugin.ECS().Pause()
	}
	for _, s := range saved.Actors {
		s.Actor.Sprite = g.NewSprite(s.Actor.Kind, "")
		errs = append(errs, s.Actor.Sprite.UnmarshalJSON(s.Sprite))
		e := g.create(s.Actor.ActorData)
		s.Actor.writeTo(e)
		if m := g.Machine(e); m != nil {
			errs = append(errs, m.UnmarshalJSON(s.Machine))
		}
	}
	return errors.Join(errs...)
}
