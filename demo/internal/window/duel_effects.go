package window

import (
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/math"

	"github.com/stance/stance/assets"
	"github.com/stance/stance/assets/aseprite"
	"github.com/stance/stance/component"
	"github.com/stance/stance/demo/internal/sound"
	"github.com/stance/stance/demo/internal/versus"
	"github.com/stance/stance/system/combat"
	"github.com/stance/stance/system/render"
)

// effects are a match's sounds, sparks and shakes. They lie outside its world, so each goes through
// Emit, which plays it once however often its frame runs, and takes it back if it was mispredicted.
type effects struct {
	match   *versus.Match
	speaker *sound.Speaker
	sheet   *component.Sheet
	sparks  []*spark
	shake   int // frames to go
}

type spark struct {
	sprite component.SpriteData
	at     image.Point
}

func newEffects(m *versus.Match, speaker *sound.Speaker) (*effects, error) {
	sheet, err := aseprite.Load(assets.FS, "versus/impacts.json")
	if err != nil {
		return nil, err
	}
	fx := &effects{match: m, speaker: speaker, sheet: sheet}
	m.Combat.OnHit = fx.onHit
	m.World.Plugin().Subscribe(fx.onNotice)
	return fx, nil
}

func (fx *effects) onHit(hit combat.Hit) {
	const heavyDamage = 8
	name := "spark"
	if hit.Blocked {
		name = "guard"
	} else if hit.Meta.Int("damage") >= heavyDamage {
		name = "heavy"
	}
	fx.emitSound(hit.Victim, name)
	fx.emitSpark(hit.Victim, name, hit.Point(), hit.Facing < 0)
}

// onNotice plays the sound that a state's meta names.
func (fx *effects) onNotice(e *donburi.Entry, n component.Notice) {
	name, _ := n.State.Meta("sound").(string)
	if !n.Entered || n.State != n.To || name == "" {
		return
	}
	source := donburi.Null // if the machine is shared, or its entity gone
	if e != nil {
		source = e.Entity()
	}
	fx.emitSound(source, name)
	if name == "thud" || name == "dash" {
		fx.emitSpark(source, "dust", *versus.Position(n.Machine), false)
	}
}

func (fx *effects) emitSound(source donburi.Entity, name string) {
	fx.match.World.Emit(source, "sound "+name, func() (cancel func()) { return fx.speaker.Play(name) })
}

func (fx *effects) emitSpark(source donburi.Entity, clip string, at math.Vec2, flipped bool) {
	fx.match.World.Emit(source, clip, func() (cancel func()) {
		s := &spark{component.NewSprite(fx.sheet), image.Pt(int(at.X), int(at.Y))}
		s.sprite.FlipX = flipped
		if err := s.sprite.Play(clip); err != nil {
			panic(err)
		}
		if clip == "heavy" {
			fx.shake = 8
		}
		fx.sparks = append(fx.sparks, s)
		return func() { s.sprite.Hidden = true }
	})
}

func (fx *effects) update() {
	fx.shake = max(fx.shake-1, 0)
	for _, s := range fx.sparks {
		s.sprite.Advance(time.Second / 60)
	}
	fx.sparks = slices.DeleteFunc(fx.sparks, func(s *spark) bool { return s.sprite.Done() })
}

func (fx *effects) camera() ebiten.GeoM {
	side := fx.shake/2%2*2 - 1
	return at(side*(fx.shake+3)/4, 0)
}

func (fx *effects) draw(screen *ebiten.Image, renderer *render.Renderer) {
	for _, s := range fx.sparks {
		renderer.DrawSprite(screen, &s.sprite, at(s.at.X, s.at.Y))
	}
}
