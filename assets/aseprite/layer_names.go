package aseprite

import (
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
	// Of several listed names, the last is the layer and the others are its groups.
	best, bestEnd := own, 0
	for phrase := range phrases(name.text) {
		end := strings.LastIndex(name.text, phrase) + len(phrase)
		if listed[phrase] > 0 && end > bestEnd && (strings.Contains(phrase, own) || strings.Contains(own, phrase)) {
			best, bestEnd = phrase, end
		}
	}
	return best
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
