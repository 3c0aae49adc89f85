package render_test

import (
	"os"
	"runtime"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// Pixels can be read only while a game runs, so with a display the tests run
// inside one.
var (
	inGame   bool
	startErr error
)

type testGame struct {
	m    *testing.M
	code int
}

func (g *testGame) Update() error {
	inGame = true
	g.code = g.m.Run()
	return ebiten.Termination
}

func (*testGame) Draw(*ebiten.Image)         {}
func (*testGame) Layout(int, int) (int, int) { return 16, 16 }

func TestMain(m *testing.M) {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		os.Exit(m.Run())
	}
	g := &testGame{m: m}
	if err := ebiten.RunGame(g); err != nil {
		if inGame {
			panic(err)
		}
		startErr = err
		g.code = m.Run()
	}
	os.Exit(g.code)
}
