package chartdoc

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Error is a fault in the form of a file.
type Error struct {
	File    string
	Line    int    // from 1
	Path    string // such as states[1].edges[0].to; "" for the whole file
	Message string
}

// Error returns "file:line: path: message".
func (e *Error) Error() string { return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Cause()) }

// Cause returns "path: message".
func (e *Error) Cause() string {
	if e.Path == "" {
		return e.Message
	}
	return e.Path + ": " + e.Message
}

// origin is the file that a document was parsed from. It never changes.
type origin struct {
	raw  []byte // as it was saved
	text []byte // as UTF-8, with no byte order mark
	size Size
}

// Size is what a file counts for against the limits.
type Size struct{ Bytes, States, Edges, Items int }

// Size returns the size of the file that d was parsed from. Edits do not update it.
func (d *Doc) Size() Size {
	if d.origin == nil {
		return Size{}
	}
	return d.origin.size
}

// Parse reads a chart file. Its error, an [*Error], names the first fault and
// calls the file by the given name. Parse keeps a copy of data.
func Parse(file string, data []byte) (*Doc, error) {
	d, fault := decodeAndParse(file, data)
	if fault != nil {
		fault.File = file
		return nil, fault
	}
	return d, nil
}

func decodeAndParse(file string, data []byte) (*Doc, *Error) {
	if len(data) > MaxBytes {
		return nil, &Error{Line: 1, Message: fmt.Sprintf("the file is larger than %d MiB, which is the limit", MaxBytes>>20)}
	}
	text, _, err := transform.Bytes(transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator), data)
	if err != nil {
		return nil, &Error{Line: lineAt(text, len(text)), Message: "the text is not UTF-8; save the file as UTF-8"}
	}
	d, fault := parse(file, text)
	if fault != nil {
		return nil, fault
	}
	d.origin.raw = bytes.Clone(data)
	return d, nil
}

func parse(file string, text []byte) (*Doc, *Error) {
	if fault := checkSyntax(text); fault != nil {
		return nil, fault
	}
	r := reader{cursor: cursor{data: text, line: 1}, file: file}
	if fault := checkVersion(r); fault != nil {
		return nil, fault
	}
	d := new(Doc)
	d.Root.Place = r.object(d.fields())
	if d.Extends != "" {
		d.Root.Cleared = clearedIn(d.fields(), d.Root.Place)
	}
	d.origin = &origin{text: text, size: Size{len(text), r.states, r.edges, r.items}}
	return d, r.err
}

func checkSyntax(text []byte) *Error {
	if json.Valid(text) {
		return nil
	}
	if len(bytes.TrimSpace(text)) == 0 {
		return &Error{Line: 1, Message: "the file is empty"}
	}
	err := json.Unmarshal(text, new(json.RawMessage))
	fault := &Error{Line: 1, Message: "not valid JSON: " + err.Error()}
	if syntax := new(json.SyntaxError); errors.As(err, &syntax) {
		at := max(int(syntax.Offset)-1, 0)
		fault.Line = lineAt(text, at)
		fault.Message += syntaxHint(text, at)
	}
	return fault
}

// syntaxHint explains the habits of other languages that JSON forbids.
func syntaxHint(text []byte, at int) string {
	switch b, _ := utf8.DecodeRune(text[at:]); {
	case b == '/' || b == '#':
		return " (JSON has no comments)"
	case (b == '}' || b == ']') && bytes.HasSuffix(bytes.TrimSpace(text[:at]), []byte(",")):
		return " (remove the comma before it)"
	case b == '\'' || b == '“' || b == '”':
		return ` (JSON needs straight double quotes)`
	case b == 0:
		return " (save the file as UTF-8)"
	}
	return ""
}

func lineAt(text []byte, offset int) int {
	return 1 + bytes.Count(text[:offset], []byte("\n"))
}

// checkVersion goes first so that a newer file is not blamed for its new keys.
func checkVersion(r reader) *Error {
	if !r.expect("a chart, which is an object", "{") {
		return r.err
	}
	for r.next() {
		if r.key() != "version" {
			r.skip()
			continue
		}
		var version whole
		r.within(step{key: "version"}, func() { version.read(&r) })
		if version > Version {
			r.fail("the file has format version %d, and this Stance reads up to %d; update Stance", version, Version)
		} else if version < 1 {
			r.fail("there is no format version %d; use %d", version, Version)
		}
		break
	}
	return r.err
}
