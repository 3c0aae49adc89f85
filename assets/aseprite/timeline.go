package aseprite

import (
	"fmt"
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
}

const (
	oneSprite = "export each sprite to a sheet of its own (one file on the command line, with --sheet and --data)"
	wholeOnly = "export one sprite, with Frames set to All frames (no --tag or --frame-range), and turn off " +
		"Ignore Empty (--ignore-empty), Split Tags (--split-tags) and Split Layers (--split-layers)"
)

func (e *export) timeline() (timeline, error) {
	if err := e.checkTags(); err != nil {
		return timeline{}, err
	}
	names := make([]frameName, len(e.Frames))
	for i, f := range e.Frames {
		names[i] = parseName(f.Filename)
	}
	if err := e.checkOneSprite(names); err != nil {
		return timeline{}, err
	}
	names, err := e.firstLayer(names)
	if err != nil {
		return timeline{}, err
	}
	t := timeline{moments: count(0, len(names))}
	if len(e.Meta.FrameTags) == 0 && len(e.Meta.Slices) == 0 {
		return t, nil // nothing counts moments
	}
	if split, ok := e.splitTags(names); ok {
		return split, nil
	}
	for _, tag := range e.Meta.FrameTags {
		if *tag.To >= len(names) {
			return t, fmt.Errorf("tag %q is frames %d to %d, out of range for a sheet of %d: %s",
				tag.Name, *tag.From, *tag.To, len(names), wholeOnly)
		}
		t.starts = append(t.starts, *tag.From)
	}
	tagged, err := e.checkTagNames(names)
	if err != nil {
		return t, err
	}
	return t, e.checkNumbers(names, tagged)
}

func (e *export) checkTags() error {
	total := 0
	for _, t := range e.Meta.FrameTags {
		switch {
		case t.From == nil || t.To == nil:
			return fmt.Errorf(`tag %q needs "from" and "to"`, t.Name)
		case *t.From < 0 || *t.To < *t.From || *t.To >= anim.MaxFrames:
			return fmt.Errorf("tag %q is frames %d to %d, which is out of range: %s", t.Name, *t.From, *t.To, wholeOnly)
		}
		if total += t.length(); total > anim.MaxClipFrames {
			return fmt.Errorf("the tags are over the limit of %d frames in all", anim.MaxClipFrames)
		}
	}
	return nil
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
