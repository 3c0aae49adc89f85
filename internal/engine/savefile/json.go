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
	if countItems(data) > maxItems {
		return nil, errTooManyItems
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

func parse(data []byte) (*saved, error) {
	if len(data) > MaxBytes {
		return nil, errTooLarge
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	var head struct{ Version int }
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
	case countItems(data) > maxItems:
		return nil, errTooManyItems
	}
	from := &saved{Scale: -1} // so that a missing scale is out of range, and no pause for ever
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(from)
	if err != nil {
		return nil, damaged(data, err)
	}
	return from, from.checkLimits()
}

func damaged(data []byte, err error) error {
	var syntax *json.SyntaxError
	if errors.As(err, &syntax) {
		line := 1 + bytes.Count(data[:min(int(syntax.Offset), len(data))], []byte("\n"))
		return fmt.Errorf("it is damaged at line %d, byte %d: %w", line, syntax.Offset, err)
	}
	return fmt.Errorf("it is damaged: %w", err)
}
