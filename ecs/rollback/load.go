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
	"github.com/stance/stance/internal/census"
	"github.com/stance/stance/internal/engine/timers"
	"github.com/stance/stance/internal/engine/world"
	"github.com/stance/stance/internal/values"
)

// Load makes the world as [World.Save] wrote it, in this process or another, with no
// handler and no notice. It removes the tracked entities that the save lacks and makes those
// that the world lacks. An entity that both have stays, with its other components.
//
// A save has no systems, so the game must have pushed as many scenes as the save has. They are
// filled from the bottom of the stack, and any further ones are popped.
//
// A field that a component has gained gets its default. A save is refused, and the world stays as
// it was, if it names a component, field, chart, state, prop or sheet that is no longer there, if
// it is damaged or of a newer version, or if it is past 32 MiB or 100,000 entities.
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
//	"scene:2"          a scene on top of the first, which can only be dropped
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
	for w.rt.Depth() > len(l.parts) {
		w.rt.Uncover()
	}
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
	census    *census.Census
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

// matchScenes pairs the scenes of a save with the plugin's, from the bottom of the stack.
func (l *loader) matchScenes(saved []savedScene) error {
	for len(saved) > 1 && l.drops(sceneKey(len(saved))) {
		top, below := saved[len(saved)-1], &saved[len(saved)-2]
		for _, m := range top.Machines {
			if chart := l.chartNamed[m.Chart]; chart != nil && scopeOf(chart) == component.Global && m.Entity == 0 {
				below.takeGlobal(m)
			}
		}
		saved = saved[:len(saved)-1]
	}
	scenes := l.scenes()
	if len(saved) > len(scenes) {
		return fmt.Errorf(`it has %d scenes, and the game %d; call PushScene first, or map %q to "" with LoadMapped`, len(saved), len(scenes), sceneKey(len(saved)))
	}
	for i, scene := range saved {
		l.parts = append(l.parts, &sceneLoader{loader: l, from: scene, census: scenes[i], entries: map[uint64]*donburi.Entry{}})
	}
	return nil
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

func sceneKey(number int) string { return fmt.Sprint("scene:", number) }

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

func (l *sceneLoader) stage() *world.Runtime { return world.Of(l.census.World) }

func (l *sceneLoader) isCurrent() bool { return l == l.parts[len(l.parts)-1] }

func (l *sceneLoader) entry(id uint64) (*donburi.Entry, error) {
	if l.entries[id] == nil {
		return nil, fmt.Errorf("it refers to entity %d, which the save does not have", id)
	}
	return l.entries[id], nil
}

// apply reads a scene for the second time, into its world.
func (l *sceneLoader) apply() error {
	members := l.census.Populate(l.wanted, l.from.Born, l.stage().RemoveQuietly)
	for i, m := range members {
		l.entries[l.from.Entities[i].ID] = l.census.World.Entry(m.Entity)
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
