package rollback

import (
	"encoding/json"
	"fmt"
	"io"
	"reflect"
	"strconv"
	"unsafe"

	"github.com/stance/stance/internal/values"
)

const (
	replayFormat = "stance replay"
	// replayVersion is that of the replays written now. NewReplay must go on reading all earlier ones.
	replayVersion = 1
	maxReplayLine = 1 << 20
)

// A replay is lines of JSON: a replayHead, and then a replayFrame for each frame. So one that
// was cut short by a crash plays up to there.
type replayHead struct {
	Format          string          `json:"format"`
	Version         int             `json:"version"`
	Players         int             `json:"players"`
	ChecksumVersion int             `json:"checksumVersion"`
	Start           hash            `json:"start"` // the checksum before the first frame
	Fingerprints    map[string]hash `json:"fingerprints"`
}

type replayFrame struct {
	Inputs   json.RawMessage `json:"in"`
	Checksum *hash           `json:"sum"`
}

// hash is written as hexadecimal text, since many readers of JSON round a number of 64 bits.
type hash uint64

func (h hash) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%016x", uint64(h)), nil }

func (h *hash) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 16, 64)
	if err != nil {
		return fmt.Errorf("%.40q is no checksum", text)
	}
	*h = hash(n)
	return nil
}

// Recorder writes a replay: the inputs of each frame, with a checksum.
type Recorder[I any] struct {
	world   *World
	to      io.Writer
	players int
	encoder values.Encoder
}

// NewRecorder begins a replay of the world from as it is now. It writes at once a fingerprint of
// the charts, components and sheets, and later a line for each frame, so give it a buffered writer.
// It panics if players is not between 1 and 64, or if an I is not plain data.
func NewRecorder[I any](w *World, to io.Writer, players int) (*Recorder[I], error) {
	mustBeWithin("the number of players", players, 1, maxPlayers)
	inputsLayout[I](w)
	r := &Recorder[I]{world: w, to: to, players: players}
	if err := r.line(replayHead{replayFormat, replayVersion, players, checksumVersion, hash(w.Checksum()), w.fingerprints()}); err != nil {
		return nil, err
	}
	return r, nil
}

func inputsLayout[I any](w *World) *values.Layout {
	t := reflect.TypeFor[I]()
	if err := w.catalog.Check(t, t.String()); err != nil {
		panic(fmt.Sprintf("stance: replay: the input %v", err))
	}
	if w.catalog.Of(t).HasReferences() {
		panic(fmt.Sprintf("stance: replay: the input %v holds an entity, whose id differs between runs", t))
	}
	return w.catalog.Of(reflect.TypeFor[[]I]())
}

// Record adds the frame that has just run, with the input that each player had in it.
func (r *Recorder[I]) Record(inputs ...I) error {
	if len(inputs) != r.players {
		return fmt.Errorf("stance: cannot record %d inputs in a replay of %d players", len(inputs), r.players)
	}
	return r.write(inputs, r.world.Checksum())
}

func (r *Recorder[I]) write(inputs []I, checksum uint64) error {
	data, err := r.encoder.Encode(r.world.catalog.Of(reflect.TypeFor[[]I]()), unsafe.Pointer(&inputs), "inputs")
	if err != nil {
		return fmt.Errorf("stance: cannot record the replay: %w", err)
	}
	return r.line(replayFrame{data, (*hash)(&checksum)})
}

func (r *Recorder[I]) line(value any) error {
	data, err := json.Marshal(value)
	if len(data) >= maxReplayLine-1 {
		err = errLongLine
	}
	if err == nil {
		_, err = r.to.Write(append(data, '\n'))
	}
	if err != nil {
		return fmt.Errorf("stance: cannot record the replay: %w", err)
	}
	return nil
}

var errLongLine = fmt.Errorf("a line is past the limit of %d MiB", maxReplayLine>>20)
