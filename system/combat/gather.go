package combat

import (
	"slices"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
)

// boxList is all the boxes of one kind in a frame. An entity's are together, in their sheets' order.
type boxList struct {
	boxes   []component.NamedSlice
	sources []source // for each box
	rects   []rect   // for the broad phase, which shuffles them
}

// source is where a box comes from. It holds only until a handler runs, since those may remove entities.
type source struct {
	entry  *donburi.Entry
	sprite *component.SpriteData // nil for a box of Boxes
}

func (l *boxList) reset() {
	clear(l.sources)
	l.boxes, l.sources, l.rects = l.boxes[:0], l.sources[:0], l.rects[:0]
}

// add appends an entity's boxes of one kind, and reports whether it has any.
func (l *boxList) add(e *donburi.Entry, team Team, components []donburi.IComponentType, kind Kind) bool {
	before := len(l.rects)
	for _, c := range components {
		var sprite *component.SpriteData
		l.boxes, sprite = appendBoxesOf(l.boxes, e, c, kind)
		for i := len(l.sources); i < len(l.boxes); i++ {
			l.sources = append(l.sources, source{e, sprite})
			// A scale of 0 gives an empty box, and a position that is NaN fails this too.
			if b := &l.boxes[i]; b.Min.X < b.Max.X && b.Min.Y < b.Max.Y {
				l.rects = append(l.rects, rect{b.Min.X, b.Min.Y, b.Max.X, b.Max.Y, uint32(i), team})
			}
		}
	}
	return len(l.rects) > before
}

// gather lists the world's boxes, and the landings that still count.
func (s *System) gather(world donburi.World) {
	s.hitboxes.reset()
	s.hurtboxes.reset()
	if s.landings == nil {
		s.landings, s.metas = map[landingKey]int{}, metaCache{}
		s.victims, s.checked = map[donburi.Entity]bool{}, checkedCharts{}
	}
	clear(s.landings)

	for _, archetype := range world.Archetypes() {
		if !slices.Contains(archetype.ComponentTypes(), donburi.IComponentType(Fighter)) {
			continue
		}
		s.components = appendBoxComponents(s.components[:0], archetype.ComponentTypes())
		isChecked := false // one entity answers for all, since they have the same charts
		for _, entity := range archetype.Entities() {
			e := world.Entry(entity)
			isChecked = isChecked || s.checked.check(e)
			s.gatherFighter(e)
		}
	}
}

func (s *System) gatherFighter(e *donburi.Entry) {
	f := Fighter.Get(e)
	s.hurtboxes.add(e, f.Team, s.components, Hurtbox)
	armed := s.hitboxes.add(e, f.Team, s.components, Hitbox)

	f.forget(e, armed)
	if !armed {
		f.armedFor = 0
		return
	}
	f.armedFor++
	for i, l := range f.landings {
		s.landings[landingKey{e.Entity(), l.blow}] = i
	}
}

// appendBoxComponents appends those of an archetype's components that may have boxes.
func appendBoxComponents(dst, all []donburi.IComponentType) []donburi.IComponentType {
	for _, c := range all {
		_, isSprite := c.(*donburi.ComponentType[component.SpriteData])
		if isSprite || c == donburi.IComponentType(Boxes) {
			dst = append(dst, c)
		}
	}
	slices.SortFunc(dst, byID)
	return dst
}

// byID orders components as they were declared. An archetype has them in the order in which its
// first entity got them, which a rollback may change.
func byID(a, b donburi.IComponentType) int { return int(a.Id()) - int(b.Id()) }
