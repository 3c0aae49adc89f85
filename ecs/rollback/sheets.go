package rollback

import (
	"fmt"
	"log/slog"
	"strings"
	"unsafe"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/anim"
	"github.com/stance/stance/internal/census"
)

// NameSheet gives a sheet the name by which saves and replays know it. Name every sheet that a
// tracked entity may show, before Save or Load. It panics if the name is empty, begins with "#"
// or is that of another sheet.
//
// A sheet with no name is saved under a hash of its clips and slices. Such a save loads only
// while that sheet is unchanged, and only if the World has saved it or a tracked entity shows it.
func (w *World) NameSheet(name string, sheet *component.Sheet) {
	other := w.sheets.byName[name]
	switch {
	case sheet == nil:
		panic(fmt.Sprintf("stance: NameSheet: sheet %q is nil", name))
	case name == "" || isMadeUp(name):
		panic(fmt.Sprintf(`stance: NameSheet: the name %q is empty or begins with "#"`, name))
	case other != nil && other != sheet:
		panic(fmt.Sprintf("stance: NameSheet: another sheet has the name %q already", name))
	}
	w.sheets.add(name, sheet)
}

// sheetNames has the names that the game gave, and those that were made up. A sheet is
// saved under its latest, and found under any.
type sheetNames struct {
	byName map[string]*component.Sheet
	names  map[*component.Sheet]string
	twins  map[uint64]int // by fingerprint, how many names were made up
	warned bool
}

func isMadeUp(name string) bool { return strings.HasPrefix(name, "#") }

func (s *sheetNames) add(name string, sheet *component.Sheet) {
	if s.byName == nil {
		s.byName, s.names = map[string]*component.Sheet{}, map[*component.Sheet]string{}
	}
	s.byName[name], s.names[sheet] = sheet, name
}

func (s *sheetNames) nameOf(sheet *component.Sheet) string {
	if s.names[sheet] == "" {
		if s.twins == nil {
			s.twins = map[uint64]int{}
		}
		hash := fingerprintOf(sheet)
		s.twins[hash]++
		s.add(fmt.Sprintf("#%016x-%d", hash, s.twins[hash]), sheet)
	}
	return s.names[sheet]
}

// warnOfMadeUp says once that a save depends on a name that was made up.
func (s *sheetNames) warnOfMadeUp() {
	for sheet, name := range s.names {
		if isMadeUp(name) && !s.warned {
			s.warned = true
			slog.Warn(fmt.Sprintf("stance: Save: the sheet with the clips %q has no name, so a later run of the game may not find it; call World.NameSheet", sheet.Clips()))
		}
	}
}

// meetSheets makes up names for the sheets that tracked entities show and that have none.
func (w *World) meetSheets() {
	for entry := range w.Each(nil) {
		for _, t := range entry.Archetype().ComponentTypes() {
			if !census.IsSprite(t) {
				continue
			}
			if sheet := (*component.SpriteData)(entry.Component(t)).Sheet(); sheet != nil {
				w.sheets.nameOf(sheet)
			}
		}
	}
}

func fingerprintOf(sheet *component.Sheet) uint64 {
	sprite := component.NewSprite(sheet)
	player := (*anim.Player)(unsafe.Pointer(&sprite)) // a sprite begins with its player
	if !player.Loaded() {
		return 0
	}
	return player.Sheet().Fingerprint()
}
