package host_test

import (
	"fmt"
	"image"
	"log"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/ecs/lens"
	"github.com/stance/stance/ecs/rollback"
)

// inXvfb is set for the copy of this program that has a display of its own to click on.
const inXvfb = "STANCE_LENS_WINDOW_TEST"

func TestMain(m *testing.M) {
	if os.Getenv(inXvfb) == "" {
		m.Run()
	} else if err := play(); err != nil { // Ebitengine needs the main thread
		log.Fatal(err)
	}
}

func TestLensAnswersRealKeysAndClicksOverASmallGame(t *testing.T) {
	for _, tool := range []string{"xvfb-run", "xdotool"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skip("this test opens a window, and needs " + tool)
		}
	}
	cmd := exec.CommandContext(t.Context(), "xvfb-run", "-a", "-s", "-screen 0 960x540x24", os.Args[0])
	cmd.Env = append(os.Environ(), inXvfb+"=1")
	out, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s", out)
}

// act is something done with xdotool, and what must then come true.
type act struct {
	name, xdotool string
	done          func() bool
}

// game plays its acts one after another, each a few drawn frames after the last is done.
type game struct {
	plugin   *ecs.Plugin
	acts     []act
	rest     int
	deadline time.Time
	running  chan error
	screen   image.Point
}

func (g *game) Layout(int, int) (int, int) { return 320, 180 }

func (g *game) Draw(screen *ebiten.Image) { g.screen, g.rest = screen.Bounds().Size(), g.rest+1 }

func (g *game) Update() error {
	switch {
	case len(g.acts) == 0:
		return ebiten.Termination
	case g.rest < 8:
	case g.running == nil:
		g.running, g.deadline = make(chan error, 1), time.Now().Add(30*time.Second)
		cmd, running := exec.Command("xdotool", strings.Fields(g.acts[0].xdotool)...), g.running
		go func() { running <- cmd.Run() }()
	case len(g.running) > 0 && g.acts[0].done():
		if err := <-g.running; err != nil {
			return err
		}
		g.acts, g.running, g.rest = g.acts[1:], nil, 0
	case time.Now().After(g.deadline):
		return fmt.Errorf("never came true: %s", g.acts[0].name)
	}
	return g.plugin.Update()
}

func play() error {
	b := component.NewChart("guard").Prop("title", "été été")
	b.State("Idle").To(b.State("Hurt")).On("hit")
	chart, g := b.MustBuild(), &game{plugin: ecs.New()}
	rollback.Track(g.plugin)
	entry := g.plugin.World().Entry(g.plugin.World().Create(chart))
	m, picked, paused := chart.Get(entry), image.Point{}, int64(0)
	l := lens.Attach(g.plugin, &lens.Options{Pick: func(x, y float64) (donburi.Entity, bool) {
		picked = image.Pt(int(x), int(y))
		return entry.Entity(), true
	}})
	click := func(x, y int) string { return fmt.Sprintf("mousemove %d %d click 1", x, y) }
	title := func(want string) func() bool { return func() bool { return m.Text("title") == want } }
	g.acts = []act{
		{"a closed Lens leaves the mouse alone", "mousemove 300 300", func() bool { return !l.WantsMouse() }},
		{"F1 opens it", "key F1", l.WantsMouse},
		{"the game keeps its screen and cursor", "mousemove 451 301", func() bool {
			return g.screen == image.Pt(320, 180) && image.Pt(ebiten.CursorPosition()) == image.Pt(150, 100)
		}},
		{"a click on the small game picks", click(93, 93), func() bool { return l.Selected() == entry && picked.In(image.Rect(158, 88, 164, 93)) }},
		{"the pause button pauses", click(404, 20), func() bool { paused = g.plugin.TickCount(); return l.IsPaused() }},
		{"the step button runs one tick", click(436, 20), func() bool { return g.plugin.TickCount() == paused+1 }},
		{"a field takes the keyboard", click(900, 171), l.WantsKeyboard},
		{"typing replaces all its text", "key o k Return", title("ok")},
		{"the field takes it again", click(900, 171), l.WantsKeyboard},
		{"Escape drops an edit", "key x Escape", func() bool { return !l.WantsKeyboard() && title("ok")() }},
		{"the event menu opens", click(760, 520), l.WantsKeyboard},
		{"its item sends the event", click(760, 519), func() bool { return m.In("Hurt") && g.plugin.TickCount() == paused+1 }},
		{"docking leaves the game its screen, with the cursor in its coordinates", click(906, 20) + " sleep 0.5 mousemove 261 271", func() bool {
			return g.screen == image.Pt(320, 180) && image.Pt(ebiten.CursorPosition()) == image.Pt(160, 90) && !l.WantsMouse()
		}},
		{"the game's far corner is clear of Lens", click(518, 414), func() bool { return picked.In(image.Rect(317, 177, 320, 180)) }},
		{"a drag on the timeline rewinds the game", "mousemove 940 490 mousedown 1 sleep 0.5 mousemove 540 490 sleep 0.5 mouseup 1", func() bool {
			return m.In("Idle") && g.plugin.TickCount() < paused
		}},
		{"F1 closes it", "key F1", func() bool { return !l.IsOpen() && !l.WantsMouse() }},
	}
	ebiten.SetWindowSize(960, 540)
	ebiten.SetWindowPosition(0, 0)
	return ebiten.RunGame(l.Wrap(g))
}
