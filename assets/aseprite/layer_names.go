package aseprite

import (
	"cmp"
	"slices"
	"strings"
)

// layerCounts is how many of the listed layers have each name.
func (m *meta) layerCounts() map[string]int {
	counts := map[string]int{}
	for _, l := range m.Layers {
		counts[l.Name]++
	}
	return counts
}

// layerName finds the layer in a frame's name. own is the part of the name that
// the same frame of other layers lacks.
func layerName(name frameName, own string, listed map[string]int) string {
	if name.layer != "" {
		// In "hero (2) (arm)", the first brackets are the title's.
		last := strings.LastIndex(name.layer, ") (")
		if last >= 0 && listed[name.layer] == 0 {
			return name.layer[last+len(") ("):]
		}
		return name.layer
	}
	return cmp.Or(lastPhrase(name.text, func(phrase string) bool {
		return listed[phrase] > 0 && (strings.Contains(phrase, own) || strings.Contains(own, phrase))
	}), own)
}

// withListedParts gives numbered custom names the listed layer and tag that they
// hold. A name that both a layer and a tag have is taken for the tag.
func (m *meta) withListedParts(names []frameName) []frameName {
	layers := m.layerCounts()
	_, tags := m.tagPlaces()
	parted := slices.Clone(names)
	for i, name := range names {
		if name.layer != "" || name.number < 0 {
			continue
		}
		parted[i].layer = lastPhrase(name.stem, func(phrase string) bool { return layers[phrase] > 0 && tags[phrase] == 0 })
		if parted[i].layer == "" {
			break // one name with no layer is enough to show that they are not split
		}
		parted[i].tag = lastPhrase(name.withoutLayer(parted[i].layer).stem, func(phrase string) bool { return tags[phrase] > 0 })
	}
	return parted
}

// lastPhrase returns the wanted phrase that ends last in a name, or "". Titles and
// groups come before layers and tags.
func lastPhrase(name string, wanted func(string) bool) string {
	last, lastEnd := "", 0
	for phrase := range phrases(name) {
		if !wanted(phrase) {
			continue
		}
		end := strings.LastIndex(name, phrase) + len(phrase)
		if end > lastEnd {
			last, lastEnd = phrase, end
		}
	}
	return last
}

// ownParts strips the whole words with which all the names begin and end.
func ownParts(names []string) []string {
	words := make([][]string, len(names))
	for i, name := range names {
		words[i] = strings.FieldsFunc(name, separator)
	}
	// allShare reports whether the names agree in one word, and each has another left.
	allShare := func(pick func([]string) string) bool {
		return !slices.ContainsFunc(words, func(w []string) bool { return len(w) < 2 || pick(w) != pick(words[0]) })
	}
	parts := slices.Clone(names)
	for allShare(func(w []string) string { return w[len(w)-1] }) {
		for i, w := range words {
			parts[i], words[i] = parts[i][:strings.LastIndex(parts[i], w[len(w)-1])], w[:len(w)-1]
		}
	}
	for allShare(func(w []string) string { return w[0] }) {
		for i, w := range words {
			_, parts[i], _ = strings.Cut(parts[i], w[0])
			words[i] = w[1:]
		}
	}
	for i := range parts {
		parts[i] = strings.TrimFunc(parts[i], separator)
	}
	return parts
}
