package rollback

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"reflect"
	"unsafe"

	"github.com/yohamta/donburi"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/stance/stance/internal/census"
	"github.com/stance/stance/internal/values"
)

// Load makes the current scene as [World.Save] wrote it, in this process or another, with no
// handler and no notice. It removes the tracked entities that the save lacks and makes those
// that the world lacks. An entity that both have stays, with its other components.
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
//	"sheet:hero"       a sheet, which cannot be dropped
//	"fighter:Air/Fall" a state of a chart, by id; "" is its parent's start
//	"fighter:prop:hp"  a prop of a chart
func (w *World) LoadMapped(from io.Reader, renames map[string]string) error {
	if err := w.load(from, renames); err != nil {
		return fmt.Errorf("stance: cannot load the world: %w", err)
	}
	return nil
}

func (w *World) load(from io.Reader, renames map[string]string) error {
	data, err := io.ReadAll(io.LimitReader(asUTF8(from), maxSave+1))
	if err != nil {
		return err
	}
	l, err := w.check(data, renames)
	if err != nil {
		return err
	}
	return l.apply()
}

func asUTF8(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// loader reads a save twice. The first time it changes nothing, and has no entities for
// references to point to. The second cannot fail.
type loader struct {
	*World
	names
	from      savedWorld
	wanted    []census.Wanted           // for each entity of the save
	entries   map[uint64]*donburi.Entry // by id in the save
	decoder   values.Decoder
	hierarchy census.SavedHierarchy
}

// check reads a save for the first time.
func (w *World) check(data []byte, renames map[string]string) (*loader, error) {
	l := &loader{World: w, entries: map[uint64]*donburi.Entry{}}
	if err := l.parse(data); err != nil {
		return nil, err
	}
	l.names = w.names(renames)
	l.begin()
	defer l.end()
	if err := l.checkEntities(); err != nil {
		return nil, err
	}
	return l, l.checkMachines()
}

func (l *loader) begin() {
	l.loading = l
	l.decoder = values.Decoder{Entry: l.entry, Renames: l.renames, Advice: "; map %q with LoadMapped"}
}

func (l *loader) end() { l.loading = nil }

func (l *loader) parse(data []byte) error {
	if len(data) > maxSave {
		return fmt.Errorf("it is past the limit of %d MiB", maxSave>>20)
	}
	// This counts the entities without storing them, which would take far more room than their text.
	var head struct {
		Format   string
		Version  int
		Entities []struct{}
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
	case len(head.Entities) > maxEntities:
		return fmt.Errorf("it is past the limit of %d entities", maxEntities)
	}
	l.from.Clock.Scale = math.NaN() // so that a missing scale shows, and is no pause for ever
	err = new(values.Decoder).Decode(l.catalog.Of(reflect.TypeFor[savedWorld]()), unsafe.Pointer(&l.from), data, "save")
	switch {
	case err != nil:
		return fmt.Errorf("it is damaged: %w", err)
	case l.from.Version < 1 || l.from.Entities == nil || l.from.Machines == nil:
		return errors.New(`it is damaged: it lacks "version", "entities" or "machines"`)
	case math.IsNaN(l.from.Clock.Scale) || l.from.Clock.Ticks < 0 || l.from.Clock.Credit < 0:
		return errors.New(`it is damaged: its "clock" has no scale, or is below 0`)
	}
	return nil
}

func errNewer(version, known int) error {
	return fmt.Errorf("it has version %d, and this release reads up to %d; update Stance", version, known)
}

func (l *loader) entry(id uint64) (*donburi.Entry, error) {
	if l.entries[id] == nil {
		return nil, fmt.Errorf("it refers to entity %d, which the save does not have", id)
	}
	return l.entries[id], nil
}

// apply reads the save for the second time, into the world.
func (l *loader) apply() error {
	l.begin()
	defer l.end()
	members := l.census().Populate(l.wanted, l.from.Born, l.removeQuietly)
	for i, m := range members {
		l.entries[l.from.Entities[i].ID] = l.census().World.Entry(m.Entity)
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
	return l.loadMachines()
}
