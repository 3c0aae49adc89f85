package census

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/transform"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/hierarchy"
	"github.com/stance/stance/internal/values"
)

// Kind is a component type that snapshots cover on tracked entities.
type Kind struct {
	Type donburi.IComponentType
	// Layout is nil for a chart, whose machines the plugin copies.
	Layout *values.Layout
	// Tracks is true if an entity is tracked for having it.
	Tracks bool
	// Saved is true if its values are in saves and checksums.
	Saved bool
	// NameHash stands for its name in checksums.
	NameHash uint64

	// copied is the part of a value that a snapshot holds, from the offset copiedFrom on.
	copied     *values.Layout
	copiedFrom uintptr
}

// Kinds says which component types are covered. Its censuses share it.
type Kinds struct {
	Catalog *values.Catalog
	Listed  []donburi.IComponentType
	// Owns reports whether a state of a chart owns a component.
	Owns func(chart *component.Chart, c donburi.IComponentType) bool

	known, owned map[donburi.IComponentType]*Kind
}

// Of returns the kind of a component type, or nil if snapshots leave it alone.
func (k *Kinds) Of(c donburi.IComponentType) *Kind {
	if kind := k.known[c]; kind != nil {
		return kind
	}
	kind := k.classify(c)
	// Other types are not remembered: that of a plugin's hidden entity would keep its whole scene alive.
	if kind != nil {
		if k.known == nil {
			k.known = map[donburi.IComponentType]*Kind{}
		}
		k.known[c] = kind
	}
	return kind
}

// Owned is Of for a component type that a state owns. Even if it is not listed it is saved,
// while snapshots leave it to the plugin.
func (k *Kinds) Owned(c donburi.IComponentType) *Kind {
	if kind := k.Of(c); kind != nil {
		return kind
	}
	if k.owned[c] == nil {
		if k.owned == nil {
			k.owned = map[donburi.IComponentType]*Kind{}
		}
		k.owned[c] = &Kind{Type: c, Layout: k.Catalog.Of(c.Typ()), Saved: true, NameHash: hashOf(c.Name())}
	}
	return k.owned[c]
}

func (k *Kinds) classify(c donburi.IComponentType) *Kind {
	kind := &Kind{Type: c, NameHash: hashOf(c.Name())}
	_, isChart := c.(*component.Chart)
	switch {
	case isChart:
		kind.Tracks = true
		return kind
	case slices.Contains(k.Listed, c):
		kind.Tracks, kind.Saved = true, true
	case IsSprite(c):
		kind.Saved = true
	case c == hierarchy.ParentLink || c == hierarchy.ChildrenLink:
		// Unless transforms are listed, a hierarchy may have members that are not tracked.
		kind.Saved = k.listsTransform()
	default:
		return nil
	}
	kind.Layout = k.Catalog.Of(c.Typ())
	kind.copied = kind.Layout
	if IsSprite(c) { // the plugin copies its playback, which is most of it
		kind.copied, kind.copiedFrom = k.Catalog.Of(spriteLook), c.Typ().Field(1).Offset
	}
	return kind
}

// spriteLook is a sprite without its first field, the player.
var spriteLook = func() reflect.Type {
	sprite := reflect.TypeFor[component.SpriteData]()
	var fields []reflect.StructField
	for i := 1; i < sprite.NumField(); i++ {
		fields = append(fields, reflect.StructField{Name: fmt.Sprint("F", i), Type: sprite.Field(i).Type})
	}
	return reflect.StructOf(fields)
}()

func (k *Kinds) listsTransform() bool {
	return slices.Contains(k.Listed, donburi.IComponentType(transform.Transform))
}

// IsSprite reports whether a component type's values are sprites.
func IsSprite(c donburi.IComponentType) bool {
	return c.Typ() == reflect.TypeFor[component.SpriteData]()
}

func hashOf(name string) uint64 {
	var h values.Hasher
	h.Text(name)
	return h.Sum
}
