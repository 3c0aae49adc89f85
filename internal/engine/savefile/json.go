package savefile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
)

// version is the latest. A save has the lowest that can hold it, and Decode must go on reading them all.
const version = 2

// MaxBytes is the limit on the size of a save.
const MaxBytes = 16 << 20

var errTooLarge = errors.New("the save is past the limit of 16 MiB")

// Encode returns a snapshot as JSON. sprites names the sprite components that the machine drives.
// world may be nil.
func Encode(s *machine.Snapshot, sprites []string, world World) ([]byte, error) {
	values := newCodec(s.Tables, world)
	var failure error
	out := export(s, allProps, func(data any) *savedValue {
		v, err := values.encode(data)
		failure = cmp.Or(failure, err)
		return v
	})
	if failure != nil {
		return nil, failure
	}
	out.Sprites = sprites
	data, err := json.Marshal(out)
	if len(data) > MaxBytes {
		return nil, errTooLarge
	}
	return data, err
}

// Decode is the reverse of Encode. renames, which may be nil, maps a state's id, or "prop:"
// and a name, to the new one, or to "" for one that is gone.
func Decode(data []byte, t *chart.Tables, renames map[string]string, world World) (s *machine.Snapshot, sprites []string, err error) {
	from, err := parse(data)
	if err != nil {
		return nil, nil, err
	}
	if from.Chart != t.Name {
		return nil, nil, fmt.Errorf("it is of chart %q", from.Chart)
	}
	in := importer{Tables: t, renames: renames, unwrap: newCodec(t, world).decode, inWorld: world != nil}
	s = in.snapshot(from)
	return s, from.Sprites, errors.Join(in.errs...)
}

// listLimits counts a save's lists without storing their items, which take far more room than their text.
type listLimits struct {
	Version                                      int
	States, Timers, Locks, Buffers, Props, Trail []struct{}
	Cooldowns, Marks                             limitedList
	Stack, Histories                             []struct{ States, Timers limitedList }
}

// limitedList takes no room, and refuses a list that is longer than any chart's.
type limitedList struct{}

func (limitedList) UnmarshalJSON(data []byte) error {
	var items []struct{}
	err := json.Unmarshal(data, &items)
	if len(items) > chart.MaxEdges {
		err = fmt.Errorf("a list is past the limit of %d", chart.MaxEdges)
	}
	return err
}

func parse(data []byte) (*saved, error) {
	if len(data) > MaxBytes {
		return nil, errTooLarge
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	var head listLimits
	if err == nil {
		err = json.Unmarshal(data, &head)
	}
	switch {
	case head.Version > version:
		return nil, fmt.Errorf("it has version %d, and this release reads up to %d; update Stance", head.Version, version)
	case err != nil:
		return nil, damaged(data, err)
	case head.Version < 1:
		return nil, errors.New(`it has no "version", so it is no saved machine`)
	case len(head.Stack) > machine.MaxStack:
		return nil, fmt.Errorf("its stack is past the limit of %d", machine.MaxStack)
	case max(len(head.States)-1, len(head.Histories), len(head.Trail)) > chart.MaxStates:
		return nil, fmt.Errorf("it is past the limit of %d states", chart.MaxStates)
	case max(len(head.Timers), len(head.Locks), len(head.Buffers), len(head.Props)) > chart.MaxEdges:
		return nil, fmt.Errorf("it is past the limit of %d timers, locks, buffers or props", chart.MaxEdges)
	}
	from := &saved{Scale: -1} // so that a missing scale is out of range, and no pause for ever
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(from)
	if err != nil {
		return nil, damaged(data, err)
	}
	return from, nil
}

func damaged(data []byte, err error) error {
	var syntax *json.SyntaxError
	if errors.As(err, &syntax) {
		line := 1 + bytes.Count(data[:min(int(syntax.Offset), len(data))], []byte("\n"))
		return fmt.Errorf("it is damaged at line %d, byte %d: %w", line, syntax.Offset, err)
	}
	return fmt.Errorf("it is damaged: %w", err)
}
