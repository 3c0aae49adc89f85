package rollback

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/census"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/engine/world"
	"github.com/stance/stance/internal/values"
)

// Save writes all that the World covers as one JSON document. Components and charts go by their
// names, which SetName fixes, and sheets and scenes by those of [World.NameSheet] and
// [World.NameScene]. It is an error if two components have one name, if a value refers to an entity
// that is not tracked, or if Load would refuse the result. After an error of that kind nothing has
// been written.
//
// A sheet with no name, and a Transform that tracked entities have and [Track] does not list, are
// each logged once through log/slog.
func (w *World) Save(to io.Writer) error {
	data, err := w.marshal()
	if err == nil {
		w.sheets.warnOfMadeUp()
		w.warnOfUnlistedTransform()
		_, err = to.Write(data)
	}
	if err != nil {
		return fmt.Errorf("stance: cannot save the world: %w", err)
	}
	return nil
}

func (w *World) marshal() ([]byte, error) {
	if err := w.rt.CheckAtRest(); err != nil {
		return nil, err
	}
	saved, err := w.write(false)
	if err != nil {
		return nil, err
	}
	data, err := json.Marshal(saved)
	if err != nil {
		return nil, err
	}
	data = append(data, '\n')
	// A player must not learn only at the next start that a save is of no use.
	entities := 0
	for _, scene := range saved.Scenes {
		entities += len(scene.Entities)
	}
	if err := cmp.Or(checkLength(data), checkCounts(len(saved.Scenes), entities)); err != nil {
		return nil, err
	}
	_, err = w.check(saved, nil)
	return data, err
}

// writer turns a scene into a savedScene. It goes on after an error, and keeps the first.
type writer struct {
	*World
	census  *census.Census
	stage   *world.Runtime
	encoder values.Encoder
	out     savedScene
	err     error
}

// write returns the world in the form of a save. If that is only to be compared, the error does not matter.
func (w *World) write(toCompare bool) (saved *savedWorld, err error) {
	w.settle()
	saved = &savedWorld{Format: saveFormat, Version: saveVersion}
	scenes := w.scenes()
	for i, c := range scenes {
		wr := writer{World: w, census: c, stage: w.rt.At(i)}
		wr.encoder = values.Encoder{World: c.World, ID: wr.id, ToCompare: toCompare}
		wr.scene()
		saved.Scenes = append(saved.Scenes, wr.out)
		err = cmp.Or(err, inScene(i, len(scenes), wr.err))
	}
	return saved, err
}

// inScene says which scene an error is about, if there are several.
func inScene(i, scenes int, err error) error {
	if err == nil || scenes == 1 {
		return err
	}
	return fmt.Errorf("scene %d: %w", i+1, err)
}

func (wr *writer) scene() {
	members := wr.census.Tracked()
	defer wr.census.Release(members)
	wr.out = savedScene{Name: wr.sceneNames.nameOf(wr.census.World), Born: wr.census.Born, Entities: []savedEntity{}, Machines: []savedMachine{}}
	for _, m := range members {
		wr.out.Entities = append(wr.out.Entities, wr.entity(m))
	}
	wr.machines()
}

func (wr *writer) machines() {
	clock := wr.stage.Clock()
	wr.out.Clock = savedClock{clock.Ticks, clock.Credit.Float(), clock.Paused, clock.Births, scale{clock.Scale, true}}
	for m := range wr.stage.Roster() {
		saved := savedMachine{Entity: wr.census.Place(m.Entity()), Birth: m.Birth(), Chart: m.Tables().Name, Carried: world.WasCarried(m)}
		saved.Overrides = map[string]bool{}
		for component, present := range world.Overrides(m) {
			saved.Overrides[component.Name()] = present
		}
		if !m.Has(machine.Carrier) {
			data, err := world.SaveIn(payloads{catalog: &wr.catalog, encoder: &wr.encoder}, m)
			if err != nil {
				wr.fail(fmt.Errorf("%s: chart %q: %w", entityName(saved.Entity), saved.Chart, errors.Unwrap(err)))
			}
			saved.Save = data
		}
		wr.out.Machines = append(wr.out.Machines, saved)
	}
}

func (wr *writer) fail(err error) {
	if wr.err == nil {
		wr.err = err
	}
}

func (wr *writer) id(e donburi.Entity) (uint64, error) {
	c := wr.census
	if c.Place(e) == 0 && c.Member(e) != nil && !wr.encoder.ToCompare {
		return 0, errors.New("it refers to an entity that is not tracked; list one of that entity's components in Track, or tag the field `rollback:\"shared\"`")
	}
	return c.Place(e), nil
}

func (wr *writer) entity(m *census.Member) savedEntity {
	identity := wr.census.Identify(m)
	out := savedEntity{ID: m.Place, Number: identity.Number, Origin: identity.Origin, Components: map[string]json.RawMessage{}}
	for _, kind := range wr.savedKinds(wr.census.Shape(m)) {
		name := kind.Type.Name()
		if kind.Layout == nil {
			out.Charts = append(out.Charts, name)
			continue
		}
		data, err := wr.encoder.Encode(kind.Layout, m.Entry.Component(kind.Type), name)
		if err != nil {
			wr.fail(fmt.Errorf("entity %d: %w", m.Place, err))
		}
		for out.Components[name] != nil { // which only a comparison gets past
			wr.fail(errTwoNamed(name))
			name += "'"
		}
		out.Components[name] = data
	}
	slices.Sort(out.Charts)
	return out
}

func errTwoNamed(name string) error {
	return fmt.Errorf("two components are named %q; give each its own name with SetName", name)
}
