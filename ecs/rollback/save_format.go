package rollback

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"unsafe"

	"github.com/stance/stance/internal/engine/timers"
	"github.com/stance/stance/internal/values"
)

const (
	saveFormat = "stance world"
	// saveVersion is that of the saves written now. Load must go on reading all earlier ones.
	saveVersion = 1
	maxScenes   = 1000
	maxSave     = 32 << 20
	maxEntities = 100_000 // in all scenes
)

// savedWorld is the format of a save.
type savedWorld struct {
	Format  string       `json:"format"`
	Version int          `json:"version"`
	Scenes  []savedScene `json:"scenes"` // the current one last
}

// savedScene has the global machines if it is the current one, and otherwise only their places in the order.
type savedScene struct {
	Name     string         `json:"name,omitempty"` // from NameScene
	Clock    savedClock     `json:"clock"`
	Born     int64          `json:"born"`     // the last Number that was given
	Entities []savedEntity  `json:"entities"` // in order of creation
	Machines []savedMachine `json:"machines"` // in the order in which they tick
}

type savedClock struct {
	Ticks  int64   `json:"ticks"`
	Credit float64 `json:"credit,omitempty"` // of the next tick
	Paused bool    `json:"paused,omitempty"`
	Births uint32  `json:"births"` // of machines on entities
	Scale  scale   `json:"scale"`
}

func (c savedClock) isInRange() bool {
	return c.Ticks >= 0 && c.Credit >= 0 && c.Credit < 1 && timers.ValidScale(c.Scale.factor)
}

// scale is a time scale that knows whether it was given, since a missing one would be a pause for ever.
type scale struct {
	factor float64
	given  bool
}

func (s scale) MarshalJSON() ([]byte, error) { return json.Marshal(s.factor) }

func (s *scale) UnmarshalJSON(data []byte) error {
	s.given = string(data) != "null"
	return json.Unmarshal(data, &s.factor)
}

type savedEntity struct {
	ID uint64 `json:"id"` // by which the rest of its scene refers to it
	// Number and Origin find the entity again in a world that still has it.
	Number     int64                      `json:"number"`
	Origin     uint32                     `json:"origin"`
	Charts     []string                   `json:"charts,omitempty"`
	Components map[string]json.RawMessage `json:"components,omitempty"`
}

type savedMachine struct {
	Entity  uint64          `json:"entity,omitempty"` // 0 for a shared machine
	Birth   uint32          `json:"birth,omitempty"`  // from which its generator starts
	Chart   string          `json:"chart"`
	Save    json.RawMessage `json:"save,omitempty"`    // none for a carrier, or for such a place
	Carried bool            `json:"carried,omitempty"` // whether a shared machine has ever been on an entity
	// Overrides has the owned components that the game has added or removed by hand.
	Overrides map[string]bool `json:"overrides,omitempty"`
}

// parse reads all of a save but its components and machines.
func (w *World) parse(data []byte) (*savedWorld, error) {
	if err := checkHead(data); err != nil {
		return nil, err
	}
	saved := new(savedWorld)
	err := new(values.Decoder).Decode(w.catalog.Of(reflect.TypeFor[savedWorld]()), unsafe.Pointer(saved), data, "save")
	switch {
	case err != nil:
		return nil, fmt.Errorf("it is damaged: %w", err)
	case saved.Version < 1 || len(saved.Scenes) == 0:
		return nil, errors.New(`it is damaged: it lacks "version" or "scenes"`)
	}
	for i, scene := range saved.Scenes {
		if err := scene.checkParts(); err != nil {
			return nil, inScene(i, len(saved.Scenes), err)
		}
	}
	return saved, nil
}

func (s *savedScene) checkParts() error {
	switch {
	case s.Entities == nil || s.Machines == nil:
		return errors.New(`it is damaged: it lacks "entities" or "machines"`)
	case !s.Clock.Scale.given:
		return errors.New(`it is damaged: its "clock" has no scale`)
	case s.Born < 0 || !s.Clock.isInRange():
		return errors.New(`it is damaged: "born" or its "clock" is out of range`)
	}
	return nil
}

// checkHead refuses what is no save, or is too new or too large, before anything of it is stored.
func checkHead(data []byte) error {
	if err := checkLength(data); err != nil {
		return err
	}
	// Empty structs count a list's items, which would take far more room than their text.
	var head struct {
		Format  string
		Version int
		Scenes  []struct{}
	}
	err := json.Unmarshal(data, &head)
	var syntax *json.SyntaxError
	switch {
	case errors.As(err, &syntax):
		line := 1 + bytes.Count(data[:min(int(syntax.Offset), len(data))], []byte("\n"))
		return fmt.Errorf("it is damaged at line %d, byte %d: %w", line, syntax.Offset, err)
	case head.Format != saveFormat:
		return fmt.Errorf(`its "format" is not %q, so it is no saved world`, saveFormat)
	case head.Version > saveVersion:
		return errNewer(head.Version, saveVersion)
	case len(head.Scenes) > maxScenes:
		return checkCounts(len(head.Scenes), 0)
	}
	var counted struct {
		Scenes []struct{ Entities []struct{} }
	}
	_ = json.Unmarshal(data, &counted) // the full reading names a value of the wrong type
	entities := 0
	for _, scene := range counted.Scenes {
		entities += len(scene.Entities)
	}
	return checkCounts(len(counted.Scenes), entities)
}

func checkLength(data []byte) error {
	if len(data) > maxSave {
		return fmt.Errorf("it is past the limit of %d MiB", maxSave>>20)
	}
	return nil
}

func checkCounts(scenes, entities int) error {
	switch {
	case scenes > maxScenes:
		return fmt.Errorf("it is past the limit of %d scenes", maxScenes)
	case entities > maxEntities:
		return fmt.Errorf("it is past the limit of %d entities", maxEntities)
	}
	return nil
}

func errNewer(version, known int) error {
	return fmt.Errorf("it has version %d, and this release reads up to %d; update Stance", version, known)
}
