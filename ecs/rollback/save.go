package rollback

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/census"
	"github.com/stance/stance/internal/values"
)

const (
	saveFormat = "stance world"
	// saveVersion is that of the saves written now. Load must go on reading all earlier ones.
	saveVersion = 1
	maxSave     = 32 << 20
	maxEntities = 100_000
)

// savedWorld is the format of a save.
type savedWorld struct {
	Format   string         `json:"format"`
	Version  int            `json:"version"`
	Clock    savedClock     `json:"clock"`
	Born     int64          `json:"born"`     // the last Number that was given
	Entities []savedEntity  `json:"entities"` // in order of creation
	Machines []savedMachine `json:"machines"` // in the order in which they tick
}

type savedClock struct {
	Ticks  int64   `json:"ticks"`
	Credit int64   `json:"credit,omitempty"`
	Paused bool    `json:"paused,omitempty"`
	Scale  float64 `json:"scale"`
}

type savedEntity struct {
	ID uint64 `json:"id"` // by which the rest of the save refers to it
	// Number and Origin find the entity again in a world that still has it.
	Number     int64                      `json:"number"`
	Origin     uint32                     `json:"origin"`
	Charts     []string                   `json:"charts,omitempty"`
	Components map[string]json.RawMessage `json:"components,omitempty"`
}

type savedMachine struct {
	Entity uint64          `json:"entity,omitempty"` // 0 for a shared machine
	Chart  string          `json:"chart"`
	Save   json.RawMessage `json:"save"`
}

// Save writes all that the World covers as one JSON document. Components and charts go by their
// names, which SetName fixes, and sheets by those of [World.NameSheet]. It is an error if two
// components have one name, if a value refers to an entity that is not tracked, or if Load would
// refuse the result. After an error of that kind nothing has been written.
func (w *World) Save(to io.Writer) error {
	data, err := w.marshal()
	if err == nil {
		w.sheets.warnOfMadeUp()
		_, err = to.Write(data)
	}
	if err != nil {
		return fmt.Errorf("stance: cannot save the world: %w", err)
	}
	return nil
}

func (w *World) marshal() ([]byte, error) {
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
	_, err = w.check(data, nil)
	return data, err
}

// writer turns a world into a savedWorld. It goes on after an error, and keeps the first.
type writer struct {
	*World
	encoder values.Encoder
	out     savedWorld
	err     error
}

// write returns the world in the form of a save. If that is only to be compared, the error does not matter.
func (w *World) write(toCompare bool) (*savedWorld, error) {
	w.settle()
	c := w.census()
	members := c.Tracked()
	defer c.Release(members)

	wr := writer{World: w}
	wr.encoder = values.Encoder{World: c.World, ID: wr.id, ToCompare: toCompare}
	wr.out = savedWorld{Format: saveFormat, Version: saveVersion, Born: c.Born, Entities: []savedEntity{}, Machines: []savedMachine{}}
	for _, m := range members {
		wr.out.Entities = append(wr.out.Entities, wr.entity(m))
	}
	wr.machines()
	return &wr.out, wr.err
}

func (wr *writer) fail(err error) {
	if wr.err == nil {
		wr.err = err
	}
}

func (wr *writer) id(e donburi.Entity) (uint64, error) {
	c := wr.census()
	if c.Place(e) == 0 && c.Member(e) != nil && !wr.encoder.ToCompare {
		return 0, errors.New("it refers to an entity that is not tracked; list one of that entity's components in Track, or tag the field `rollback:\"shared\"`")
	}
	return c.Place(e), nil
}

func (wr *writer) entity(m *census.Member) savedEntity {
	identity := wr.census().Identify(m)
	out := savedEntity{ID: m.Place, Number: identity.Number, Origin: identity.Origin, Components: map[string]json.RawMessage{}}
	for _, kind := range wr.savedKinds(wr.census().Shape(m)) {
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
