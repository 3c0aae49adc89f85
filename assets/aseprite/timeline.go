package aseprite

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stance/stance/internal/anim"
)

// timeline ties the file's frames to the sprite's own frame numbers, called
// moments here, which are what tags, slices and cels count. The two are the same
// only for one whole sprite, and the file does not say how it was exported, so
// the evidence is its frames' sizes and names.
type timeline struct {
	moments   []int // of each frame of one layer
	starts    []int // each tag's first frame
	reordered bool
	layers    []splitLayer // of an export; just one unless they were split
}

const (
	oneSprite = "export each sprite to a sheet of its own (one file on the command line, with --sheet and --data)"
	wholeOnly = "export one sprite, with Frames set to All frames (no --tag or --frame-range), and turn off " +
		"Ignore Empty (--ignore-empty), Split Tags (--split-tags) and Split Layers (--split-layers)"
)

// wholeTimeline is that of a sprite with all its frames, in order.
func (m *meta) wholeTimeline(frames int) timeline {
	t := timeline{moments: count(0, frames)}
	for _, tag := range m.FrameTags {
		t.starts = append(t.starts, *tag.From)
	}
	return t
}

// count returns n numbers in a row.
func count(first, n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = first + i
	}
	return numbers
}

func (e *export) timeline() (timeline, error) {
	if err := e.Meta.checkTags(); err != nil {
		return timeline{}, err
	}
	names := e.frameNames()
	if err := e.checkOneSprite(names); err != nil {
		return timeline{}, err
	}
	layers, names, err := e.splitLayers(names)
	if err != nil {
		return timeline{}, err
	}
	t, err := e.timelineOf(names)
	t.layers = layers
	return t, err
}

// timelineOf takes the names of one layer's frames.
func (e *export) timelineOf(names []frameName) (timeline, error) {
	t := e.Meta.wholeTimeline(len(names))
	if !e.Meta.countsMoments() {
		// Names that differ in more than their numbers come from tags that are not listed.
		tagged := slices.ContainsFunc(names, func(n frameName) bool { return n.stem != names[0].stem })
		return t, e.checkNumbers(names, tagged)
	}
	if split, ok := e.splitTags(names); ok {
		return split, nil
	}
	for _, tag := range e.Meta.FrameTags {
		if *tag.To >= len(names) {
			return t, fmt.Errorf("tag %q is frames %d to %d, out of range for a sheet of %d: %s",
				tag.Name, *tag.From, *tag.To, len(names), wholeOnly)
		}
	}
	tagged, err := e.checkTagNames(names)
	if err != nil {
		return t, err
	}
	return t, e.checkNumbers(names, tagged)
}

// countsMoments reports whether anything would be misplaced by frames that are
// not the sprite's own, in order.
func (m *meta) countsMoments() bool { return len(m.FrameTags) > 0 || len(m.Slices) > 0 }

func (m *meta) checkTags() error {
	total := 0
	for _, t := range m.FrameTags {
		switch {
		case t.From == nil || t.To == nil:
			return fmt.Errorf(`tag %q needs "from" and "to"`, t.Name)
		case *t.From < 0 || *t.To < *t.From || *t.To >= anim.MaxFrames:
			return fmt.Errorf("tag %q is frames %d to %d, which is out of range: %s", t.Name, *t.From, *t.To, wholeOnly)
		}
		total += t.length()
		if total > anim.MaxClipFrames {
			return fmt.Errorf("the tags are over the limit of %d frames in all", anim.MaxClipFrames)
		}
	}
	return nil
}

// splitTags reads frames that are laid out tag after tag.
func (e *export) splitTags(names []frameName) (timeline, bool) {
	t := timeline{reordered: true}
	seen := map[string]bool{}
	for _, tag := range e.Meta.FrameTags {
		if names[0].tag == "" && allContain([]frameName{names[0], names[len(names)-1]}, tag.Name) {
			return t, false // the name is part of the sprite's title
		}
		start := len(t.moments)
		if start+tag.length() > len(names) {
			return t, false
		}
		for _, name := range names[start : start+tag.length()] {
			// Several sprites look the same under a custom name format. Their clips
			// are right too, unless they share names or have slices.
			custom := name.tag == "" && !seen[tag.Name] && len(e.Meta.Slices) == 0 && strings.Contains(name.text, tag.Name)
			if tag.Name == "" || name.tag != tag.Name && !custom {
				return t, false
			}
		}
		seen[tag.Name] = true
		t.starts = append(t.starts, start)
		t.moments = append(t.moments, count(*tag.From, tag.length())...)
	}
	return t, len(t.moments) == len(names)
}
