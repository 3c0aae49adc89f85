// Stance checks, draws and edits chart files, and writes Go constants and handles for them.
//
// Run "stance -h" for the commands, and "stance COMMAND -h" for their flags. It
// exits with 0 on success, 1 on a failure or a chart with errors, and 2 on a
// mistake in the command line.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/stance/stance/internal/suggest"
)

// A command is a word that can follow "stance".
type command struct {
	name    string
	files   string // "FILE" for exactly one, or "FILE..." for one or more
	summary string
	// setup declares the command's flags, and returns what to run once they are parsed.
	setup func(*flag.FlagSet) action
}

// An action's error is printed as it is, and gives the exit status 1.
type action func(files []string, stdout io.Writer) error

func commands() []command {
	return []command{
		{"check", "FILE...", "print the errors and warnings of chart files", checkCommand},
		{"export", "FILE", "draw a chart as SVG, or for Mermaid or Graphviz", exportCommand},
		{"gen", "FILE", "write Go constants and handles for a chart's states, events and props", genCommand},
		{"frames", "FILE", "print the startup, active and recovery ticks of a sheet's clips", framesCommand},
		{"edit", "FILE", "open a chart file in the graph editor, or start a new one", editCommand},
	}
}

// The exit statuses.
const (
	succeeded = iota
	failed
	misused
)

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

func run(args []string, stdout, stderr io.Writer) int {
	if len(args) == 0 {
		say(stderr, usage())
		return misused
	}
	if slices.Contains([]string{"-h", "-help", "--help", "help"}, args[0]) {
		if len(args) > 1 {
			return run([]string{args[1], "-h"}, stdout, stderr)
		}
		say(stdout, usage())
		return succeeded
	}
	var names []string
	for _, c := range commands() {
		if c.name == args[0] {
			return c.run(args[1:], stdout, stderr)
		}
		names = append(names, c.name)
	}
	say(stderr, fmt.Sprintf("stance: unknown command %q%s\n\n%s", args[0], suggest.CloseHint(args[0], names), usage()))
	return misused
}

func (c command) run(args []string, stdout, stderr io.Writer) int {
	flags := flag.NewFlagSet(c.name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	act := c.setup(flags)
	files, err := parseAnywhere(flags, args)
	if err == nil && (len(files) == 0 || len(files) > 1 && c.files == "FILE") {
		err = fmt.Errorf("expected %s, found %d", c.files, len(files))
	}
	switch {
	case errors.Is(err, flag.ErrHelp):
		say(stdout, c.usage(flags))
		return succeeded
	case err != nil:
		say(stderr, fmt.Sprintf("stance %s: %v\n\n%s", c.name, err, c.usage(flags)))
		return misused
	}
	if err := act(files, stdout); err != nil {
		say(stderr, err.Error())
		return failed
	}
	return succeeded
}

// parseAnywhere takes flags after the files as well as before them.
func parseAnywhere(flags *flag.FlagSet, args []string) (files []string, err error) {
	for {
		if err := flags.Parse(args); err != nil {
			return nil, err
		}
		rest := flags.Args()
		if used := len(args) - len(rest); len(rest) == 0 || used > 0 && args[used-1] == "--" {
			return append(files, rest...), nil
		}
		files, args = append(files, rest[0]), rest[1:]
	}
}

func usage() string {
	var text strings.Builder
	text.WriteString("Usage: stance COMMAND [flags] FILE...\n\nCommands:\n")
	for _, c := range commands() {
		fmt.Fprintf(&text, "  %-8s%s\n", c.name, c.summary)
	}
	return text.String() + "\nRun \"stance COMMAND -h\" for a command's flags."
}

func (c command) usage(flags *flag.FlagSet) string {
	var text strings.Builder
	fmt.Fprintf(&text, "Usage: stance %s [flags] %s\n\n%s%s.\n\n", c.name, c.files, strings.ToUpper(c.summary[:1]), c.summary[1:])
	flags.SetOutput(&text)
	flags.PrintDefaults()
	return strings.TrimSpace(text.String())
}

// say prints a message for which a failure has nowhere to be reported.
func say(w io.Writer, message string) { _, _ = fmt.Fprintln(w, message) }
