package engine

import (
	"fmt"
	"hash/fnv"
	"reflect"
	"slices"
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
		c.states = make([]State, 1, count+1)
		c.bySpec = make(map[*StateSpec]*State, count)
		c.conditions = map[*State]map[string]func(*Machine) bool{}
		c.Root = c.declare(c.Spec.Root, nil, 0)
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
	c.states = append(c.states, State{
		index: uint16(len(c.states)), slot: slot, end: slot + 1, kind: spec.Kind, final: spec.End,
		handlers: spec.clone(), parent: parent, spec: spec, tags: slices.Clone(spec.Tags),
		payloads: slices.Clone(spec.Payloads), owns: slices.Clone(spec.Owns), clips: slices.Clone(spec.Clips),
	})
	s := &c.states[len(c.states)-1]
	c.bySpec[spec] = s
	if parent != nil {
		s.name, s.path, s.id = spec.Name, spec.Name, spec.ID
		if parent.parent != nil {
			s.path = parent.path + "/" + s.name
		}
		if s.id == "" {
			s.id = s.path
		}
	}
	for _, childSpec := range spec.Children {
		next := slot + 1
		if s.kind == Parallel {
			next = s.end
		}
		child := c.declare(childSpec, s, next)
		if child.kind.IsHistory() {
			s.histories = append(s.histories, child)
			continue
		}
		s.children = append(s.children, child)
		s.end = max(s.end, child.end)
		s.hasFinal = s.hasFinal || child.final
	}
	s.last = uint16(len(c.states) - 1)
	return s
}

// nameStates fills the table of names so that an id wins over a path, and a path over a name.
func (c *compiler) nameStates() {
	states := c.States()[1:]
	c.names = make(map[string]*State, len(states))
	for _, s := range states {
		if _, shared := c.names[s.name]; shared {
			c.names[s.name] = nil
		} else {
			c.names[s.name] = s
		}
	}
	paths, ids := make(map[string]bool, len(states)), make(map[string]*State, len(states))
	for _, s := range states {
		switch other := ids[s.id]; {
		case s.name == "":
			c.fail(s.spec, "a state of %s has no name; give it one", s.parent)
		case paths[s.path]:
			c.fail(s.spec, "it is declared twice; rename one, or keep the first call's result and reuse it")
		case other != nil:
			c.fail(s.spec, "its id %q is also that of %s; give one of them another ID", s.id, other)
		}
		paths[s.path], ids[s.id], c.names[s.path] = true, s, s
	}
	for _, s := range states {
		c.names[s.id] = s
		h := fnv.New64a()
		_, _ = fmt.Fprintf(h, "%q %q %d", s.id, s.parent.id, s.kind)
		c.shape += h.Sum64()
	}
}

func (c *compiler) completeState(s *State) {
	c.resolveStart(s)
	c.declareConditions(s)
	c.checkState(s)
	h := &s.handlers
	if s.parent != nil {
		h.OnEntered = append(h.OnEntered, s.parent.handlers.OnChildEntered...)
		h.OnExited = append(h.OnExited, s.parent.handlers.OnChildExited...)
	}
	if h.Update != nil {
		s.needs |= updates
	}
	if h.Pending != nil {
		s.needs |= reportsDelays
	}
	if ticks := s.spec.LockFor; ticks > 0 {
		s.lockFor, s.lockName = uint32(ticks), fmt.Sprintf("LockFor(%d)", ticks)
	}
	for _, owned := range s.owns {
		if !slices.Contains(c.owned, owned) {
			c.owned = append(c.owned, owned)
		}
	}
	for i := range s.clips {
		if options := &s.clips[i].Options; options.Sprite == nil {
			options.Sprite = c.sprite
		}
	}
	c.branches = c.branches || s.kind == Parallel
	c.remembers = c.remembers || s.kind.IsHistory()
	c.guarded = c.guarded || s.lockFor > 0 || h.Guards != nil
	c.hearsEvents = c.hearsEvents || h.Event != nil
	c.hearsFrames = c.hearsFrames || h.Input != nil || h.UnhandledInput != nil || h.Draw != nil
}

func (c *compiler) resolveStart(s *State) {
	within, start := s, c.bySpec[s.spec.Start]
	if s.kind.IsHistory() {
		within = s.parent
	}
	switch {
	case s.spec.Start == nil && s.kind.IsHistory():
		c.fail(s.spec, "a history needs a default; call StartAt with a state inside %s", within)
	case s.spec.Start == nil:
		if s.kind == Plain && !s.isLeaf() {
			s.start = s.children[0]
		}
	case start == nil:
		c.fail(s.spec, "it starts at %q of another chart; call StartAt with a state inside %s", s.spec.Start.Name, within)
	case s.kind == Parallel:
		c.fail(s.spec, "a parallel starts all its regions; call StartAt on the region instead")
	case !within.Contains(start):
		c.fail(s.spec, "it starts at %s; call StartAt with a state inside %s", start, within)
	case s.kind.IsHistory() && start.kind.IsHistory() && start.parent == within:
		c.fail(s.spec, "it defaults to the history %s beside it; call StartAt with a state", start)
	default:
		s.start = start
	}
}

func (c *compiler) checkState(s *State) {
	spec := s.spec
	if s.parent == nil && s.isLeaf() {
		c.fail(nil, "it has no states; add one with State")
	}
	if s.final && (s.parent == nil || !s.isLeaf()) {
		c.fail(spec, "only a leaf can be an End; mark one of its children")
	}
	if spec.LockFor < 0 || spec.LockFor > MaxTicks {
		c.fail(spec, "it is locked for %d ticks; give LockFor a number from 0 to %d", spec.LockFor, MaxTicks)
	}
	acts := spec.Children != nil || spec.Clips != nil || spec.Owns != nil || spec.End || spec.LockFor != 0
	if s.kind.IsHistory() && (acts || !reflect.ValueOf(spec.Handlers).IsZero()) {
		c.fail(spec, "a history is never active; move its children, handlers, clips and locks to a state")
	}
	for _, clip := range s.clips {
		if err := clip.Options.Check(); err != nil {
			c.fail(spec, "clip %q: %v", clip.Name, err)
		}
		if sprite := clip.Options.Sprite; sprite != nil && !isSprite(sprite) {
			c.fail(spec, "clip %q: component %s is no sprite; make it from SpriteData", clip.Name, sprite.Name())
		}
	}
}
