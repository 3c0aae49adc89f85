package savefile

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
)

const (
	// MaxBytes is the limit on the size of a save.
	MaxBytes = 16 << 20
	// maxItems bounds the items of all lists together. In memory one takes up to a hundred times the room of its text.
	maxItems = 400_000
)

var (
	errTooLarge     = errors.New("the save is past the limit of 16 MiB")
	errTooManyItems = fmt.Errorf("the save is past the limit of %d items in all its lists", maxItems)
)

// countItems counts the items in the lists of valid JSON, without storing any. It leaves out
// those inside payloads, which stay text until their type is known.
func countItems(data []byte) (items int) {
	var open []byte // the brackets
	var key []byte  // the latest string
	inPayload := 0  // the brackets that are open in one
	for i := 0; i < len(data); i++ {
		switch c := data[i]; c {
		case '"':
			start := i + 1
			for i++; data[i] != '"'; i++ {
				if data[i] == '\\' {
					i++
				}
			}
			key = data[start:i]
		case '[', '{':
			isPayload := len(open) > 0 && open[len(open)-1] == '{' && bytes.EqualFold(key, []byte("value"))
			if inPayload > 0 || isPayload {
				inPayload++
			} else if c == '[' {
				items++
			}
			open = append(open, c)
		case ']', '}':
			open, inPayload = open[:len(open)-1], max(inPayload-1, 0)
		case ',':
			if inPayload == 0 && open[len(open)-1] == '[' {
				items++
			}
		}
	}
	return items
}

// checkLimits refuses lists that are longer than any chart's.
func (from *saved) checkLimits() error {
	isLong := func(s savedStates) bool { return max(len(s.States), len(s.Timers)) > chart.MaxEdges }
	switch {
	case len(from.Stack) > machine.MaxStack:
		return fmt.Errorf("its stack is past the limit of %d", machine.MaxStack)
	case max(len(from.States)-1, len(from.Histories), len(from.Trail)) > chart.MaxStates:
		return fmt.Errorf("it is past the limit of %d states", chart.MaxStates)
	case max(len(from.Timers), len(from.Locks), len(from.Buffers), len(from.Props), len(from.Cooldowns), len(from.Marks)) > chart.MaxEdges:
		return fmt.Errorf("it is past the limit of %d timers, locks, buffers or props", chart.MaxEdges)
	case slices.ContainsFunc(from.Stack, isLong) || slices.ContainsFunc(from.Histories, func(h savedHistory) bool { return isLong(h.savedStates) }):
		return fmt.Errorf("a list is past the limit of %d", chart.MaxEdges)
	}
	return nil
}
