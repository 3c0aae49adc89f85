package editor

import (
	"fmt"
	"maps"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/geom"
)

const (
	previewHeight = 112
	// previewRest is how long a clip that has stopped is shown before it plays again.
	previewRest = 600 * time.Millisecond
)

// preview is the selected state's clip, playing.
type preview struct {
	of     chartdoc.Clip
	sheet  *component.Sheet
	sprite component.SpriteData
	last   time.Time // when it was advanced
	moved  time.Time // when it last showed a new frame
}

// SetSheets gives the editor the sheets that clips are checked against and played from.
func (e *Editor) SetSheets(sheets draft.Sheets) {
	if !maps.Equal(sheets, e.sheets) {
		e.sheets, e.checked, e.named = sheets, nil, nil
	}
}

// showPreview plays the first clip of a state.
func (e *Editor) showPreview(c *ui.Column, s *state) {
	clips := e.sheets.ClipsOf(s)
	if len(clips) == 0 {
		return
	}
	if len(e.sheets) == 0 && e.outermost().game == nil {
		c.Text("To check and see clips, start with -sheet FILE.", aside())
	}
	clip, sheet := clips[0], e.sheets.For(clips[0])
	fresh, ok := e.sheets.Play(clip)
	if !ok {
		if sheet != nil { // the row stays, or the fields below would jump while a name is typed
			e.u.Label(c.Row(previewHeight), "Not in the sheet", paint.Style{Size: 12, Color: paint.Faint, Align: paint.Center})
		}
		return
	}
	p, now := &e.preview, time.Now()
	stopped := p.sprite.Done() && now.Sub(p.moved) > p.sprite.Frame().Duration+previewRest
	if p.of != clip || p.sheet != sheet || stopped {
		*p = preview{clip, sheet, fresh, now, now}
	}
	frame := p.sprite.ClipFrame()
	p.sprite.Advance(min(now.Sub(p.last), time.Second/4))
	p.last = now
	if p.sprite.ClipFrame() != frame {
		p.moved = now
	}
	e.showSprite(c, p.sprite)
}

// showSprite shows a sprite's frame as large as fits a row, with its place in its clip.
func (e *Editor) showSprite(c *ui.Column, sprite component.SpriteData) {
	clip, _ := sprite.Sheet().Clip(sprite.Clip())
	caption := fmt.Sprintf("%s  %d of %d", sprite.Clip(), sprite.ClipFrame()+1, len(clip.Frames))
	r := c.Row(previewHeight).Inset(0, 3)
	e.u.Round(r, 5, paint.Raised)
	if sprite.Sheet().Image() == nil {
		e.u.Label(r, caption+"; the sheet has no image", paint.Style{Size: 12, Color: paint.Faint, Align: paint.Center})
		return
	}
	frame, room := sprite.Frame(), r.Inset(4, 4)
	size := geom.Pt(float64(max(1, frame.Canvas.X)), float64(max(1, frame.Canvas.Y)))
	e.u.Paint(func(p *paint.Painter) {
		zoom := min(room.W/size.X, room.H/size.Y) * p.Scale
		if zoom > 1 {
			zoom = math.Floor(zoom) // so that pixel art stays even
		}
		var at ebiten.GeoM
		if frame.HasPivot {
			at.Translate(frame.Pivot.X, frame.Pivot.Y)
		}
		at.Scale(zoom, zoom)
		corner := room.Center().Mul(p.Scale).Sub(size.Mul(zoom / 2))
		at.Translate(math.Round(corner.X), math.Round(corner.Y))
		e.renderer.DrawSprite(p.Flush(), &sprite, at)
	})
	e.u.Label(r.CutBottom(20).Inset(8, 0), caption, paint.Style{Size: 11, Color: paint.Muted})
}
