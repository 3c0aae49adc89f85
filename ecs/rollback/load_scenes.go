package rollback

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
)

// matchScenes finds the game's scene for each one of a save, and changes nothing.
func (l *loader) matchScenes(saved []savedScene) error {
	saved = l.withoutDropped(saved)
	named := l.sceneNames.byName()
	for level, from := range saved {
		scene, err := l.findScene(from, level, named)
		if err != nil {
			return inScene(level, len(saved), err)
		}
		if slices.ContainsFunc(l.parts, func(below *sceneLoader) bool { return below.scene.World == scene.World }) {
			return inScene(level, len(saved), errors.New("it would fill the same scene as one beneath it; give each its own name with NameScene"))
		}
		l.parts = append(l.parts, &sceneLoader{loader: l, from: from, scene: scene, entries: map[uint64]*donburi.Entry{}})
	}
	return nil
}

// findScene goes by a scene's name, or if it has none by its level in the stack.
func (l *loader) findScene(from savedScene, level int, named map[string]*ecs.ECS) (*ecs.ECS, error) {
	key := from.key(level)
	name := cmp.Or(l.renames[key], from.Name)
	switch {
	case named[name] != nil:
		return named[name], nil
	case name != "":
		return nil, fmt.Errorf("unknown scene %.40q%s; call NameScene, or map %.50q with LoadMapped", name, hint(name, named), key)
	case level >= l.rt.Depth():
		return nil, fmt.Errorf("it was saved with no name, and the game has not pushed it; call NameScene before Save and Load, "+
			"and for this save map %q to that name with LoadMapped", key)
	}
	return l.rt.At(level).ECS(), nil
}

// key stands for a scene in the renames of LoadMapped.
func (s *savedScene) key(level int) string {
	return "scene:" + cmp.Or(s.Name, strconv.Itoa(level+1))
}

// withoutDropped takes the scenes that are mapped to nothing off the top of a save.
func (l *loader) withoutDropped(saved []savedScene) []savedScene {
	for top := len(saved) - 1; top > 0 && l.drops(saved[top].key(top)); top-- {
		for _, m := range saved[top].Machines {
			if chart := l.chartNamed[m.Chart]; chart != nil && scopeOf(chart) == component.Global && m.Entity == 0 {
				saved[top-1].takeGlobal(m)
			}
		}
		saved = saved[:top]
	}
	return saved
}

// takeGlobal puts a global machine in the place that a covered scene has kept for it.
func (s *savedScene) takeGlobal(m savedMachine) {
	i := slices.IndexFunc(s.Machines, func(kept savedMachine) bool { return kept.Entity == 0 && kept.Chart == m.Chart })
	if i < 0 {
		s.Machines = append(s.Machines, m)
		return
	}
	m.Carried = m.Carried || s.Machines[i].Carried
	s.Machines[i] = m
}

// stackScenes makes the plugin's stack that of the save, with no handler and no notice.
func (l *loader) stackScenes() {
	same := 0
	for same < min(l.rt.Depth(), len(l.parts)) && l.rt.At(same).ECS() == l.parts[same].scene {
		same++
	}
	l.rt.Restack(same, len(l.parts), func(level int) *ecs.ECS { return l.parts[level].scene })
}
