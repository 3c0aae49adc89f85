package world

import (
	"slices"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/anim"
	"github.com/stance/stance/internal/engine/machine"
)

// heldSprite is the playback of a sprite at rest. Its link still names the machine that drove it.
type heldSprite struct {
	entity donburi.Entity
	kind   donburi.IComponentType
	player anim.Player
}

// captureSprites copies the sprites that the machine drives, or that nothing does yet.
func (s *MachineSnapshot) captureSprites(m *machine.Machine) {
	s.sprites = s.sprites[:0]
	if RuntimeOf(m) == nil {
		return
	}
	sc := RuntimeOf(m).scene
	for own := range sc.spritesOf(m) {
		sc.checkLink(own)
		if driver := driverOf(own.Player); driver == m || driver == nil {
			s.sprites = append(s.sprites, heldSprite{own.entity, own.kind, *own.Player})
		}
	}
}

// drivenKinds names the sprite components that the machine drove.
func (s *MachineSnapshot) drivenKinds() (names []string) {
	for i := range s.sprites {
		held := &s.sprites[i]
		if held.player.Link.Owner != nil && !slices.Contains(names, held.kind.Name()) {
			names = append(names, held.kind.Name())
		}
	}
	return names
}

// restoreSprites brings back what captureSprites held, and has other sprites follow the state.
func (s *MachineSnapshot) restoreSprites(m *machine.Machine) {
	rt := RuntimeOf(m)
	if !rt.crowd.HasSprites {
		return
	}
	heldFor := s.spriteFinder(m)
	for own := range rt.scene.spritesOf(m) {
		held := heldFor(own)
		if held == nil {
			rt.scene.followLoad(m, own, slices.Contains(s.drives, own.kind.Name()))
			continue
		}
		*own.Player = held.player
		switch {
		case own.Link.Owner == nil: // The next tick ties it, as it would have.
		case s.translated:
			refit(m, own)
		default:
			drive(m, own.Player)
		}
	}
}

// spriteFinder returns a function that gives what the snapshot holds for a sprite of m, or nil.
func (s *MachineSnapshot) spriteFinder(m *machine.Machine) func(sprite) *heldSprite {
	if m.Entry() != nil {
		// The snapshot may be of another entity, whose playback fits only the same sheet.
		return func(own sprite) *heldSprite {
			for i := range s.sprites {
				held := &s.sprites[i]
				if held.kind == own.kind && (held.entity == own.entity || held.player.Look().HasSheetOf(own.Look())) {
					return held
				}
			}
			return nil
		}
	}
	type place struct {
		entity donburi.Entity
		kind   donburi.IComponentType
	}
	byPlace := make(map[place]*heldSprite, len(s.sprites))
	for i := range s.sprites {
		byPlace[place{s.sprites[i].entity, s.sprites[i].kind}] = &s.sprites[i]
	}
	return func(own sprite) *heldSprite { return byPlace[place{own.entity, own.kind}] }
}

// followLoad fits a sprite to a machine that has been loaded without it. drove
// says that the saved machine drove a sprite of that component type.
func (sc *scene) followLoad(m *machine.Machine, s sprite, drove bool) {
	if s.Restored {
		sc.lendSheet(s)
	}
	// Its own save may yet come.
	s.Offer(sc.loansFor(s))
	if named := sc.namedBy(s); s.Restored && named != nil { // The sprite's own save knows best.
		if named == m {
			refit(m, s)
		}
		return
	}
	// A shared machine may have driven that component on other carriers than this one.
	if driver := driverOf(s.Player); driver != nil && driver != m && (!drove || m.Entry() == nil) {
		return
	}
	s.Link = anim.Link{}
	if wasSavedUnmet(s.Player) {
		return // The next tick ties it, and asks its entity's machines in their order.
	}
	isAlone := !sc.firstOn(s.entity).Has(machine.HasSibling)
	if (drove || isAlone) && !awaitsOwnSave(m, s, drove) {
		direct(m, s)
	}
	// A carrier's sprite whose own save names no chart was not the shared machine's.
	mayBeShared := isAlone && s.Loaded() && !s.Restored
	if drove && (s.Link.Cued || m.Entry() != nil || mayBeShared) {
		drive(m, s.Player)
	}
}

// wasSavedUnmet reports whether a sprite has just been loaded as it was before any machine had met it.
func wasSavedUnmet(p *anim.Player) bool {
	return p.Restored && p.Cue == nil && (!p.HasClip() || p.Origin() == anim.JustPlayed)
}

// awaitsOwnSave reports whether starting a clip now would leave a trace, should the sprite's save yet
// come: a call of the game's function, or a state marked as shown that another variant had passed over.
func awaitsOwnSave(m *machine.Machine, s sprite, drove bool) bool {
	clip := groupOf(m).winner(m.Active(), s)
	return clip != nil && (clip.choose != nil || drove && !m.SlotOf(clip.state).Shown)
}

// addSprites adds the sprites that a machine drives to its checksum.
func addSprites(sum *machine.Sum, m *machine.Machine) {
	if !m.Has(machine.Animates) {
		return
	}
	sc := RuntimeOf(m).scene
	sc.linkLoaded(m)
	for s := range sc.spritesOf(m) {
		if driverOf(s.Player) == m && s.Loaded() {
			machine.AddText(sum, s.AppendState(make([]byte, 0, 256)))
		}
	}
}

func (rt *Runtime) captureSprites(s *Snapshot) {
	s.sprites = s.sprites[:0]
	rt.scene.eachSprite(func(own sprite) {
		rt.scene.checkLink(own)
		s.sprites = append(s.sprites, heldSprite{own.entity, own.kind, *own.Player})
	})
}

func (rt *Runtime) restoreSprites(s *Snapshot, now successors) {
	sc := rt.scene
	sc.eachSprite(func(own sprite) { own.Unlink() })
	for i := range s.sprites {
		held := &s.sprites[i]
		entity := now.entity(held.entity)
		if !sc.world.Valid(entity) || !sc.world.Entry(entity).HasComponent(held.kind) {
			continue
		}
		p := (*anim.Player)(sc.world.Entry(entity).Component(held.kind))
		*p = held.player
		if driverOf(p) == nil {
			continue
		}
		handle := groupOf(driverOf(p)).handle
		switch m := sc.machineOf(entity, handle); {
		case m == nil:
			p.Unlink()
		case s.tables[handle] == standsFor(m).Tables():
			drive(standsFor(m), p)
		default:
			refit(standsFor(m), sprite{Player: p, kind: held.kind, entity: entity})
		}
	}
}
