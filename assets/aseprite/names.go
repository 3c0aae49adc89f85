package aseprite

import (
	"iter"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// frameName is what a frame's name tells of the export.
type frameName struct {
	text      string
	stem      string // without the extension and number
	number    int    // or -1
	separated bool   // the number cannot be the end of a name, as in "attack2"

	// The default format is "{title} ({layer}) #{tag} {frame}.{extension}", with
	// only the parts that the export needs.
	standard          bool
	title, layer, tag string
}

// Longer names, and phrases of more words, tell nothing.
const (
	maxName  = 256
	maxWords = 6
)

// frameNames parses the name of each entry.
func (e *export) frameNames() []frameName {
	lengths := map[string]int{}
	for _, t := range e.Meta.FrameTags {
		lengths[t.Name] = max(lengths[t.Name], t.length())
	}
	names := make([]frameName, len(e.Frames))
	for i, f := range e.Frames {
		names[i] = parseName(f.Filename)
		// A tag of one frame gets no number, so the digits of "#attack 2" may be its own.
		whole := strings.TrimSuffix(names[i].text, path.Ext(names[i].text))
		_, tag, _ := strings.Cut(whole, " #")
		isNumbered := names[i].standard && names[i].number < lengths[names[i].tag]
		if lengths[tag] == 1 && tag != "" && whole != names[i].text && !isNumbered {
			names[i] = frameName{text: f.Filename, stem: whole, number: -1, standard: true, title: whole}.withParts()
		}
	}
	return names
}

func parseName(text string) frameName {
	if len(text) > maxName {
		return frameName{number: -1}
	}
	n := frameName{text: text, stem: text, number: -1}
	switch ext := path.Ext(text); strings.ToLower(ext) {
	case ".aseprite", ".ase", ".png", ".gif":
		n.stem, n.standard = strings.TrimSuffix(text, ext), true
	}
	n.title = n.stem
	stem := strings.TrimRight(n.stem, "0123456789")
	if number, err := strconv.ParseInt(n.stem[len(stem):], 10, 32); err == nil {
		n.stem, n.number = stem, int(number)
		n.separated = strings.TrimRightFunc(stem, unicode.IsLetter) == stem
		n.title, n.standard = strings.TrimSuffix(stem, " "), n.standard && strings.HasSuffix(stem, " ")
	}
	if !n.standard {
		return n
	}
	return n.withParts()
}

// withParts takes the tag and the layer out of a standard name's title.
func (n frameName) withParts() frameName {
	n.title, n.tag, _ = strings.Cut(n.title, " #")
	if title, layer, ok := strings.Cut(n.title, " ("); ok && strings.HasSuffix(layer, ")") {
		n.title, n.layer = title, strings.TrimSuffix(layer, ")")
	}
	return n
}

func allContain(names []frameName, part string) bool {
	return !slices.ContainsFunc(names, func(n frameName) bool { return !strings.Contains(n.text, part) })
}

func separator(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// phrases yields each run of whole words in a name, the longest first from each word.
func phrases(name string) iter.Seq[string] {
	return func(yield func(string) bool) {
		var starts, ends []int
		inWord := false
		for i, r := range name + " " {
			if separator(r) == inWord {
				inWord = !inWord
				if inWord {
					starts = append(starts, i)
				} else {
					ends = append(ends, i)
				}
			}
		}
		for i, start := range starts {
			for j := min(i+maxWords, len(ends)) - 1; j >= i; j-- {
				if !yield(name[start:ends[j]]) {
					return
				}
			}
		}
	}
}

// without returns the words of a name that are in no known phrase.
func without(name string, known map[string]bool) string {
	rest := name
	for phrase := range phrases(name) {
		if known[phrase] {
			rest = strings.Replace(rest, phrase, "", 1)
		}
	}
	return strings.Join(strings.FieldsFunc(rest, separator), " ")
}

// follows reports whether a name is a later frame of the same layer and tag.
func (n frameName) follows(before frameName) bool {
	return n.layer == before.layer && n.tag == before.tag && n.number > before.number
}

// withoutLayer takes a layer out of the name.
func (n frameName) withoutLayer(layer string) frameName {
	part := layer
	if n.layer != "" {
		part = " (" + layer + ")"
	}
	n.text, n.stem, n.layer = strings.Replace(n.text, part, "", 1), strings.Replace(n.stem, part, "", 1), ""
	return n
}
