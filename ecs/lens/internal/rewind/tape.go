// Package rewind keeps the latest frames of a game that uses package rollback, and moves the game among them.
// It needs no window.
package rewind

import (
	"slices"
	"sort"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/ecs"
	"github.com/stance/stance/ecs/lens/internal/record"
	"github.com/stance/stance/ecs/rollback"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/engine/world"
)

const (
	// room is how many entities all the frames of a tape may hold together.
	room = 300_000
	// MostWatched is the most tracked entities for which frames are kept while somebody looks.
	MostWatched = 5_000
	// MostUnwatched is the same limit while nobody does.
	MostUnwatched = 500
	// The tracked entities are counted after so many frames, or once the world has grown by so many entities.
	recount = 60
)

// Frame is the game at the end of one Update.
type Frame struct {
	record.Time
	snapshot rollback.Snapshot
	machines []*machine.Machine // in the order in which they tick, which a restore brings back
}

// Tape is the latest frames of one plugin, at most one for each tick.
type Tape struct {
	plugin   *ecs.Plugin
	recorder *record.Recorder
	limit    int

	world  *rollback.World // that the frames are of, with scene
	scene  donburi.World
	frames []*Frame // the oldest first
	spare  []*Frame
	at     *Frame // that the game was moved to, or nil

	tracked, entities, uncounted int // the last count, the world's size then, and the frames since
}

// New returns a tape with room for limit frames.
func New(plugin *ecs.Plugin, recorder *record.Recorder, limit int) *Tape {
	return &Tape{plugin: plugin, recorder: recorder, limit: limit}
}

// Oldest returns the first frame, or nil if there is none.
func (t *Tape) Oldest() *Frame {
	if len(t.frames) == 0 {
		return nil
	}
	return t.frames[0]
}

// Latest returns the last frame. There must be one.
func (t *Tape) Latest() *Frame { return t.frames[len(t.frames)-1] }

// At returns the frame that the game was moved to, or nil if it is in the present.
func (t *Tape) At() *Frame { return t.at }

// Crowded reports whether the world has too many entities to be rewound.
func (t *Tape) Crowded() bool { return t.world != nil && t.tracked > MostWatched }

// Strayed reports whether the game has left the frame that it was moved to, by a restore or a scene of its own.
func (t *Tape) Strayed() bool {
	return t.at != nil && (t.at.Tick != t.plugin.TickCount() || t.scene != t.plugin.World())
}

// Keep adds the present, in place of any frames of this tick or later. It is not for a game that has been moved.
func (t *Tape) Keep(watched bool) {
	if t.limit <= 0 {
		return
	}
	if world, scene := rollback.Of(t.plugin), t.plugin.World(); world != t.world || scene != t.scene {
		t.world, t.scene, t.frames, t.spare, t.uncounted = world, scene, nil, nil, recount
	}
	if t.world == nil {
		return
	}
	t.count()
	if t.Crowded() || !watched && t.tracked > MostUnwatched {
		t.frames, t.spare = nil, nil
		return
	}
	now := t.recorder.Now()
	t.cut(sort.Search(len(t.frames), func(i int) bool { return t.frames[i].Tick >= now.Tick }))
	f := t.blank()
	f.Time = now
	t.world.Snapshot(&f.snapshot)
	f.machines = slices.AppendSeq(f.machines[:0], world.Of(t.scene).Machines())
	t.frames = append(t.frames, f)
}

func (t *Tape) count() {
	t.uncounted++
	if t.uncounted < recount && t.scene.Len() < t.entities+recount {
		return
	}
	t.tracked, t.entities, t.uncounted = 0, t.scene.Len(), 0
	for range t.world.Each(nil) {
		t.tracked++
	}
}

// cut keeps the first n frames, and the memory of the others.
func (t *Tape) cut(n int) {
	t.spare, t.frames = append(t.spare, t.frames[n:]...), t.frames[:n]
}

// blank returns a frame to fill, for which the oldest make room.
func (t *Tape) blank() *Frame {
	if excess := len(t.frames) + 1 - min(t.limit, room/max(1, t.tracked)); excess > 0 {
		f := t.frames[0]
		t.frames, t.spare = slices.Delete(t.frames, 0, excess), nil
		return f
	}
	if n := len(t.spare) - 1; n >= 0 {
		f := t.spare[n]
		t.spare = t.spare[:n]
		return f
	}
	return &Frame{}
}
