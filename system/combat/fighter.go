package combat

import (
	"slices"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
)

// Fighter is on each entity that can hit or be hit, be it a hero, a bullet or a crate.
var Fighter = donburi.NewComponentType[FighterData]().SetName("combat.Fighter")

// Team says whose side an entity is on. By default those of one team cannot hit each other,
// while 0 is no team and can hit, and be hit by, all. See [System.Hostile].
type Team int

// FighterData is an entity's part in combat. The zero value is on no team.
type FighterData struct {
	// Team is its side.
	Team Team
	// Owner is who threw or holds it, or else the null entity. It neither hits nor is hit by its
	// owner, or anything else of that owner's.
	Owner donburi.Entity
	// Hitstop and Rehit stand in for [MetaHitstop] and [MetaRehit], where the attacking state
	// lacks those or there is no machine.
	Hitstop, Rehit int

	landings []landing // oldest first
	armedFor int       // frames for which it has had a hitbox and no state: its age as an attacker
}

// landing records that one entry of a state has hit a victim.
type landing struct {
	blow
	Age int // of the state, when it last hit that victim
}

// entryMark is set by Machine.FirstTime on a state that has landed a blow. The machine drops it when the
// state exits, so a state that is active and lacks it has been entered again since.
const entryMark = "combat"

// blow tells an attacker's landings apart. Chart and State are "" for an attacker with no state.
type blow struct {
	Chart, State string
	Victim       donburi.Entity
}

// OwnedBy returns the data for a projectile or a weapon: it is on its owner's team, and stays
// there if the owner goes. What a projectile throws in turn has the same owner.
// It panics if the owner has no [Fighter].
func OwnedBy(owner *donburi.Entry) FighterData {
	if !owner.HasComponent(Fighter) {
		panic("stance: combat: OwnedBy needs an owner that has the component combat.Fighter")
	}
	return FighterData{Team: Fighter.Get(owner).Team, Owner: answerable(owner)}
}

// answerable returns an entity's owner, or else the entity. An owner that is gone counts as none,
// because a rollback does not keep apart two references to entities that are gone.
func answerable(e *donburi.Entry) donburi.Entity {
	if owner := Fighter.Get(e).Owner; e.World.Valid(owner) {
		return owner
	}
	return e.Entity()
}

// Rearm forgets whom the entity has hit, so that the blow under way can land on them again.
// Call it on a frame event, for a move whose hits are not evenly spaced.
func (f *FighterData) Rearm() { f.landings = f.landings[:0] }

// HasLanded reports whether a state that is active has hit someone since it was entered, blocked
// or not. As the condition of an edge it makes a cancel that a whiff cannot take.
func HasLanded(m *component.Machine) bool {
	e := m.Entry()
	if e == nil || !e.HasComponent(Fighter) {
		return false
	}
	landings := Fighter.Get(e).landings
	for i := len(landings) - 1; i >= 0; i-- {
		if landings[i].isCurrent(m) {
			return true
		}
	}
	return false
}

// forget drops the landings that can no longer keep a blow from landing.
func (f *FighterData) forget(e *donburi.Entry, armed bool) {
	for i := 0; i < len(f.landings); {
		l := f.landings[i]
		if l.lasts(e, armed) {
			i++
			continue
		}
		// Asking has set the mark anew, so the state's other landings must go with this one.
		f.landings = slices.DeleteFunc(f.landings, func(other landing) bool {
			return other.Chart == l.Chart && other.State == l.State
		})
	}

	kept := f.landings[:0]
	for i, l := range f.landings {
		// The latest outlives its victim, so that HasLanded holds after a blow that kills.
		if i == len(f.landings)-1 || e.World.Valid(l.Victim) {
			kept = append(kept, l)
		}
	}
	f.landings = kept
}

// lasts reports whether the blow is still under way. One of no state lasts as long as its hitboxes.
func (l *landing) lasts(e *donburi.Entry, armed bool) bool {
	if l.State == "" {
		return armed
	}
	for m := range machines(e) {
		if l.isCurrent(m) {
			return !m.FirstTime(l.State, entryMark)
		}
	}
	return false
}

// isCurrent reports whether the machine is in the state that landed the blow, and that is no younger than it was.
func (l *landing) isCurrent(m *component.Machine) bool {
	return m.Chart().Name() == l.Chart && m.In(l.State) && m.AgeOf(l.State) >= l.Age
}
