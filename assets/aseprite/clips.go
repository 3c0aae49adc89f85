package aseprite

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/anim"
)

// span is a tag once it is understood.
type span struct {
	from, to          int // moments, both included
	reverse, pingPong bool
	repeat            int
}

func (s span) length() int { return s.to - s.from + 1 }

func (t tag) length() int { return *t.To - *t.From + 1 }

func (t tag) span() (span, error) {
	s := span{from: *t.From, to: *t.To}
	switch strings.ToLower(t.Direction) {
	case "", "forward":
	case "reverse":
		s.reverse = true
	case "pingpong":
		s.pingPong = true
	case "pingpong_reverse":
		s.pingPong, s.reverse = true, true
	default:
		return s, fmt.Errorf("direction %q is not forward, reverse, pingpong or pingpong_reverse", t.Direction)
	}
	if t.Repeat != "" {
		repeat, err := strconv.ParseUint(string(t.Repeat), 10, 16)
		if err != nil {
			return s, fmt.Errorf("repeat %s is not a whole number from 0 to %d", t.Repeat, anim.MaxRepeat)
		}
		s.repeat = int(repeat)
	}
	return s, nil
}

func (m *meta) addClips(sheet *component.Sheet, t timeline) error {
	counted := m.countedTags()
	taken := map[string]bool{"": true}
	for i, tag := range m.FrameTags {
		if taken[tag.Name] {
			continue
		}
		taken[tag.Name] = true
		s, err := tag.span()
		if err != nil {
			return fmt.Errorf("tag %q: %w", tag.Name, err)
		}
		frames := counted.appendPass(nil, s, s.reverse)
		if len(frames) > anim.MaxFrames {
			return fmt.Errorf("tag %q: with the repeats of the tags in it, it is over the limit of %d frames", tag.Name, anim.MaxFrames)
		}
		// A clip lists its frames forwards, whichever way it plays them.
		if s.reverse {
			slices.Reverse(frames)
		}
		for place := range frames {
			frames[place] += t.starts[i] - s.from
		}
		err = sheet.AddClip(component.Clip{Name: tag.Name, Frames: frames, Reverse: s.reverse, PingPong: s.pingPong, Repeat: s.repeat})
		if err != nil {
			return err
		}
	}
	return nil
}

// countedTags has the tags with a repeat count, which play in their own way
// inside a longer tag. One with no count is only a name for some of its frames,
// as all were before Aseprite 1.3.
//
// They are kept by the place where a pass meets them, the longest first.
type countedTags map[entrance][]span

type entrance struct {
	moment    int
	backwards bool
}

func (m *meta) countedTags() countedTags {
	counted := countedTags{}
	for _, t := range m.FrameTags {
		// A tag that cannot be read is reported when it becomes a clip.
		s, err := t.span()
		if err != nil || s.repeat == 0 {
			continue
		}
		for _, at := range []entrance{{s.from, false}, {s.to, true}} {
			counted[at] = append(counted[at], s)
		}
	}
	for _, spans := range counted {
		slices.SortStableFunc(spans, func(a, b span) int { return cmp.Compare(b.length(), a.length()) })
	}
	return counted
}

// appendPass appends the moments of one way through a tag. It gives up soon after
// there are more than a clip can have.
func (c countedTags) appendPass(moments []int, outer span, backwards bool) []int {
	for done := 0; done < outer.length() && len(moments) <= anim.MaxFrames; {
		at := entrance{outer.from + done, backwards}
		if backwards {
			at.moment = outer.to - done
		}
		room := min(outer.length()-done, outer.length()-1)
		spans := c[at]
		fitting := sort.Search(len(spans), func(i int) bool { return spans[i].length() <= room })
		if fitting == len(spans) {
			moments = append(moments, at.moment)
			done++
			continue
		}
		moments = c.appendRepeats(moments, spans[fitting], backwards)
		done += spans[fitting].length()
	}
	return moments
}

// appendRepeats appends all the passes of an inner tag. Its direction counts from
// that of the pass around it.
func (c countedTags) appendRepeats(moments []int, inner span, backwards bool) []int {
	backwards = backwards != inner.reverse
	bounces := inner.pingPong && inner.length() > 1
	for pass := 0; pass < inner.repeat && len(moments) <= anim.MaxFrames; pass++ {
		start := len(moments)
		moments = c.appendPass(moments, inner, backwards)
		if !bounces {
			continue
		}
		// The frame at which it turns round shows once.
		if pass > 0 && moments[start] == moments[start-1] {
			moments = slices.Delete(moments, start, start+1)
		}
		backwards = !backwards
	}
	return moments
}
