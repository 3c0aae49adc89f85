package draft

import (
	"errors"
	"slices"

	"github.com/stance/stance/internal/chartdoc"
)

// SetSequence makes the children of s follow one another, or stop doing so. A sequence names no start, so that
// it begins at whichever step is first.
func SetSequence(s *chartdoc.State, on bool) error {
	switch {
	case s.Sequence == on:
	case on && s.Kind != chartdoc.Plain:
		return errors.New("a parallel or a history cannot be a sequence")
	case on:
		s.Start = ""
	case s.Start == "" && s.Kind == chartdoc.Plain:
		s.Start = firstOrdinary(s.States)
	}
	s.Sequence = on
	return nil
}

// SwapSteps makes two steps of a sequence change places.
func SwapSteps(id string, i, j int) Command {
	return withState(id, func(_ *Tree, s *chartdoc.State) error {
		steps := s.Steps()
		a, b := slices.Index(s.States, steps[i]), slices.Index(s.States, steps[j])
		s.States[a], s.States[b] = s.States[b], s.States[a]
		return nil
	})
}
