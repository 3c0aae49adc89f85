package window

import (
	"fmt"
	"image/color"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/stance/stance/demo/internal/game"
)

const middle = game.Width / 2

// drawHUD draws what goes over the arena, by the state of the flow's machine.
func (c *campaign) drawHUD(screen *ebiten.Image) {
	g, confirm, versus := c.game, "Enter", "[V]"
	if c.player.UsesGamepad(0) {
		confirm, versus = "Start", "[Y]"
	}
	score := fmt.Sprintf("score %d   best %d", g.Round.Score, g.Best)

	switch flow := g.Flow(); {
	case flow.In("Title"):
		c.scene.font.draw(screen, "Stance", middle, 22, style{color: gold, scale: 6, align: centre})
		c.scene.font.centred(screen, 62, white, "Every fighter here is a state machine")
		c.prompt(screen, 104, confirm+" to fight")
		c.scene.font.centred(screen, 114, white, versus+" for versus")
	case flow.In("Paused"):
		c.drawStatus(screen)
		c.banner(screen, "Paused", white, "F5 saves and F9 loads", confirm+" to go on")
	case flow.In("GameOver"):
		c.drawStatus(screen)
		c.banner(screen, "Game over", red, score, confirm+" to try again, or rewind")
	case flow.In("Victory"):
		c.drawStatus(screen)
		c.banner(screen, "Victory", gold, score, confirm+" for the title")
	default:
		c.drawStatus(screen)
		c.drawPlay(screen)
	}
	c.drawControls(screen)
	c.drawMessage(screen)
}

func (c *campaign) drawStatus(screen *ebiten.Image) {
	g, s := c.game, c.scene
	hero := g.Machine(g.Hero())
	if g.Crowd() > 0 {
		fill(screen, 0, 0, game.Width, 13, shade)
		s.font.draw(screen, fmt.Sprintf("%d fighters   tick %.2f ms   whole update %.2f ms   %.0f fps",
			g.Crowd(), c.tickTime.Seconds()*1e3, c.updateTime.Seconds()*1e3, ebiten.ActualFPS()), middle, 4, style{color: gold, align: centre})
	} else {
		for i := range game.MaxHealth {
			heart := &s.heart
			if i >= hero.Int("hp") {
				heart = &s.lostHeart
			}
			s.renderer.DrawSprite(screen, heart, at(10+12*i, 8))
		}
		c.scene.font.centred(screen, 5, silver, fmt.Sprintf("wave %d/%d", g.Waves().Int("wave"), game.WaveCount))
		s.font.draw(screen, fmt.Sprint(g.Round.Score), game.Width-5, 4, style{color: white, scale: 2, align: right})
		if times := g.Round.Multiplier(); times > 1 {
			s.font.draw(screen, fmt.Sprintf("streak x%d", times), game.Width-5, 18, style{color: gold, align: right})
		}
	}

	y := 18
	for leaf := range hero.Leaves() { // one for each region
		colour := silver
		if leaf == hero.Current() {
			colour = gold
		}
		s.font.draw(screen, fmt.Sprintf("%s %d", leaf.Name(), hero.AgeOf(leaf.ID())), 5, y, style{color: colour})
		y += 8
	}
}

func (c *campaign) drawPlay(screen *ebiten.Image) {
	g := c.game
	if timer, running := g.Machine(g.Hero()).DelayOf("Invulnerable"); running {
		hero := game.Position(g.Hero())
		bar(screen, int(hero.X), int(hero.Y)-32, 20, float64(timer.Remaining)/float64(timer.Total), blue)
	}
	for e, kind := range g.Actors() {
		if kind != game.Brute || g.Crowd() > 0 {
			continue
		}
		if hp, wounds := g.Machine(e).Int("hp"), game.Enemy.Get(e).Wounds; hp > 0 && wounds > 0 {
			bar(screen, int(game.Position(e).X), int(game.Position(e).Y)-45, 24, float64(hp)/float64(hp+wounds), red)
		}
	}
	if rewinding, left := g.Rewinding(); rewinding {
		fill(screen, 0, 0, game.Width, game.Height, color.RGBA{0x08, 0x18, 0x38, 0x50})
		c.scene.font.draw(screen, "<< Rewind", middle, 36, style{color: blue, scale: 2, align: centre})
		bar(screen, middle, 52, 80, left, blue)
	} else if waves := g.Waves(); waves.In("Announce") {
		wave := waves.Int("wave")
		c.scene.font.draw(screen, fmt.Sprint("Wave ", wave), middle, 34, style{color: white, scale: 3, align: centre})
		fill(screen, 0, 53, game.Width, 11, shade)
		c.scene.font.centred(screen, 56, gold, tip(wave))
	}
}

func tip(wave int) string {
	switch wave {
	case 1:
		return "Slash three times for a combo"
	case 2:
		return "A brute that winds up will not flinch: dash through it"
	case 3:
		return "Slash a bullet to send it back"
	case 4:
		return "Hit a turret to jam it"
	case 5:
		return "A mistake? Rewind it"
	case 6:
		return "A streak without a scratch multiplies your points"
	}
	return "The last one"
}

func (c *campaign) drawControls(screen *ebiten.Image) {
	first, second := "[Arrows] move   [Space] jump   [X] slash   [C] dash", "[Down] drop   hold [R] rewind   [P] pause   [F1] Lens"
	if c.player.UsesGamepad(0) {
		first, second = "[Stick] move   [A] jump   [X] slash   [B] dash", "[Down] drop   hold [LB] rewind   [Start] pause   [F1] Lens"
	}
	fill(screen, 0, game.Height-18, game.Width, 18, shade)
	c.scene.font.centred(screen, game.Height-15, silver, first)
	c.scene.font.centred(screen, game.Height-8, silver, second)
}

func (c *campaign) drawMessage(screen *ebiten.Image) {
	text, failed := c.game.Message()
	if !failed {
		c.scene.font.centred(screen, 18, blue, text)
		return
	}
	const columns, rows = 64, 4
	first, _, _ := strings.Cut(text, "\n")
	lines := []string{""}
	for word := range strings.FieldsSeq(first) {
		if len(lines[len(lines)-1])+len(word) > columns {
			lines = append(lines, "")
		}
		lines[len(lines)-1] += word + " "
	}
	lines = lines[:min(len(lines), rows)]
	fill(screen, 0, 44, game.Width, 8*len(lines)+5, shade)
	for i, line := range lines {
		c.scene.font.centred(screen, 48+8*i, red, line)
	}
}

func (c *campaign) banner(screen *ebiten.Image, title string, colour color.Color, detail, prompt string) {
	fill(screen, 0, 46, game.Width, 62, shade)
	c.scene.font.draw(screen, title, middle, 54, style{color: colour, scale: 4, align: centre})
	c.scene.font.centred(screen, 83, silver, detail)
	c.prompt(screen, 96, prompt)
}

// prompt pulses by the age of the flow's state, which goes on through a pause.
func (c *campaign) prompt(screen *ebiten.Image, y int, text string) {
	colour := white
	if c.game.Flow().Age()%60 >= 30 {
		colour = gold
	}
	c.scene.font.centred(screen, y, colour, text)
}
