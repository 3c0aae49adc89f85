package aseprite

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// checkTagNames refuses a frame that is named after a tag that it is not in. It
// reports whether frames are named after tags at all.
func (e *export) checkTagNames(names []frameName) (bool, error) {
	atHome := make([]bool, len(names))
	tags := map[string]bool{}
	for _, t := range e.Meta.FrameTags {
		tags[t.Name] = true
		for i := *t.From; i <= *t.To; i++ {
			atHome[i] = atHome[i] || strings.Contains(names[i].text, t.Name)
		}
	}
	// A name that every frame has is the sprite's title.
	for word := range phrases(names[0].stem) {
		if tags[word] && allContain(names, word) {
			delete(tags, word)
		}
	}
	tagged := false
	for i, name := range names {
		for word := range phrases(name.stem) {
			if tags[word] && !atHome[i] {
				return false, fmt.Errorf("frame %d is named %q, but is not in tag %q, so frames are missing or the sheet has several sprites: %s",
					i, name.text, word, wholeOnly)
			}
			tagged = tagged || tags[word]
		}
	}
	return tagged, nil
}

// checkNumbers refuses gaps and fresh starts in the frames' numbers. Frames that
// are named after tags may be numbered within them.
func (e *export) checkNumbers(names []frameName, tagged bool) error {
	first := names[0]
	if slices.ContainsFunc(names, func(n frameName) bool { return n.number < 0 }) ||
		!slices.ContainsFunc(names, func(n frameName) bool { return n.text != first.text }) ||
		first.number > 1 && !first.standard {
		return nil // the numbers, if any, count something else
	}
	if shuffled(names) && !tagged {
		return errors.New("the frames are out of order, as after a tool has sorted the JSON's keys: export again, or with JSON Data set to Array (--format json-array)")
	}
	tags := e.Meta.FrameTags
	countsFromOne := !first.standard || len(tags) == 0 || slices.ContainsFunc(tags, func(t tag) bool { return *t.To == len(names)-1 })
	if first.number > 1 || first.number == 1 && !countsFromOne {
		return fmt.Errorf("the first frame is %q, so earlier ones are missing: %s", first.text, wholeOnly)
	}
	for i := 1; i < len(names); i++ {
		a, b := names[i-1], names[i]
		switch {
		case b.number == a.number+1:
		case b.stem == a.stem && b.number > a.number && (!tagged || b.separated):
			return fmt.Errorf("frames are missing between %q and %q: turn off Ignore Empty (--ignore-empty)", a.text, b.text)
		case !tagged && e.Meta.countsMoments():
			return fmt.Errorf("frame numbers start again at %q, so the sheet is split or has several sprites: %s", b.text, wholeOnly)
		}
	}
	return nil
}

// shuffled reports whether the numbers would run on without a gap if they were
// sorted, and are not.
func shuffled(names []frameName) bool {
	numbers := make([]int, len(names))
	for i, name := range names {
		numbers[i] = name.number
	}
	sorted := slices.Sorted(slices.Values(numbers))
	return !slices.Equal(numbers, sorted) && slices.Equal(sorted, count(sorted[0], len(sorted)))
}

func (e *export) checkOneSprite(names []frameName) error {
	first, known := e.Frames[0], e.knownNames()
	title := without(names[0].title, known)
	for i, f := range e.Frames {
		if f.SourceSize != first.SourceSize {
			return fmt.Errorf("the sheet has several sprites (%q is %d×%d and %q is %d×%d): %s, and turn off Split Slices (--split-slices)",
				first.Filename, first.SourceSize.W, first.SourceSize.H, f.Filename, f.SourceSize.W, f.SourceSize.H, oneSprite)
		}
		if names[0].standard && names[i].standard && names[i].title != names[0].title && without(names[i].title, known) != title {
			return fmt.Errorf("the sheet has several sprites (%q and %q): %s", names[0].title, names[i].title, oneSprite)
		}
	}
	return nil
}

// knownNames are those of tags and layers, which a custom name format such as
// "{title} {tag} {frame}.{extension}" puts into what looks like the title.
func (e *export) knownNames() map[string]bool {
	known := map[string]bool{}
	for _, t := range e.Meta.FrameTags {
		known[t.Name] = true
	}
	for _, l := range e.Meta.Layers {
		known[l.Name] = true
	}
	return known
}
