package anim

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// lookUp finds the clip that a name stands for: the name joined to the variant,
// in either order, or else the name alone.
func (s *Sheet) lookUp(name, variant string) (index uint16, ok bool) {
	if variant != "" && name != "" {
		index, ok = s.findJoined(name, variant)
		if ok {
			return index, true
		}
		index, ok = s.findJoined(variant, name)
		if ok {
			return index, true
		}
	}
	return s.find(name)
}

// findJoined looks for a clip whose name is head and then tail, ignoring case
// and separators. Of several it prefers one that has both as words, as they are given,
// so that "hit_1" and "2" find hit_1_2, while "hit" and "12" find hit_12.
func (s *Sheet) findJoined(head, tail string) (index uint16, ok bool) {
	for _, i := range s.byBareName[bareHash(bareHash(hashSeed, head), tail)] {
		c := s.clips[i]
		rest, hasHead := cutBare(c.bareName, head)
		rest, hasTail := cutBare(rest, tail)
		switch {
		case !hasHead || !hasTail || rest != "":
		case hasPrefixFold(c.Name, head) && hasSuffixFold(c.Name, tail) && beginsWord(c.Name, len(head)):
			return i, true
		case !ok:
			index, ok = i, true
		}
	}
	return index, ok
}

// counterpart finds what a clip that was found under one variant is under another.
func (s *Sheet) counterpart(clip, was, variant string) (index uint16, ok bool) {
	name, found := strings.CutSuffix(bare(clip), bare(was))
	if !found {
		name = strings.TrimPrefix(name, bare(was))
	}
	index, ok = s.findJoined(name, "")
	if ok && name != bare(clip) {
		name = s.clips[index].Name
	}
	index, ok = s.lookUp(name, variant)
	if ok {
		return index, true
	}
	return s.find(clip)
}

// HasVariant reports whether a sprite with that variant finds a clip for the name.
func (s *Sheet) HasVariant(name, variant string) bool {
	_, ok := s.lookUp(name, variant)
	return ok
}

// Variants lists what seem to be the variants in which the sheet has a clip.
// Any ending could be one, so it counts only those that are a direction or are
// set off as a word: "walk" has "Left" in walkLeft, but "wal" has no "kLeft".
func (s *Sheet) Variants(name string) (variants []string) {
	want := bare(name)
	for _, c := range s.clips {
		if !strings.HasPrefix(c.bareName, want) && !strings.HasSuffix(c.bareName, want) {
			continue
		}
		for i := range c.Name {
			head, tail := c.Name[:i], c.Name[i:]
			variant := tail
			if bare(head) != want {
				variant, head = head, tail
			}
			if bare(head) == want && bare(variant) != "" && (beginsWord(c.Name, i) || isDirection(bare(variant))) {
				variants = append(variants, strings.TrimFunc(variant, isSeparator))
				break
			}
		}
	}
	return variants
}

// beginsWord reports whether a reader would see a new word at byte i of a name.
func beginsWord(name string, i int) bool {
	before, _ := utf8.DecodeLastRuneInString(name[:i])
	at, size := utf8.DecodeRuneInString(name[i:])
	after, _ := utf8.DecodeRuneInString(name[i+size:])
	return isSeparator(before) || isSeparator(at) || unicode.IsLetter(before) != unicode.IsLetter(at) ||
		unicode.IsUpper(at) && (unicode.IsLower(before) || unicode.IsLower(after))
}

func isDirection(word string) bool {
	return slices.Contains([]string{
		"up", "down", "left", "right", "upleft", "upright", "downleft", "downright", "front", "back", "side",
		"north", "south", "east", "west", "northeast", "northwest", "southeast", "southwest",
	}, word)
}
