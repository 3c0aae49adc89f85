// Package sound makes the demo's sounds in code, and plays them if there is an audio device.
package sound

import (
	"bytes"
	"log/slog"
	"slices"
	"sync/atomic"
	"time"

	"github.com/ebitengine/oto/v3"
)

// latency is short enough for a blow to be heard with its picture.
const latency = 40 * time.Millisecond

// Speaker plays sounds. The zero value is silent.
//
// It uses oto, on which Ebitengine's audio package is built, because that package ends the game
// where there is no device.
type Speaker struct {
	// Muted keeps new sounds from playing.
	Muted bool

	device  atomic.Pointer[oto.Context] // nil until it is ready
	samples map[string][]byte
	playing []*oto.Player // a player stops once nothing refers to it
}

// Open looks for a device in the background, and logs it if there is none. Call it once in a program.
func Open() *Speaker {
	s := &Speaker{samples: map[string][]byte{}}
	for name, voices := range sounds {
		s.samples[name] = render(voices)
	}
	go func() {
		device, ready, err := oto.NewContext(&oto.NewContextOptions{
			SampleRate: sampleRate, ChannelCount: 1, Format: oto.FormatFloat32LE, BufferSize: latency,
		})
		if err == nil {
			<-ready
			err = device.Err()
		}
		if err != nil {
			slog.Warn("demo: playing with no sound", "cause", err)
			return
		}
		s.device.Store(device)
	}()
	return s
}

// Play starts a sound, and returns a function that cuts it short, or nil if nothing plays.
func (s *Speaker) Play(name string) (stop func()) {
	device := s.device.Load()
	if device == nil || s.Muted || s.samples[name] == nil {
		return nil
	}
	player := device.NewPlayer(bytes.NewReader(s.samples[name]))
	player.Play()
	s.playing = slices.DeleteFunc(s.playing, func(p *oto.Player) bool { return !p.IsPlaying() })
	s.playing = append(s.playing, player)
	return player.Pause
}
