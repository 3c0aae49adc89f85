package device

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	fileFormat  = "stance-bindings"
	fileVersion = 1
	maxFile     = 1 << 20
)

type fileHead struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

type file struct {
	fileHead
	Players []filePlayer `json:"players"`
}

type filePlayer struct {
	DeadZone *float64            `json:"deadZone"`
	Bindings map[string][]string `json:"bindings"`
}

// Save writes all players' bindings and dead zones as JSON that a player can edit. Who has which
// gamepad is not kept, since a gamepad's id lasts only while it is connected.
func (p *Players) Save(to io.Writer) error {
	f := file{fileHead: fileHead{fileFormat, fileVersion}}
	for _, pl := range p.players {
		saved := filePlayer{&pl.deadZone, map[string][]string{}}
		for i, controls := range pl.controls {
			texts := []string{}
			for _, c := range controls {
				texts = append(texts, c.String())
			}
			saved.Bindings[p.names[i]] = texts
		}
		f.Players = append(f.Players, saved)
	}
	encoder := json.NewEncoder(to)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(f); err != nil {
		return fmt.Errorf("device: cannot save the bindings: %w", err)
	}
	return nil
}

// Load reads what Save wrote. A player, name or dead zone that the file lacks stays as it is, so
// a button that the game has gained keeps its default. A file that is damaged, of a newer version,
// past 1 MiB, or has a player or name that the game lacks is refused, and nothing changes.
func (p *Players) Load(from io.Reader) error {
	players, err := p.load(from)
	if err != nil {
		return fmt.Errorf("device: cannot load the bindings: %w", err)
	}
	p.players = players
	return nil
}

func (p *Players) load(from io.Reader) ([]player, error) {
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(from, unicode.BOMOverride(transform.Nop)), maxFile+1))
	if err != nil {
		return nil, err
	}
	f, err := parseFile(data)
	if err != nil {
		return nil, err
	}
	if len(f.Players) > len(p.players) {
		return nil, fmt.Errorf("the file has %d players, and the game %d", len(f.Players), len(p.players))
	}
	players := slices.Clone(p.players)
	for i, saved := range f.Players {
		if err := p.overlay(&players[i], saved); err != nil {
			return nil, fmt.Errorf("players[%d]: %w", i, err)
		}
	}
	return players, nil
}

func parseFile(data []byte) (f file, err error) {
	if len(data) > maxFile {
		return f, fmt.Errorf("the file is past the limit of %d MiB", maxFile>>20)
	}
	// The head is read first, since a newer version may have keys that this one refuses.
	err = json.Unmarshal(data, &f.fileHead)
	switch {
	case err != nil:
		return f, withLine(err, data)
	case f.Format != fileFormat || f.Version < 1:
		return f, fmt.Errorf(`the file needs "format": %q and a "version"`, fileFormat)
	case f.Version > fileVersion:
		return f, fmt.Errorf("the file has version %d, and this release reads up to %d; update the game", f.Version, fileVersion)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&f); err != nil {
		return f, withLine(err, data)
	}
	return f, refuseRepeatedKeys(json.NewDecoder(bytes.NewReader(data)), data)
}

// overlay changes what the file has of a player.
func (p *Players) overlay(pl *player, saved filePlayer) error {
	if saved.DeadZone != nil {
		pl.deadZone = *saved.DeadZone
	}
	pl.controls = slices.Clone(pl.controls)
	seen := map[int]string{}
	for _, name := range slices.Sorted(maps.Keys(saved.Bindings)) {
		i := indexFold(p.names, name)
		switch {
		case i < 0:
			return p.errNoName(name)
		case seen[i] != "":
			return fmt.Errorf("%q and %q are the same; keep one", seen[i], name)
		}
		seen[i], pl.controls[i] = name, nil
		for _, text := range saved.Bindings[name] {
			c, err := parseControl(text)
			if err != nil {
				return fmt.Errorf("%q: %w", name, err)
			}
			pl.controls[i] = append(pl.controls[i], c)
		}
	}
	return checkDeadZone(pl.deadZone)
}

// refuseRepeatedKeys reads one value of sound JSON. encoding/json would keep the last of two keys in silence.
func refuseRepeatedKeys(in *json.Decoder, data []byte) error {
	opening, _ := in.Token()
	if _, nests := opening.(json.Delim); !nests {
		return nil
	}
	seen := map[json.Token]bool{}
	for in.More() {
		if opening == json.Delim('{') {
			name, _ := in.Token()
			if seen[name] {
				return fmt.Errorf("line %d: %.40q is there twice; keep one", lineAt(data, in.InputOffset()), name)
			}
			seen[name] = true
		}
		if err := refuseRepeatedKeys(in, data); err != nil {
			return err
		}
	}
	_, err := in.Token()
	return err
}

func withLine(err error, data []byte) error {
	var syntax *json.SyntaxError
	var misfit *json.UnmarshalTypeError
	switch {
	case errors.As(err, &syntax):
		return fmt.Errorf("line %d: %w", lineAt(data, syntax.Offset), err)
	case errors.As(err, &misfit):
		return fmt.Errorf("line %d: %q cannot take this %s", lineAt(data, misfit.Offset), cmp.Or(misfit.Field, "the file"), misfit.Value)
	}
	return err
}

func lineAt(data []byte, offset int64) int {
	return 1 + bytes.Count(data[:min(int(offset), len(data))], []byte("\n"))
}
