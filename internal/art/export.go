package main

import (
	"fmt"
	"image"
	"strings"
)

// sprite is what one Aseprite file would hold. Its pivot is the origin.
type sprite struct {
	name   string
	canvas image.Rectangle
	clips  []clip
}

type clip struct {
	name   string
	loop   bool
	frames []frame
}

type frame struct {
	picture         picture
	ticks           int
	hitbox, hurtbox image.Rectangle
	limb            image.Rectangle // a second hurtbox, on an arm or leg that is stretched out
	event           string
}

// withVariant adds a copy of each clip, named clip_variant, with inks swapped as by recoloured.
func (s sprite) withVariant(variant, pairs string) sprite {
	for _, c := range s.clips {
		twin := clip{name: c.name + "_" + variant, loop: c.loop}
		for _, f := range c.frames {
			f.picture = f.picture.recoloured(pairs)
			twin.frames = append(twin.frames, f)
		}
		s.clips = append(s.clips, twin)
	}
	return s
}

const sheetWidth = 256

// export trims the frames and packs them in rows, and describes them as Aseprite would.
func (s sprite) export() (image.Image, string) {
	var all []frame
	var frames, tags, cels []string
	sheet, at, bottom := picture{}, image.Pt(1, 1), 0
	for _, c := range s.clips {
		repeat := `, "repeat": "1"`
		if c.loop {
			repeat = ""
		}
		tags = append(tags, fmt.Sprintf(`{ "name": %q, "from": %d, "to": %d, "direction": "forward"%s }`,
			c.name, len(all), len(all)+len(c.frames)-1, repeat))
		all = append(all, c.frames...)
	}
	for i, f := range all {
		trimmed := f.picture.bounds()
		if !trimmed.In(s.canvas) {
			panic(fmt.Sprintf("art: frame %d of %s covers %v, outside its canvas", i, s.name, trimmed))
		}
		if at.X+trimmed.Dx() >= sheetWidth {
			at = image.Pt(1, bottom)
		}
		move := at.Sub(trimmed.Min)
		sheet.over(f.picture, move)
		frames = append(frames, fmt.Sprintf(
			`{ "filename": "%s %d.aseprite", "frame": %s, "rotated": false, "trimmed": true, "spriteSourceSize": %s, "sourceSize": { "w": %d, "h": %d }, "duration": %d }`,
			s.name, i, rectJSON(trimmed.Add(move)), rectJSON(trimmed.Sub(s.canvas.Min)), s.canvas.Dx(), s.canvas.Dy(), f.ticks*1000/60))
		if f.event != "" {
			cels = append(cels, fmt.Sprintf(`{ "frame": %d, "data": "event:%s" }`, i, f.event))
		}
		at.X, bottom = at.X+trimmed.Dx()+1, max(bottom, at.Y+trimmed.Dy()+1)
	}
	slices := []string{
		fmt.Sprintf(`{ "name": "pivot", "keys": [{ "frame": 0, "bounds": %s, "pivot": { "x": 1, "y": 1 } }] }`,
			rectJSON(image.Rect(-1, -1, 1, 0).Sub(s.canvas.Min))),
		s.sliceJSON("hitbox", all, func(f frame) image.Rectangle { return f.hitbox }),
		s.sliceJSON("hurtbox", all, func(f frame) image.Rectangle { return f.hurtbox }),
	}
	if limbs := s.sliceJSON("hurtlimb", all, func(f frame) image.Rectangle { return f.limb }); strings.Contains(limbs, "bounds") {
		slices = append(slices, limbs)
	}
	return sheet.image(image.Rect(0, 0, sheetWidth, bottom)), fmt.Sprintf(`{ "frames": %s,
 "meta": {
  "image": "%s.png",
  "format": "RGBA8888",
  "size": { "w": %d, "h": %d },
  "scale": "1",
  "frameTags": %s,
  "layers": [{ "name": "art", "opacity": 255, "blendMode": "normal", "cels": %s }],
  "slices": %s
 }
}
`, listJSON(frames, 2), s.name, sheetWidth, bottom, listJSON(tags, 2), listJSON(cels, 2), listJSON(slices, 2))
}

func (s sprite) sliceJSON(name string, frames []frame, of func(frame) image.Rectangle) string {
	var keys []string
	var last image.Rectangle
	for i, f := range frames {
		if of(f) != last {
			last = of(f)
			keys = append(keys, fmt.Sprintf(`{ "frame": %d, "bounds": %s }`, i, rectJSON(last.Sub(s.canvas.Min))))
		}
	}
	return fmt.Sprintf(`{ "name": %q, "keys": %s }`, name, listJSON(keys, 3))
}

func rectJSON(r image.Rectangle) string {
	return fmt.Sprintf(`{ "x": %d, "y": %d, "w": %d, "h": %d }`, r.Min.X, r.Min.Y, r.Dx(), r.Dy())
}

func listJSON(items []string, indent int) string {
	if len(items) == 0 {
		return "[]"
	}
	line := "\n" + strings.Repeat(" ", indent)
	return "[" + line + " " + strings.Join(items, ","+line+" ") + line + "]"
}
