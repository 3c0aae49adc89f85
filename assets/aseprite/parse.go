package aseprite

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/stance/stance/internal/anim"
	"github.com/stance/stance/internal/imagefile"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	maxJSON  = 16 << 20
	useAtlas = "read a texture atlas (TexturePacker, Sparrow or libGDX) with package atlas, in assets/atlas"
)

func parse(r io.Reader) (*export, error) {
	data, err := imagefile.ReadAtMost(r, maxJSON)
	if err != nil {
		return nil, err
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, err
	}
	data = escapeControls(data)
	var e export
	err = json.Unmarshal(data, &e)
	var syntax *json.SyntaxError
	switch {
	case len(data) == 0:
		return nil, errors.New("the file is empty")
	case errors.As(err, &syntax):
		return nil, syntaxError(data, syntax)
	case err != nil:
		return nil, plain(err)
	case len(e.Frames) == 0 && e.Textures == nil:
		return nil, errors.New(`there are no "frames": this should be the JSON Data of File > Export Sprite Sheet`)
	case !slices.ContainsFunc(e.Frames, func(f frame) bool { return f.Duration != 0 }):
		return nil, fmt.Errorf(`no frame has a "duration", so Aseprite did not write this: %s`, useAtlas)
	}
	return &e, nil
}

func syntaxError(data []byte, syntax *json.SyntaxError) error {
	before := data[:syntax.Offset]
	line := 1 + bytes.Count(before, []byte("\n")) + bytes.Count(before, []byte(escapedLineFeed))
	if !bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")) {
		return fmt.Errorf("line %d: not valid JSON, and not an .aseprite file: %w; %s", line, syntax, useAtlas)
	}
	return fmt.Errorf("line %d: not valid JSON: %w", line, syntax)
}

// escapedLineFeed is what escapeControls makes of a line feed.
const escapedLineFeed = `\u000a`

// escapeControls mends strings with line breaks or tabs in them. Aseprite writes
// those as they are, which JSON forbids.
func escapeControls(data []byte) []byte {
	const digits = "0123456789abcdef"
	mended := make([]byte, 0, len(data))
	inString, escaped := false, false
	for _, b := range data {
		if inString && !escaped && b < ' ' {
			mended = append(mended, '\\', 'u', '0', '0', digits[b>>4], digits[b&15])
			continue
		}
		mended = append(mended, b)
		if b == '"' && !escaped {
			inString = !inString
		}
		escaped = b == '\\' && !escaped
	}
	return mended
}

// plain words a type error without the names of Go types.
func plain(err error) error {
	var wrong *json.UnmarshalTypeError
	switch {
	case !errors.As(err, &wrong):
		return err
	case wrong.Field == "":
		return fmt.Errorf("expected an object, not this %s", wrong.Value)
	}
	keys := strings.Split(wrong.Field, ".")
	for i, key := range keys {
		keys[i] = strings.ToLower(key[:1]) + key[1:]
	}
	return fmt.Errorf("%s cannot be this %s", strings.Join(keys, "."), wrong.Value)
}

// frameList keeps the file's order, and entries whose keys repeat.
type frameList []frame

func (l *frameList) UnmarshalJSON(data []byte) error {
	return decodeEach((*[]frame)(l), data, "frames", func(f *frame, key string) { f.Filename = key })
}

// list is an array that is refused as soon as it is too long, and whose errors
// say which entry is wrong.
type list[T any] []T

func (l *list[T]) UnmarshalJSON(data []byte) error {
	var name string
	switch any(l).(type) {
	case *list[tag]:
		name = "frameTags"
	case *list[layer]:
		name = "layers"
	case *list[cel]:
		name = "cels"
	case *list[slice]:
		name = "slices"
	default:
		name = "keys"
	}
	return decodeEach((*[]T)(l), data, name, nil)
}

// decodeEach reads an array, or with setKey also an object.
func decodeEach[T any](into *[]T, data []byte, name string, setKey func(*T, string)) error {
	d := json.NewDecoder(bytes.NewReader(data))
	open, err := d.Token()
	if err != nil || open == nil {
		return err
	}
	keyed := open == json.Delim('{') && setKey != nil
	if !keyed && open != json.Delim('[') {
		return fmt.Errorf("%s must be a list", name)
	}
	*into = nil
	for i := 0; d.More(); i++ {
		if i == anim.MaxFrames {
			return fmt.Errorf("%s is over the limit of %d entries", name, anim.MaxFrames)
		}
		var key json.Token
		if keyed {
			key, err = d.Token()
			if err != nil {
				return err
			}
		}
		var entry T
		if err := d.Decode(&entry); err != nil {
			return fmt.Errorf("%s[%d]: %w", name, i, plain(err))
		}
		if key, ok := key.(string); ok {
			setKey(&entry, key)
		}
		*into = append(*into, entry)
	}
	return nil
}
