// Command demo is a small fighting game whose hero, enemies and screens are Stance charts.
//
// Package game has the logic of its campaign, package versus that of a match between two players, and
// package window the keys and drawing of both. Run it with -h for its flags.
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/stance/stance/demo/internal/game"
	"github.com/stance/stance/demo/internal/session"
	"github.com/stance/stance/demo/internal/window"
)

const maxCrowd = 100_000

type flags struct {
	window.Options
	headless, watch bool
	crowd, lag      int
}

func main() {
	var f flags
	flag.BoolVar(&f.Autoplay, "autoplay", false, "start in play, with scripted input")
	flag.BoolVar(&f.Versus, "versus", false, "start in a match, against the computer until a second player joins")
	flag.IntVar(&f.lag, "lag", 0, "play a match's second player through the timeline, `N` frames late; implies -versus")
	flag.BoolVar(&f.SyncTest, "synctest", false, "roll back after each frame, and exit with 1 at a difference")
	flag.IntVar(&f.Ticks, "ticks", 0, "exit after `N` ticks (by default never, or with -headless after 3600)")
	flag.StringVar(&f.Screenshot, "screenshot", "", "write the last frame to `FILE` as a PNG")
	flag.StringVar(&f.GIF, "gif", "", "record the game to `FILE` as a GIF; needs -ticks")
	flag.BoolVar(&f.Lens, "lens", false, "start with Lens open")
	flag.BoolVar(&f.Boxes, "boxes", false, "start with the hitboxes and hurtboxes on show")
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
	case f.lag < 0 || f.lag > session.MaxLag:
		return fmt.Errorf("-lag is %d, but must be from 0 to %d", f.lag, session.MaxLag)
	case f.crowd > 0 && (f.Versus || f.lag > 0):
		return errors.New("-crowd is for the campaign, so it cannot go with -versus or -lag")
	case f.watch && (f.SyncTest || f.lag > 0):
		return errors.New("-watch cannot go with -synctest or -lag, since no rollback undoes a reload")
	case f.headless && (f.Screenshot != "" || f.GIF != "" || f.Lens || f.Boxes):
		return errors.New("-headless draws nothing, so it cannot go with -screenshot, -gif, -lens or -boxes")
	case f.GIF != "" && f.crowd > 0:
		return errors.New("-gif cannot go with -crowd, whose frames are too large to keep")
	case f.GIF != "" && (f.Ticks == 0 || f.Ticks > window.MaxGIFTicks):
		return fmt.Errorf("-gif needs -ticks, from 1 to %d", window.MaxGIFTicks)
	}
	return nil
}

func run(f flags, out io.Writer) error {
	f.Versus = f.Versus || f.lag > 0
	inPlay := !f.Versus && (f.Autoplay || f.headless || f.crowd > 0)
	g, err := game.New(game.Options{SkipTitle: inPlay, Crowd: f.crowd, SyncTest: f.SyncTest})
	if err != nil {
		return err
	}
	matches := &matches{options: session.Options{Autoplay: f.Autoplay || f.headless, Lag: f.lag, SyncTest: f.SyncTest}}
	defer matches.stopWatching()
	if f.watch {
		folder, err := findAssets()
		if err != nil {
			return err
		}
		fmt.Fprintln(os.Stderr, "demo: watching the chart files in", folder)
		matches.watched = os.DirFS(folder)
		defer g.Watch(matches.watched)()
	}

	const headlessTicks = 3600
	switch {
	case !f.headless:
		return window.Run(g, matches.next, f.Options)
	case f.Versus:
		return traceVersus(matches.next(), cmp.Or(f.Ticks, headlessTicks), out)
	}
	return traceCampaign(g, cmp.Or(f.Ticks, headlessTicks), out)
}
