package chart

import "slices"

// hasAtEnd reports whether one of the state's own edges waits for it to be done.
func (s *State) hasAtEnd() bool {
	return slices.ContainsFunc(s.Edges, func(e *Edge) bool { return e.AtEnd })
}

// noteAwaited must have been called for the state's parent.
func (s *State) noteAwaited() {
	isRegion := s.Parent != nil && s.Parent.Kind == Parallel
	isLastStep := s.Parent != nil && s.Parent.Sequence && s.Parent.LastChild() == s
	s.Awaited = s.hasAtEnd() || (isRegion && !s.Final || isLastStep) && s.Parent.Awaited
	endsByChildren := s.HasFinal || s.Sequence || s.Kind == Parallel && !s.IsLeaf()
	s.TakesPlayed = s.Awaited && s.DoneWhen == nil && !endsByChildren
}

// NothingToAwait is the advice for a compound that is done at once, while its children play clips.
const NothingToAwait = "AtEnd does not wait for its children's clips, so it is done at once; lead the last child to one that is marked End"

// warnOfEndlessCompound knows no sheet, so a child that waits for its own end counts as one with a clip.
func (c *compiler) warnOfEndlessCompound(s *State) {
	if !s.TakesPlayed || s.Clips != nil {
		return
	}
	playsClip := func(child *State) bool { return child.Clips != nil || child.TakesPlayed }
	if slices.ContainsFunc(c.ByIndex[s.Index+1:int(s.last)+1], playsClip) {
		c.warning(s.Spec, nil, NothingToAwait)
	}
}
