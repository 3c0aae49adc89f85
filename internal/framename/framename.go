// Package framename finds clips in the names of pictures, such as run_1.png to
// run_10.png, for the readers whose files have nothing else to go by.
package framename

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"time"
)

// DefaultDuration is how long a frame shows when all that is known is its name.
// It is Aseprite's default too.
const DefaultDuration = 100 * time.Millisecond

const (
	digits     = "0123456789"
	separators = "_-./( #"
)

var imageExtensions = []string{".png", ".gif", ".jpg", ".jpeg", ".webp", ".bmp", ".tga", ".tif", ".tiff"}

// Packers keep the extension of whatever they were given in a frame's name.
var sourceExtensions = []string{".psd", ".svg", ".ase", ".aseprite"}

// IsImage reports whether a file's name ends like that of an image.
func IsImage(name string) bool {
	return slices.Contains(imageExtensions, strings.ToLower(path.Ext(name)))
}

// TrimExtension removes the extension of a picture, and leaves any other, since
// "run.1" is a frame's name.
func TrimExtension(name string) string {
	ext := path.Ext(name)
	if IsImage(name) || slices.Contains(sourceExtensions, strings.ToLower(ext)) {
		return strings.TrimSuffix(name, ext)
	}
	return name
}

// Split parts a name such as "run_07.png" or "Run (7)" into its stem and the
// digits of its number. A name that does not end in a number is all stem.
func Split(name string) (stem, number string) {
	stem, number = splitAtNumber(name)
	if number == "" {
		return stem, ""
	}
	return strings.TrimRight(stem, separators), number
}

// splitAtNumber is Split, but leaves the separators on the stem.
func splitAtNumber(name string) (before, number string) {
	name = TrimExtension(name)
	unclosed := strings.TrimSuffix(name, ")")
	before = strings.TrimRight(unclosed, digits)
	closesNumber := strings.HasSuffix(before, "(")
	if before == unclosed || (unclosed != name && !closesNumber) {
		return name, ""
	}
	return before, unclosed[len(before):]
}

// Compare orders names by their stems, and then by their numbers as numbers.
func Compare(a, b string) int {
	stemA, numberA := Split(a)
	stemB, numberB := Split(b)
	return cmp.Or(cmp.Compare(stemA, stemB), compareNumbers(numberA, numberB))
}

// compareNumbers works on the digits, which may be too many for an int.
func compareNumbers(a, b string) int {
	a, b = strings.TrimLeft(a, "0"), strings.TrimLeft(b, "0")
	return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b))
}
