package rollback

import (
	"cmp"
	"log/slog"
	"slices"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/transform"

	"github.com/stance/stance/internal/census"
)

// unlisted returns the components that tracked entities have now, in any scene, and that the World does not cover.
func (w *World) unlisted() (types []donburi.IComponentType) {
	seen := map[*census.Shape]bool{}
	for _, scene := range w.scenes() {
		members := scene.Tracked()
		for _, m := range members {
			shape := scene.Shape(m)
			if seen[shape] {
				continue
			}
			seen[shape] = true
			for _, t := range shape.ComponentTypes() {
				if !w.covers(shape, t) && !slices.Contains(types, t) {
					types = append(types, t)
				}
			}
		}
		scene.Release(members)
	}
	return types
}

// covers counts a component that a state owns only on the entities that have its chart.
func (w *World) covers(shape *census.Shape, t donburi.IComponentType) bool {
	return w.kinds.Of(t) != nil || slices.ContainsFunc(w.savedKinds(shape), func(k *census.Kind) bool { return k.Type == t })
}

// warnOfUnlistedTransform says once that a save lacks positions.
func (w *World) warnOfUnlistedTransform() {
	if !w.warnedOfTransform && slices.Contains(w.unlisted(), donburi.IComponentType(transform.Transform)) {
		w.warnedOfTransform = true
		slog.Warn("stance: Save: tracked entities have a Transform that is not listed, so the save lacks their positions; list transform.Transform in Track")
	}
}

// sortedNames gives each name once. A component with no name goes by its type, such as []int.
func sortedNames(types []donburi.IComponentType) (names []string) {
	for _, t := range types {
		names = append(names, cmp.Or(t.Name(), t.Typ().String()))
	}
	slices.Sort(names)
	return slices.Compact(names)
}
