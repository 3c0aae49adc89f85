package rollback

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"unsafe"

	"github.com/yohamta/donburi"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/internal/census"
	"github.com/stance/stance/internal/engine/timers"
	"github.com/stance/stance/internal/engine/world"
	"github.com/stance/stance/internal/values"
)

// Load makes the world as [World.Save] wrote it, in this process or another, with no
// handler and no notice. It removes the tracked entities that the save lacks and makes those
// that the world lacks. An entity that both have stays, with its other components.
//
// The stack of scenes becomes that of the save. A scene with a name from [World.NameScene] is put in
// its place. One with none fills the scene that the game has at that level, so there must be one.
// The game's other scenes are left as by PopScene.
//
// A field that a component has gained gets its default. A save is refused, and the world stays as
// it was, if it names a component, field, chart, state, prop, sheet or scene that is no longer there,
// if it is damaged or of a newer version, or if it is past 32 MiB or 100,000 entities.
func (w *World) Load(from io.Reader) error { return w.LoadMapped(from, nil) }

// LoadMapped is Load for a save that names what the game has lost. renames maps an old name
// to a new one, or to "" to drop it. Its keys have the names of the save:
//
//	"Body"             a component
//	"Body.Speed"       a field of one; the path leaves out indexes, as in "Body.Limbs.Size"
//	"hit.Force"        a field of a payload
//	"sheet:hero"       a sheet, which cannot be dropped
//	"fighter:Air/Fall" a state of a chart, by id; "" is its parent's start
//	"fighter:prop:hp"  a prop of a chart
//	"scene:menu"       a scene, which can be dropped only from the top, and not if it is the last
//	"scene:2"          a scene with no name, counted from the bottom
//
// A global machine stays in its saved state when a scene is dropped.
func (w *World) LoadMapped(from io.Reader, renames map[string]string) error {
	if err := w.load(from, renames); err != nil {
		return fmt.Errorf("stance: cannot load the world: %w", err)
	}
	return nil
}

func (w *World) load(from io.Reader, renames map[string]string) error {
	if err := w.rt.CheckLoadable(); err != nil {
		return err
	}
	data, err := io.ReadAll(io.LimitReader(asUTF8(from), maxSave+1))
	if err != nil {
		return err
	}
	saved, err := w.parse(data)
	if err != nil {
		return err
	}
	l, err := w.check(saved, renames)
	if err != nil {
		return err
	}
	l.stackScenes()
	return l.eachScene((*sceneLoader).apply)
}

func asUTF8(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// loader reads a save twice. The first time it changes nothing, and has no entities for
// references to point to. The second cannot fail.
type loader struct {
	*World
	names
	decoder values.Decoder
	parts   []*sceneLoader
}

// sceneLoader is the part of a loader that is about one scene.
type sceneLoader struct {
	*loader
	from      savedScene
	scene     *ecs.ECS                  // which it fills
	wanted    []census.Wanted           // for each entity of the save
	entries   map[uint64]*donburi.Entry // by id in the save
	hierarchy census.SavedHierarchy
}

// check reads a save for the first time.
func (w *World) check(saved *savedWorld, renames map[string]string) (*loader, error) {
	l := &loader{World: w, names: w.names(renames)}
	if err := l.matchScenes(saved.Scenes); err != nil {
		return nil, err
	}
	return l, l.eachScene((*sceneLoader).check)
}

// eachScene is one reading of the save. The current scene comes first, since the carriers in
// the others follow its global machines.
func (l *loader) eachScene(read func(*sceneLoader) error) error {
	l.loading = l
	defer func() { l.loading = nil }()
	l.decoder = values.Decoder{Renames: l.renames, Advice: "; map %q with LoadMapped"}
	for i, part := range slices.Backward(l.parts) {
		l.decoder.Entry = part.entry
		if err := read(part); err != nil {
			return inScene(i, len(l.parts), err)
		}
	}
	return nil
}

func (l *sceneLoader) stage() *world.Runtime { return world.Of(l.scene.World) }

func (l *sceneLoader) isCurrent() bool { return l == l.parts[len(l.parts)-1] }

func (l *sceneLoader) entry(id uint64) (*donburi.Entry, error) {
	if l.entries[id] == nil {
		return nil, fmt.Errorf("it refers to entity %d, which the save does not have", id)
	}
	return l.entries[id], nil
}

// apply reads a scene for the second time, into its world.
func (l *sceneLoader) apply() error {
	members := l.censusOf(l.scene.World).Populate(l.wanted, l.from.Born, l.stage().RemoveQuietly)
	for i, m := range members {
		l.entries[l.from.Entities[i].ID] = l.scene.World.Entry(m.Entity)
	}
	for _, saved := range l.from.Entities {
		entry := l.entries[saved.ID]
		err := l.components(saved, func(kind *census.Kind, value unsafe.Pointer) {
			kind.Layout.CopyShared(value, entry.Component(kind.Type))
			kind.Layout.Copy(entry.Component(kind.Type), value)
		})
		if err != nil {
			return err
		}
	}
	return l.applyMachines()
}

func (l *sceneLoader) applyMachines() error {
	machines := make([]world.Loaded, len(l.from.Machines))
	for i, saved := range l.from.Machines {
		parsed, err := l.parseMachine(saved)
		if err != nil {
			return err
		}
		machines[i] = world.Loaded{Chart: l.chartNamed[saved.Chart], Birth: saved.Birth, Save: parsed, Carried: saved.Carried, Overrides: saved.Overrides}
		if saved.Entity != 0 {
			machines[i].Entity = l.entries[saved.Entity].Entity()
		}
	}
	clock := l.from.Clock
	l.stage().LoadAll(machines)
	l.stage().SetClock(world.Clock{
		Ticks: clock.Ticks, Credit: timers.ScaleOf(clock.Credit), Paused: clock.Paused, Scale: clock.Scale.factor, Births: clock.Births,
	})
	return nil
}

// parseMachine returns nil for the carrier of a shared machine, and for the place of a global one in a covered scene.
func (l *sceneLoader) parseMachine(saved savedMachine) (*world.MachineSnapshot, error) {
	chart := l.chartNamed[saved.Chart]
	isElsewhere := scopeOf(chart) != component.Local && saved.Entity != 0 || scopeOf(chart) == component.Global && !l.isCurrent()
	if isElsewhere != (saved.Save == nil) {
		return nil, errors.New(`its "save" is missing or out of place: the file is damaged, or the chart's scope has changed`)
	}
	if isElsewhere {
		return nil, nil
	}
	return world.Parse(payloads{catalog: &l.catalog, decoder: &l.decoder}, l.tablesOf(chart), saved.Save, l.renamesOf(saved.Chart))
}
