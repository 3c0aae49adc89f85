package editor

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/chartdoc"
)

// clipField shows the name of a state's clip. Clearing that of its only clip removes the clip.
func clipField(f form[state], i int) {
	hint := ""
	if i < len(f.values[0].Clips) {
		hint = "the state's name"
	}
	name := func(s *state) string {
		if i >= len(s.Clips) {
			return ""
		}
		return s.Clips[i].Name
	}
	if i > 0 {
		f.key += fmt.Sprint("clip", i, "/")
	}
	f.offering(draft.Clips).input("Clip", "The animation that the state plays.", hint, name, func(s *state, text string) error {
		switch {
		case text == "" && len(s.Clips) <= 1:
			s.Clips = nil
		case len(s.Clips) == 0:
			s.Clips = []chartdoc.Clip{{Name: text}}
		default:
			s.Clips[i].Name = text
		}
		return nil
	})
}

func (e *Editor) clipOptions(owner form[state], i int) {
	type clip = chartdoc.Clip
	c := &owner.values[0].Clips[i]
	f := form[clip]{Column: owner.Column, e: e, key: fmt.Sprint(owner.key, "clip", i, "/"), values: []*clip{c}}
	f.apply = func(change func(*clip) error) draft.Command {
		return owner.apply(func(s *state) error { return change(&s.Clips[i]) })
	}
	f.offering(draft.Components).text("Sprite", "The sprite component that plays it.", "the usual one", func(c *clip) *string { return &c.Sprite })
	f.input("Speed", "0 holds the first frame.", "1", speedText, func(c *clip, text string) (err error) {
		c.Speed, err = draft.ParseNumber(text)
		c.Still = text != "" && c.Speed == 0
		return err
	})
	f.input("Blend", "Ticks of cross-fade from the clip before.", "as the sprite says", blendText, func(c *clip, text string) (err error) {
		c.Blend.Set = text != ""
		c.Blend.N, err = draft.ParseWhole(text)
		return err
	})
	e.choice(f.key+"repeat", f.row("Repeat", ""), []string{"As the sheet says", "Loop", "Once"}, int(c.Repeat), func(i int) draft.Command {
		return f.apply(func(c *clip) error { c.Repeat = chartdoc.Repeat(i); return nil })
	})
	f.flags(flag[clip]{"From end", "Starts at the last frame.", func(c *clip) *bool { return &c.FromEnd }},
		flag[clip]{"Travel", "Reaches the clip along the sheet's links.", func(c *clip) *bool { return &c.Travel }})
	f.flags(flag[clip]{"Resume", "Goes on from where it was after a Pop or a history.", func(c *clip) *bool { return &c.Resume }},
		flag[clip]{"By age", "Ties the clip's time to the state's age.", func(c *clip) *bool { return &c.ByAge }})
	f.offering(draft.SheetNames).text("Sheet", "A sheet of the state's own, by the name that the game binds.", "the sprite's", func(c *clip) *string { return &c.Sheet })
	f.offering(draft.Functions).text("Choose", "A function that names the clip when the state is entered.", "none", func(c *clip) *string { return &c.Choose })
	if r := f.Control(); e.u.ButtonLeft(f.key+"remove", &r, ui.Look{Text: "Remove clip"}) {
		e.do(owner.apply(func(s *state) error { s.Clips = slices.Delete(s.Clips, i, i+1); return nil }))
	}
}

// clipSections shows the options of each clip of one state.
func (e *Editor) clipSections(f form[state]) {
	clips := f.values[0].Clips
	for i := range clips {
		f.Heading(fmt.Sprint("Clip ", i+1))
		if i > 0 {
			clipField(f, i)
		}
		e.clipOptions(f, i)
	}
	if r := f.Control(); len(clips) > 0 && e.u.ButtonLeft(f.key+"clip", &r, ui.Look{Text: "Add a clip for another sprite"}) {
		e.do(f.apply(func(s *state) error { s.Clips = append(s.Clips, chartdoc.Clip{}); return nil }))
	}
}

func speedText(c *chartdoc.Clip) string {
	if c.Speed == 0 && !c.Still {
		return ""
	}
	return fmt.Sprint(c.Speed)
}

func blendText(c *chartdoc.Clip) string {
	if !c.Blend.Set {
		return ""
	}
	return strconv.Itoa(c.Blend.N)
}
