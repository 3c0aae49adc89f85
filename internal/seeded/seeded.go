// Package seeded makes property tests repeatable. Only tests import it.
package seeded

import (
	"errors"
	"flag"
	"os"
	"strconv"
	"testing"

	_ "pgregory.net/rapid" // declares the flags
)

// IsLong reports whether STANCE_LONG=1 asks for the long run of the tests.
func IsLong() bool { return os.Getenv("STANCE_LONG") == "1" }

// Run is for TestMain. It runs the tests with a fixed seed and so many checks of each property.
// The command line may choose others, with -rapid.seed and -rapid.checks.
func Run(m *testing.M, checks int) {
	err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", strconv.Itoa(checks)), flag.Set("rapid.nofailfile", "true"))
	if err != nil {
		panic(err)
	}
	m.Run()
}
