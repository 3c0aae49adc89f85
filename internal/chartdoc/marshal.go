package chartdoc

import (
	"bytes"
	"fmt"
)

// Marshal returns the document as a file. What is as it was parsed keeps its
// bytes, so a document that is unchanged, or changed back, gives the very file
// that it came from. New text follows that file's indentation and line ending.
// An edited file is always UTF-8, and is laid out anew if it was all one line.
//
// Marshal fails only for a document that Parse would refuse, such as one past a
// limit or with a number that is not finite.
func (d *Doc) Marshal() ([]byte, error) {
	now := d.node()
	p := printer{indent: "  ", newline: "\n"}
	if d.origin != nil {
		parsed, _ := parse("", d.origin.text) // it has been parsed before
		was := parsed.node()
		if was.equal(now) {
			return bytes.Clone(d.origin.raw), nil
		}
		// The file may state another version than it needs, so its number is never kept.
		was.child("version").text = ""
		p.patchFile(d.origin, was, now)
	}
	if p.out == nil {
		p.print(now, false)
		p.write(p.newline)
	}
	if _, fault := decodeAndParse("", p.out); fault != nil {
		return nil, fmt.Errorf("chart %q cannot be written: %s", d.Name, fault.Cause())
	}
	return p.out, nil
}

// patchFile writes nothing for a file of one line, which has no layout to keep.
func (p *printer) patchFile(o *origin, was, now *node) {
	start, end := bytes.IndexByte(o.text, '{'), bytes.LastIndexByte(o.text, '}')+1
	source := o.text[start:end]
	firstLine, rest, manyLines := bytes.Cut(source, []byte("\n"))
	if !manyLines {
		return
	}
	if bytes.HasSuffix(firstLine, []byte("\r")) {
		p.newline = "\r\n"
	}
	if indent := leadingSpace(bytes.TrimLeft(rest, "\r\n")); indent != "" {
		p.indent = indent
	}
	if mark, isUTF8 := bytes.CutSuffix(o.raw, o.text); isUTF8 {
		p.out = append(p.out, mark...)
	}
	p.out = append(p.out, o.text[:start]...)
	p.patch(source, was, now)
	p.out = append(p.out, o.text[end:]...)
}
