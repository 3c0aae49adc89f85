package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/require"
)

// asStance makes the test binary act as the stance command, since a window needs a main goroutine to itself.
const asStance = "STANCE_TEST_AS_COMMAND"

func TestMain(m *testing.M) {
	if os.Getenv(asStance) == "" {
		os.Exit(m.Run())
	}
	ebiten.SetTPS(ebiten.SyncWithFPS)
	go answerAfterFrames()
	main()
}

// answerAfterFrames echoes each line of its input once the window has had the frames to take in all earlier events.
func answerAfterFrames() {
	for in := bufio.NewScanner(os.Stdin); in.Scan(); fmt.Println() {
		for until := ebiten.Tick() + 4; ebiten.Tick() < until; {
			time.Sleep(5 * time.Millisecond)
		}
	}
}

// desk is an X display of a test's own, as large as the editor's window.
type desk struct {
	t   *testing.T
	ctx context.Context
	env []string

	ask     io.Writer
	answers *bufio.Scanner
}

func newDesk(t *testing.T) *desk {
	for _, tool := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("the editor's window is tested on a display of its own, which needs %s", tool)
		}
	}
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	t.Cleanup(cancel)
	server := exec.CommandContext(ctx, "Xvfb", "-displayfd", "1", "-noreset", "-r", "-screen", "0", "1280x720x24")
	server.Cancel = func() error { return server.Process.Signal(os.Interrupt) } // so that it removes its socket
	out, err := server.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() })
	var number int
	if _, err := fmt.Fscan(out, &number); err != nil {
		t.Skipf("Xvfb gave no display: %v", err)
	}
	return &desk{t: t, ctx: ctx, env: append(os.Environ(), fmt.Sprint("DISPLAY=:", number), asStance+"=1", "XDG_CACHE_HOME="+t.TempDir())}
}

func (d *desk) command(name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(d.ctx, name, args...)
	cmd.Env = d.env
	return cmd
}

// start runs stance, and returns once its window is up.
func (d *desk) start(args ...string) *exec.Cmd {
	cmd, stderr := d.command(os.Args[0], args...), new(bytes.Buffer)
	cmd.Stderr = stderr
	out, err := cmd.StdoutPipe()
	require.NoError(d.t, err)
	d.ask, err = cmd.StdinPipe()
	require.NoError(d.t, err)
	d.answers = bufio.NewScanner(out)
	require.NoError(d.t, cmd.Start())
	d.t.Cleanup(func() {
		if _ = cmd.Wait(); stderr.Len() > 0 {
			d.t.Log(stderr)
		}
	})
	d.settle()
	return cmd
}

func (d *desk) settle() {
	d.t.Helper()
	_, err := fmt.Fprintln(d.ask)
	require.NoError(d.t, err)
	require.True(d.t, d.answers.Scan(), "the window has closed")
}

func (d *desk) xdotool(args ...string) string {
	d.t.Helper()
	out, err := d.command("xdotool", args...).Output()
	require.NoError(d.t, err, "xdotool %v", args)
	return strings.TrimSpace(string(out))
}

// do gives xdotool commands one at a time, each after the window has seen the last.
func (d *desk) do(commands ...string) {
	d.t.Helper()
	for _, command := range commands {
		d.xdotool(strings.Fields(command)...)
		d.settle()
	}
}

type point struct{ x, y int }

func (p point) move() string { return fmt.Sprint("mousemove ", p.x, " ", p.y) }

func (d *desk) click(p point) { d.do(p.move(), "mousedown 1", "mouseup 1") }

// menu right-clicks a point, and chooses an item by its place from 0.
func (d *desk) menu(p point, item int) {
	d.do(p.move(), "mousedown 3", "mouseup 3")
	d.click(point{p.x + 50, p.y + 17 + 26*item})
}

func (d *desk) drag(from, to point) {
	d.do(from.move(), "mousedown 1", point{(from.x + to.x) / 2, (from.y + to.y) / 2}.move(), to.move(), "mouseup 1")
}

func (d *desk) ctrl(key string) { d.do("keydown ctrl", "key "+key, "keyup ctrl") }

// enter types into the field that has the keyboard, and presses Enter.
func (d *desk) enter(text string) {
	d.xdotool("type", "--", text)
	d.settle()
	d.do("key Return")
}

func (d *desk) title() string {
	return d.xdotool("search", "--onlyvisible", "--name", "Stance", "getwindowname")
}
