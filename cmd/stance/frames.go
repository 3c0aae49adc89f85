package main

import (
	"flag"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/stance/stance/internal/anim"
)

func framesCommand(flags *flag.FlagSet) action {
	tps := flags.Int("tps", 60, "the game's `ticks` a second")
	prefix := flags.String("slice", "hit", "a frame is active if it has a slice whose name begins with this `prefix`")
	snap := flags.Bool("snap", false, "round each frame to whole ticks first, as Sheet.SnapToTicks does")
	return func(files []string, stdout io.Writer) error {
		if *tps < 1 || *tps > anim.MaxSnapTPS {
			return fmt.Errorf("stance frames: -tps is %d, not between 1 and %d", *tps, anim.MaxSnapTPS)
		}
		sheet, err := readSheet(files[0])
		if err == nil && *snap {
			err = sheet.Snap(*tps)
		}
		if err != nil {
			return fmt.Errorf("stance frames: %s: %w", files[0], err)
		}
		return printFrameData(stdout, sheet, *prefix, *tps)
	}
}

func printFrameData(out io.Writer, sheet *anim.Sheet, prefix string, tps int) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	say(table, "clip\tstartup\tactive\trecovery\ttotal")
	names := sheet.ClipNames()
	if names == nil {
		names = []string{""}
	}
	for _, name := range names {
		data := sheet.FrameData(name, prefix, tps)
		phases := "-\t-\t-"
		if data.Active > 0 {
			phases = fmt.Sprintf("%d\t%d\t%d", data.Startup, data.Active, data.Recovery)
		}
		// A tab or a line break in a name would break the table.
		label := strings.Join(strings.Fields(name), " ")
		if name == "" {
			label = "(all frames)"
		}
		say(table, fmt.Sprintf("%s\t%s\t%d", label, phases, data.Startup+data.Active+data.Recovery))
	}
	return table.Flush()
}
