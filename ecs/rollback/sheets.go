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

// nameOf makes up a name for a sheet that has none, and returns "" for nil.
func (s *sheetNames) nameOf(sheet *component.Sheet) string {
	if sheet != nil && s.names[sheet] == "" {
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
	for _, scene := range w.scenes() {
		members := scene.Tracked()
		for _, m := range members {
			for _, kind := range scene.Shape(m).Kinds {
				if census.IsSprite(kind.Type) {
					w.sheets.nameOf(ownSheet((*component.SpriteData)(m.Entry.Component(kind.Type))))
				}
			}
		}
		scene.Release(members)
	}
}

func playerOf(s *component.SpriteData) *anim.Player {
	return (*anim.Player)(unsafe.Pointer(s)) // a sprite begins with its player
}

// ownSheet returns a sprite's sheet even while it shows that of a state, which its machine knows.
func ownSheet(s *component.SpriteData) *component.Sheet {
	if own := playerOf(s).OwnSheet(); own != nil {
		return own.Public.(*component.Sheet)
	}
	return nil
}

func fingerprintOf(sheet *component.Sheet) uint64 {
	sprite := component.NewSprite(sheet)
	if player := playerOf(&sprite); player.Loaded() {
		return player.Sheet().Fingerprint()
	}
	return 0
}
