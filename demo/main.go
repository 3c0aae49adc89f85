// Command demo is a small fighting game whose hero, enemies and screens are Stance charts.
//
// Package game has its logic, and package window its keys and drawing. Run it with -h for its flags.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/stance/stance/demo/internal/game"
	"github.com/stance/stance/demo/internal/window"
)

const maxCrowd = 100_000

type flags struct {
	window.Options
	headless, watch bool
	crowd           int
}

func main() {
	var f flags
	flag.BoolVar(&f.Autoplay, "autoplay", false, "start in play, with scripted input")
	flag.IntVar(&f.Ticks, "ticks", 0, "exit after `N` ticks (by default never, or with -headless after 3600)")
	flag.StringVar(&f.Screenshot, "screenshot", "", "write the last frame to `FILE` as a PNG")
	flag.StringVar(&f.GIF, "gif", "", "record the game to `FILE` as a GIF; needs -ticks")
	flag.BoolVar(&f.Lens, "lens", false, "start with Lens open")
	flag.BoolVar(&f.headless, "headless", false, "autoplay with no window, and print each transition")
	flag.BoolVar(&f.watch, "watch", false, "follow edits to the chart files in the checkout's assets folder")
	flag.IntVar(&f.crowd, "crowd", 0, "fill the arena with `N` fighters and show the tick time")
	flag.Parse()

	if err := f.check(flag.Args()); err != nil {
		fmt.Fprintf(os.Stderr, "demo: %v; -h lists the flags\n", err)
		os.Exit(2)
	}
	if err := run(f, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "demo:", err)
		os.Exit(1)
	}
}

func (f flags) check(args []string) error {
	switch {
	case len(args) > 0:
		return fmt.Errorf("unexpected argument %q", args[0])
	case f.Ticks < 0:
		return fmt.Errorf("-ticks is %d, but cannot be negative", f.Ticks)
	case f.crowd < 0 || f.crowd > maxCrowd:
		return fmt.Errorf("-crowd is %d, but must be from 0 to %d", f.crowd, maxCrowd)
	case f.headless && (f.Screenshot != "" || f.GIF != "" || f.Lens):
		return errors.New("-headless draws nothing, so it cannot go with -screenshot, -gif or -lens")
	case f.GIF != "" && f.crowd > 0:
		return errors.New("-gif cannot go with -crowd, whose frames are too large to keep")
	case f.GIF != "" && (f.Ticks == 0 || f.Ticks > window.MaxGIFTicks):
		return fmt.Errorf("-gif needs -ticks, from 1 to %d", window.MaxGIFTicks)
	}
	return nil
}

func run(f flags, out io.Writer) error {
	g, err := game.New(game.Options{SkipTitle: f.Autoplay || f.headless || f.crowd > 0, Crowd: f.crowd})
	if err != nil {
		return err
	}
	if f.watch {
		folder, err := findAssets()
		if err != nil {
			return err
		}
		fmt.Fprintln(os.Stderr, "demo: watching the chart files in", folder)
		defer g.Watch(os.DirFS(folder))()
	}
	if f.headless {
		return runHeadless(g, f.Ticks, out)
	}
	return window.Run(g, f.Options)
}
