package component

import (
	"encoding/json"
	"errors"
	"fmt"
	"image/color"

	"github.com/yohamta/donburi/features/math"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/stance/stance/internal/anim"
)

const (
	spriteSaveVersion = 2
	spriteSaveLimit   = 16 << 20
)

type spriteSave struct {
	Version int `json:"version"`
	anim.Save
	FlipX   bool       `json:"flipX,omitzero"`
	FlipY   bool       `json:"flipY,omitzero"`
	Hidden  bool       `json:"hidden,omitzero"`
	Flash   float32    `json:"flash,omitzero"`
	Layer   int        `json:"layer,omitzero"`
	OffsetX float64    `json:"offsetX,omitzero"`
	OffsetY float64    `json:"offsetY,omitzero"`
	Tint    *[4]uint16 `json:"tint,omitzero"`

	FollowParent bool `json:"followParent,omitzero"` // since version 2
}

// MarshalJSON saves the clip by name, with its time, options and travel, the
// variant and speed, and the exported fields. It does not save the sheet. The
// save has the lowest version that can hold it.
func (s SpriteData) MarshalJSON() ([]byte, error) {
	save := spriteSave{
		Save:  s.current().Save(),
		FlipX: s.FlipX, FlipY: s.FlipY, Hidden: s.Hidden, FollowParent: s.FollowParent,
		Flash: s.Flash, Layer: s.Layer, OffsetX: s.Offset.X, OffsetY: s.Offset.Y,
	}
	save.Version = save.Save.Version()
	if save.FollowParent {
		save.Version = 2
	}
	if s.Tint != nil {
		r, g, b, a := s.Tint.RGBA()
		save.Tint = &[4]uint16{uint16(r), uint16(g), uint16(b), uint16(a)}
	}
	return json.Marshal(save)
}

// UnmarshalJSON loads a save into a sprite that has its sheet already. Tint comes
// back as a [color.RGBA64], and a time beyond a clip that has since been shortened
// moves to its end. A damaged save, one of a newer version and one whose clip is
// gone are refused, and leave the sprite as it was.
func (s *SpriteData) UnmarshalJSON(data []byte) error {
	if err := s.load(data); err != nil {
		return fmt.Errorf("stance: sprite save: %w", err)
	}
	return nil
}

func (s *SpriteData) load(data []byte) error {
	if len(data) > spriteSaveLimit {
		return errors.New("it is over the limit of 16 MiB")
	}
	var save spriteSave
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err == nil {
		err = json.Unmarshal(data, &save)
	}
	switch {
	case save.Version > spriteSaveVersion:
		return fmt.Errorf("version %d is newer than %d, which this program reads", save.Version, spriteSaveVersion)
	case err != nil:
		return err
	case save.Version < 1:
		return errors.New("it has no version")
	}
	if err := s.player.Load(save.Save); err != nil {
		return err
	}
	s.player.Restored, s.player.Due = true, true
	s.FlipX, s.FlipY, s.Hidden, s.Flash, s.Layer = save.FlipX, save.FlipY, save.Hidden, save.Flash, save.Layer
	s.Offset, s.Tint, s.FollowParent = math.NewVec2(save.OffsetX, save.OffsetY), nil, save.FollowParent
	if t := save.Tint; t != nil {
		s.Tint = color.RGBA64{R: t[0], G: t[1], B: t[2], A: t[3]}
	}
	return nil
}
