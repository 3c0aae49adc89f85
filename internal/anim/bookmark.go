package anim

import (
	"fmt"
	"slices"
	"strings"
)

// MaxBookmarks is how many bookmarks a save may hold: one for each state of a chart.
const MaxBookmarks = 10_000

// Bookmark is where a state's clip was when the state lost the sprite.
type Bookmark struct {
	State    string `json:"state"` // the Place of its Cue
	Clip     string `json:"clip"`  // as it was asked for
	Position uint32 `json:"position"`
	Elapsed  int64  `json:"elapsed"`
	Done     bool   `json:"done,omitzero"`
	Ended    bool   `json:"ended,omitzero"`
	Unheard  bool   `json:"unheard,omitzero"` // the frame's events have not been sent
}

func (p *Player) findBookmark(state string) (int, bool) {
	return slices.BinarySearchFunc(p.getRare().bookmarks, state, func(b Bookmark, state string) int {
		return strings.Compare(b.State, state)
	})
}

// Bookmark notes the player's place for a state. A clip that is still being
// travelled to has no place yet.
func (p *Player) Bookmark(state string) {
	if p.sheet == nil || p.at.clip != p.goal {
		p.DropBookmark(state)
		return
	}
	mark := Bookmark{
		State: state, Clip: p.asked(), Position: p.sheet.position(&p.at), Elapsed: p.elapsed(),
		Done: p.done, Ended: p.ended, Unheard: p.unheard > 0,
	}
	r := p.getRare()
	i, found := p.findBookmark(state)
	after := r.bookmarks[i:]
	if found {
		after = after[1:]
	}
	r.bookmarks = slices.Concat(r.bookmarks[:i], []Bookmark{mark}, after)
	p.setRare(r)
}

// DropBookmark forgets a state's place, and returns it if there was one.
func (p *Player) DropBookmark(state string) (Bookmark, bool) {
	i, found := p.findBookmark(state)
	if !found {
		return Bookmark{}, false
	}
	r := p.getRare()
	mark := r.bookmarks[i]
	r.bookmarks = slices.Concat(r.bookmarks[:i], r.bookmarks[i+1:])
	p.setRare(r)
	return mark, true
}

// GoOnFrom moves a clip that has just been started to a bookmark, with no travel
// and no event repeated.
func (p *Player) GoOnFrom(mark Bookmark) {
	p.forgetEvents()
	p.at = p.begin(p.goal, &p.options)
	p.sheet.setPosition(&p.at, mark.Position)
	p.done, p.ended, p.Fresh = mark.Done || mark.Ended, mark.Ended, true
	p.showFrom(mark.Elapsed)
	if mark.Unheard {
		p.reach(1)
	}
	p.planTick()
}

func checkBookmarks(marks []Bookmark) error {
	if len(marks) > MaxBookmarks {
		return fmt.Errorf("%d bookmarks are over the limit of %d", len(marks), MaxBookmarks)
	}
	for i, mark := range marks {
		switch {
		case mark.Elapsed < 0:
			return fmt.Errorf("the bookmark of state %q has a negative time", mark.State)
		case i > 0 && marks[i-1].State >= mark.State:
			return fmt.Errorf("the bookmark of state %q is repeated or out of order", mark.State)
		}
	}
	return nil
}
