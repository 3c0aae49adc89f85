package aseprite

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stance/stance/internal/asefile"
	"github.com/stance/stance/internal/suggest"
)

// Layers chooses what a sheet shows of an .aseprite file, or of an export made
// with Split Layers. The zero value shows what is visible in the file.
//
// A name is that of a layer or a group, and stands for all that have it. A path
// such as "left/arm" tells apart layers of one name. Names are matched exactly, or
// else ignoring case, and one that matches nothing is an error.
//
// Naming a group takes in its visible layers. What is said of a layer overrules
// what is said of its group, and Hide overrules the other two. Only the layers
// that show send frame events.
type Layers struct {
	// Only, unless it is empty, shows these in place of the visible layers.
	Only []string
	// Show adds these, even if they or their groups are hidden in the file.
	Show []string
	// Hide leaves these out.
	Hide []string
}

func (l Layers) isZero() bool { return len(l.Only)+len(l.Show)+len(l.Hide) == 0 }

// drawn says of each layer whether it shows. A group must come before its layers.
func (l Layers) drawn(layers []asefile.Layer) ([]bool, error) {
	shown, err := named(layers, slices.Concat(l.Only, l.Show))
	if err != nil {
		return nil, err
	}
	hidden, err := named(layers, l.Hide)
	if err != nil {
		return nil, err
	}
	drawn := make([]bool, len(layers))
	for i, layer := range layers {
		inherited := len(l.Only) == 0
		if layer.Parent != asefile.NoParent {
			inherited = drawn[layer.Parent]
		}
		drawn[i] = (shown[i] || inherited && !layer.Hidden) && !hidden[i] && !layer.Reference
	}
	return drawn, nil
}

// named says of each layer whether one of the paths leads to it.
func named(layers []asefile.Layer, paths []string) ([]bool, error) {
	marks := make([]bool, len(layers))
	for _, path := range paths {
		found := matching(layers, path, func(name string) string { return name })
		if len(found) == 0 {
			found = matching(layers, path, strings.ToLower)
		}
		if len(found) == 0 {
			names := make([]string, len(layers))
			for i, layer := range layers {
				names[i] = layer.Name
			}
			return nil, fmt.Errorf("unknown layer %q%s", path, suggest.CloseHint(path, names))
		}
		for _, i := range found {
			marks[i] = true
		}
	}
	return marks, nil
}

// matching returns the layers whose paths end in the given one, once both are
// spelt alike. It does not split the path, since a name may have a slash in it.
func matching(layers []asefile.Layer, path string, spell func(string) string) (found []int) {
	path = spell(path)
	for i := range layers {
		rest, goesOn := path, true
		for at := i; goesOn && at != asefile.NoParent; at = layers[at].Parent {
			name := spell(layers[at].Name)
			if rest == name {
				found = append(found, i)
			}
			rest, goesOn = strings.CutSuffix(rest, "/"+name)
		}
	}
	return found
}
