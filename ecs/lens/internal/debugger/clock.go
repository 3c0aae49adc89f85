package debugger

import (
	"fmt"

	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/geom"
)

// clock decides in which of the game's Updates the plugin runs. It does so between Updates, so that the answer
// holds for all of one: logic before and after the plugin's frame agrees with it, and a rollback is never cut short.
type clock struct {
	paused   bool
	stepping bool // the next Update runs in spite of the pause
	skip     int  // Updates to hold after each that runs, for slow motion
	skipped  int
}

// holdNext moves on by one Update, and reports whether that one is held.
func (c *clock) holdNext() bool {
	switch {
	case c.stepping:
		c.stepping = false
	case c.paused:
		return true
	case c.skipped < c.skip:
		c.skipped++
		return true
	}
	c.skipped = 0
	return false
}

// resume lets the game go on from where it stands, for one tick or for good.
func (l *Lens) resume(oneTick bool) {
	l.playOn()
	l.clock.paused, l.clock.stepping = oneTick, oneTick
}

func (l *Lens) showClock(u *ui.UI, bar geom.Rect) {
	c := &l.clock
	if !c.paused {
		c.paused = u.ButtonLeft("pause", &bar, ui.Look{Icon: paint.IconPause, Tip: "Pause the game"})
	} else if u.ButtonLeft("pause", &bar, ui.Look{Icon: paint.IconPlay, Tip: "Resume the game", On: true}) {
		l.resume(false)
	}
	if u.ButtonLeft("step", &bar, ui.Look{Icon: paint.IconStep, Tip: "Run one tick"}) {
		l.resume(true)
	}
	u.Dropdown("speed", bar.CutLeft(66), speedName(c.skip), func() (items []ui.Item) {
		for _, skip := range []int{0, 1, 3, 9, 29} {
			items = append(items, ui.Item{Text: speedName(skip), Checked: skip == c.skip, Do: func() { c.skip = skip }})
		}
		return items
	})
	style, text := small(paint.Muted), tickText(l.rt.Ticks())
	if l.tape.At() != nil {
		style.Color, text = paint.Violet, text+", rewound"
	} else if c.paused {
		style.Color, text = paint.Warning, text+", paused"
	}
	bar.CutLeft(10)
	if bar.W > 50 {
		u.Label(bar, text, style)
	}
}

func tickText(tick int64) string { return "tick " + canvas.Count(int(tick)) }

func speedName(skip int) string {
	if skip == 0 {
		return "1×"
	}
	return fmt.Sprintf("1/%d×", skip+1)
}

// showReminder tells why the game is slow or still while Lens is closed.
func (l *Lens) showReminder(u *ui.UI) {
	text, style := "Paused by Lens", paint.Style{Color: paint.Warning, Align: paint.Center}
	if !l.clock.paused {
		text = "Slowed to " + speedName(l.clock.skip) + " by Lens"
	}
	text += l.keyHint()
	r := geom.Around(geom.Pt(u.Size.X/2, 22), u.Width(text, style)+28, 26)
	u.Card(r)
	u.Label(r, text, style)
}
