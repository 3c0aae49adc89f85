package rollback

import (
	"fmt"
	"slices"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/ecs"
)

// NameScene gives a scene the name by which saves know it. [World.Load] then puts that scene where
// the save had it, so a game that was saved in its pause menu comes back in that menu. Name each
// scene that may be pushed, before Save or Load. Name a level too if the game may be in another
// scene when it loads, such as a title screen.
//
// A name that is given again moves to the new scene. NameScene panics if the name is empty, or if
// the scene is nil or has another plugin. The scene's world gains one hidden entity.
func (w *World) NameScene(name string, scene *ecs.ECS) {
	switch {
	case scene == nil:
		panic(fmt.Sprintf("stance: NameScene: scene %q is nil", name))
	case name == "":
		panic("stance: NameScene: the name is empty")
	}
	// The plugin must hear of a removal before the census does, since an Exit may still use the entity.
	w.rt.Claim(scene)
	// Its entities are numbered from now on, so that a run which never pushed it numbers them alike.
	w.censusOf(scene.World)
	w.sceneNames = slices.DeleteFunc(w.sceneNames, func(s namedScene) bool { return s.name == name })
	w.sceneNames = append(w.sceneNames, namedScene{name, scene})
}

// sceneNames has the latest name last. A scene is saved under its latest, and found under any.
type sceneNames []namedScene

type namedScene struct {
	name  string
	scene *ecs.ECS
}

// nameOf returns "" for a scene that has no name.
func (all sceneNames) nameOf(world donburi.World) string {
	for _, s := range slices.Backward(all) {
		if s.scene.World == world {
			return s.name
		}
	}
	return ""
}

func (all sceneNames) byName() map[string]*ecs.ECS {
	scenes := map[string]*ecs.ECS{}
	for _, s := range all {
		scenes[s.name] = s.scene
	}
	return scenes
}
