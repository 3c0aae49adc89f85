package draft

import (
	"cmp"
	"slices"
	"time"
	"unsafe"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/anim"
	"github.com/stance/stance/internal/chartdoc"
)

// Sheets holds sheets by the name of their sprite, which is "" for the usual one.
type Sheets map[string]*component.Sheet

// For returns the sheet that a clip is played from. It is nil if there is none here, or if only the game's code
// knows the sheet or the clip.
func (sheets Sheets) For(clip chartdoc.Clip) *component.Sheet {
	if clip.Sheet != "" || clip.Choose != "" {
		return nil
	}
	return sheets[clip.Sprite]
}

// ClipsOf returns the clips that s plays, with their names filled in. A state that gives the usual sprite none
// plays that of its own name, if the sheet has it.
func (sheets Sheets) ClipsOf(s *chartdoc.State) []chartdoc.Clip {
	clips := slices.Clone(s.Clips)
	for i := range clips {
		clips[i].Name = cmp.Or(clips[i].Name, s.Name)
	}
	if sheets[""] == nil || s.Name == "" || slices.ContainsFunc(clips, func(c chartdoc.Clip) bool { return c.Sprite == "" }) {
		return clips
	}
	if _, found := variantWith(sheets[""], s.Name); found {
		clips = slices.Insert(clips, 0, chartdoc.Clip{Name: s.Name})
	}
	return clips
}

// variantWith returns a variant in which a sheet has a clip, since the editor cannot know which the game will set.
func variantWith(sheet *component.Sheet, clip string) (variant string, found bool) {
	inner := (*anim.Sheet)(unsafe.Pointer(sheet)).Latest() // its only field
	if inner.HasVariant(clip, "") {
		return "", true
	}
	if variants := inner.Variants(clip); len(variants) > 0 {
		return variants[0], true
	}
	return "", false
}

// Play returns a sprite that has just begun one of the clips of ClipsOf, or false if the sheets do not have it.
func (sheets Sheets) Play(clip chartdoc.Clip) (component.SpriteData, bool) {
	sheet := sheets.For(clip)
	if sheet == nil {
		return component.SpriteData{}, false
	}
	var options []component.ClipOption
	if clip.Speed != 0 || clip.Still {
		options = append(options, component.Speed(clip.Speed))
	}
	if clip.FromEnd {
		options = append(options, component.FromEnd())
	}
	switch clip.Repeat {
	case chartdoc.Loop:
		options = append(options, component.Loop())
	case chartdoc.Once:
		options = append(options, component.Once())
	}
	sprite := component.NewSprite(sheet)
	variant, found := variantWith(sheet, clip.Name)
	if !found {
		return component.SpriteData{}, false
	}
	if variant != "" {
		sprite.SetVariant(variant)
	}
	err := sprite.Play(clip.Name, options...)
	return sprite, err == nil
}

// spriteAt returns a sprite as it is some ticks after it began its clip.
func spriteAt(sprite component.SpriteData, ticks, tps int) component.SpriteData {
	// Rounded up, so that a clip of a whole number of ticks is done in its last one.
	sprite.Advance((time.Duration(ticks)*time.Second + time.Duration(tps-1)) / time.Duration(tps))
	return sprite
}
