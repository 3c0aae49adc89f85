package window

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/yohamta/donburi"

	"github.com/stance/stance/demo/internal/game"
	"github.com/stance/stance/ecs/lens"
	"github.com/stance/stance/system/input/device"
)

// campaign is the mode with the title screen and the waves.
type campaign struct {
	options     Options
	game        *game.Game
	lens        *lens.Lens
	scene       *scene
	hud         *ebiten.Image
	player      *device.Players
	startVersus func() error

	world      donburi.World // of the scene whose hero Lens was last given
	tickTime   time.Duration // smoothed
	updateTime time.Duration
}

func newCampaign(g *game.Game, options Options, startVersus func() error) (*campaign, error) {
	s, err := newScene(g)
	if err != nil {
		return nil, err
	}
	s.boxes.Hidden = !options.Boxes
	player, err := newPlayer()
	if err != nil {
		return nil, err
	}
	c := &campaign{
		options: options, game: g, scene: s, player: player, startVersus: startVersus,
		hud: ebiten.NewImage(game.Width, game.Height),
	}
	c.attachLens()
	return c, nil
}

func (c *campaign) update() error {
	c.player.Update()
	if c.lens.WantsKeyboard() {
		c.player.MuteKeys()
	}
	buttons := c.player.Held(0)
	if buttons.Has(game.Versus) && c.game.Flow().In("Title") {
		return c.startVersus()
	}
	if c.options.Autoplay {
		buttons = c.game.Autoplay() | buttons&(game.Pause|game.Rewind)
	}
	if c.lens.IsPaused() {
		if c.options.SyncTest {
			return nil // it would take a frame that Lens holds for a difference
		}
		buttons &^= game.Rewind
	}

	start := time.Now()
	err := c.game.Update(buttons)
	c.updateTime += (time.Since(start) - c.updateTime) / 16
	c.tickTime += (c.game.TickTime - c.tickTime) / 16
	c.followHero()
	return err
}

func (c *campaign) draw(screen *ebiten.Image) {
	c.scene.draw(screen)
	c.hud.Clear()
	c.markSelected(c.hud)
	c.drawHUD(c.hud)
	c.scene.cover(screen, c.hud)
}

func (c *campaign) zoom() int { return c.scene.zoom }
