package chart

import (
	"fmt"
	"hash/fnv"
	"maps"
	"reflect"
	"slices"

	"github.com/stance/stance/internal/anim"
)

// declareStates numbers the states and gives them slots. It fails past a limit.
func (c *compiler) declareStates() bool {
	count, deep := measure(c.Spec.Root, 0)
	switch {
	case deep != nil:
		c.problems = append(c.problems, Problem{State: deep, Where: "state " + deep.Name,
			Text: fmt.Sprintf("it is nested past the limit of depth %d; flatten the chart", MaxDepth)})
	case count-1 > MaxStates:
		c.fail(nil, "%d states, and the limit is %d; split the chart", count-1, MaxStates)
	default:
		c.ByIndex = make([]*State, 1, count+1)
		c.bySpec = make(map[*StateSpec]*State, count)
		c.conditions = map[*State]map[string]int{}
		c.Root = c.declare(c.Spec.Root, nil, RootSlot)
	}
	return c.Root != nil
}

// measure counts a tree of states, or returns one that is too deep.
func measure(spec *StateSpec, depth int) (count int, deep *StateSpec) {
	if depth > MaxDepth {
		return 0, spec
	}
	for _, child := range spec.Children {
		n, deep := measure(child, depth+1)
		if deep != nil {
			return 0, deep
		}
		count += n
	}
	return count + 1, nil
}

func (c *compiler) declare(spec *StateSpec, parent *State, slot uint16) *State {
	s := &State{
		Index: uint16(len(c.ByIndex)), Slot: slot, End: slot + 1, Kind: spec.Kind, Final: spec.End,
		Sequence: spec.Sequence, Meta: maps.Clone(spec.Meta),
		Handlers: spec.clone(), Parent: parent, Spec: spec, Tags: slices.Clone(spec.Tags),
		Payloads: slices.Clone(spec.Payloads), Owns: slices.Clone(spec.Owns), Clips: slices.Clone(spec.Clips),
	}
	c.ByIndex, c.bySpec[spec] = append(c.ByIndex, s), s
	if parent != nil {
		s.name, s.path, s.id = spec.Name, spec.Name, spec.ID
		if parent.Parent != nil {
			s.path = parent.path + "/" + s.name
		}
		if s.id == "" {
			s.id = s.path
		}
	}
	for _, childSpec := range spec.Children {
		next := slot + 1
		if s.Kind == Parallel {
			next = s.End
		}
		child := c.declare(childSpec, s, next)
		if child.Kind.IsHistory() {
			s.Histories = append(s.Histories, child)
			continue
		}
		s.Children = append(s.Children, child)
		s.End = max(s.End, child.End)
		s.HasFinal = s.HasFinal || child.Final
	}
	s.last = uint16(len(c.ByIndex) - 1)
	return s
}

// nameStates fills the table of names so that an id wins over a path, and a path over a name.
func (c *compiler) nameStates() {
	states := c.States()[1:]
	c.namesakes = make(map[string][]*State, len(states))
	for _, s := range states {
		c.namesakes[s.name] = append(c.namesakes[s.name], s)
		if len(c.namesakes[s.name]) > 1 {
			c.setName(s.name, nil)
		} else {
			c.setName(s.name, s)
		}
	}
	paths, ids := make(map[string]bool, len(states)), make(map[string]*State, len(states))
	for _, s := range states {
		switch other := ids[s.id]; {
		case s.name == "":
			c.fail(s.Spec, "a state of %s has no name; give it one", s.Parent)
		case paths[s.path]:
			c.fail(s.Spec, "it is declared twice").advise("rename one, or keep the first call's result and reuse it", "rename one")
		case other != nil:
			c.fail(s.Spec, "its id %q is also that of %s", s.id, other).advise("give one of them another ID", "give one of them another id")
		}
		paths[s.path], ids[s.id] = true, s
		c.setName(s.path, s)
	}
	for _, s := range states {
		c.setName(s.id, s)
	}
}

func (c *compiler) hashShape() {
	for _, s := range c.States()[1:] {
		h := fnv.New64a()
		_, _ = fmt.Fprintf(h, "%q %q %d", s.id, s.Parent.id, s.Kind)
		c.Shape += h.Sum64() // A sum stays the same when states are reordered.
	}
}

func (c *compiler) setName(name string, s *State) {
	number := c.stateNames.add(name)
	if number == len(c.named) {
		c.named = append(c.named, nil)
	}
	c.named[number] = s
}

func (c *compiler) completeState(s *State) {
	c.resolveStart(s)
	c.declareConditions(s)
	c.checkState(s)
	if s.Parent != nil {
		s.OnEntered = append(s.OnEntered, s.Parent.OnChildEntered...)
		s.OnExited = append(s.OnExited, s.Parent.OnChildExited...)
	}
	if s.Update != nil {
		s.Needs |= Updates
	}
	if s.Pending != nil {
		s.Needs |= FollowsDelays
	}
	if ticks := s.Spec.LockFor; ticks > 0 {
		s.LockFor, s.LockName = uint32(ticks), fmt.Sprintf("LockFor(%d)", ticks)
	}
	for _, owned := range s.Owns {
		if !slices.Contains(c.Owned, owned) {
			c.Owned = append(c.Owned, owned)
		}
	}
	c.Branches = c.Branches || s.Kind == Parallel
	c.Guarded = c.Guarded || s.LockFor > 0 || s.Guards != nil || s.EnterGuards != nil
	c.GuardsEntries = c.GuardsEntries || s.EnterGuards != nil
	c.ChoosesClips = c.ChoosesClips || slices.ContainsFunc(s.Clips, func(clip Clip) bool { return clip.Choose != nil })
	c.HearsEvents = c.HearsEvents || s.Event != nil
	c.HearsFrames = c.HearsFrames || s.Input != nil || s.UnhandledInput != nil || s.Draw != nil
}

func (c *compiler) resolveStart(s *State) {
	holder, start := s, c.bySpec[s.Spec.Start]
	if s.Kind.IsHistory() {
		holder = s.Parent
	}
	failInside := func(format string, args ...any) {
		c.fail(s.Spec, format, args...).of("start").
			advise("call StartAt with a state inside %s", `set "start" to the id of a state inside %s`, holder)
	}
	switch {
	case s.Spec.Start == nil && s.Kind.IsHistory():
		failInside("a history needs a default")
	case s.Spec.Start == nil:
		if s.Kind == Plain && !s.IsLeaf() {
			s.Start = s.Children[0]
		}
	case start == nil:
		failInside("it starts at %q of another chart", s.Spec.Start.Name)
	case s.Kind == Parallel:
		c.fail(s.Spec, "a parallel starts all its regions").of("start").
			advise("call StartAt on the region instead", `set "start" on the region instead`)
	case !holder.Contains(start):
		failInside("it starts at %s", start)
	case s.Kind.IsHistory() && start.Kind.IsHistory() && start.Parent == holder:
		c.fail(s.Spec, "it defaults to the history %s beside it", start).of("start").
			advise("call StartAt with a state", `set "start" to the id of a state`)
	default:
		s.Start = start
	}
}

func (c *compiler) checkState(s *State) {
	spec := s.Spec
	if s.Parent == nil && s.IsLeaf() {
		c.fail(nil, "it has no states").advise("add one with State", "add one")
	}
	if s.Final && (s.Parent == nil || !s.IsLeaf()) {
		c.fail(spec, "only a leaf can be an End; mark one of its children").of("end")
	}
	if s.Sequence && (s.Kind != Plain || s.IsLeaf()) {
		c.fail(spec, "a sequence needs children that are active one at a time; add states to it").of("sequence")
	}
	if spec.LockFor < 0 || spec.LockFor > MaxTicks {
		c.fail(spec, "it is locked for %d ticks", spec.LockFor).of("lockFor").
			advise("give LockFor a number from 0 to %d", `give "lockFor" a number from 0 to %d`, MaxTicks)
	}
	acts := spec.Children != nil || spec.Clips != nil || spec.Owns != nil || spec.End || spec.LockFor != 0
	if s.Kind.IsHistory() && (acts || !reflect.ValueOf(spec.Handlers).IsZero()) {
		c.fail(spec, "a history is never active; move its children, handlers, clips and locks to a state")
	}
	for _, clip := range s.Clips {
		err := clip.Options.Check()
		if err != nil {
			c.fail(spec, "clip %q: %v", clip.Name, err).of("clip")
		}
		if sprite := clip.Options.Sprite; sprite != nil && !IsSprite(sprite) {
			c.fail(spec, "clip %q: component %s is no sprite; make it from SpriteData", clip.Name, sprite.Name()).of("clip")
		}
	}
}

// IsSprite reports whether a component's value begins with a player.
func IsSprite(c Component) bool {
	t := c.Typ()
	return t != nil && t.Kind() == reflect.Struct && t.NumField() > 0 && t.Field(0).Type == reflect.TypeFor[anim.Player]()
}
