package anim

import (
	"testing"
	"time"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestAPlainTickTouchesOneCacheLine(t *testing.T) {
	var p Player
	assert.LessOrEqual(t, unsafe.Offsetof(p.sheet), uintptr(48))
	assert.LessOrEqual(t, unsafe.Offsetof(p.at)+unsafe.Offsetof(p.at.rate), uintptr(64))
	if unsafe.Sizeof(p.sheet) == 8 {
		assert.Equal(t, uintptr(5*64), unsafe.Sizeof(Sprite{}), "an odd number of lines spreads sprites over the whole cache")
	}
}

func TestTheShortcutsOfATickChangeNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		quick := anyPlayer(t)
		quick.Fresh = false
		quick.sheet.hasEvents = rapid.Bool().Draw(t, "events")
		for _, c := range quick.sheet.clips {
			for place := range uint16(len(c.Frames)) {
				if !quick.sheet.hasEvents || rapid.Bool().Draw(t, "silent") {
					delete(c.events, place)
					if c.sends != nil {
						c.sends[place] = false
					}
				}
			}
		}
		full := quick
		for range 3 {
			tps := rapid.SampledFrom([]int{60, 11, 144, 5}).Draw(t, "tps")
			awaited := rapid.Bool().Draw(t, "awaited")
			for range 60 {
				var events []string
				wasDone := quick.Done()
				switch {
				case quick.CountsDown(tps):
					quick.CountDown()
				case quick.QuickBeat(tps, awaited):
					require.True(t, !awaited || wasDone == quick.Done(), "a state is waiting for the end")
				default:
					quick.Step(tps)
					events = quick.AppendEvents(nil)
				}
				full.stepInFull(int32(tps))
				require.Equal(t, full.AppendEvents(nil), events)
				require.True(t, full == quick, "%+v\n%+v", full, quick)
			}
		}
	})
}

func TestOnlyFreshTicksAndBoundariesAreNotQuick(t *testing.T) {
	p := NewPlayer(runner(t))
	assert.True(t, p.CountsDown(60), "still")
	clip, ok := p.Find("IDLE")
	require.True(t, ok)
	p.StartClip(clip, &Options{Mode: Once})
	p.AppendEvents(nil)
	assert.False(t, p.CountsDown(60), "fresh")
	p.Fresh = false
	var slow []int
	for tick := 1; tick <= 30; tick++ {
		if !p.CountsDown(60) {
			slow = append(slow, tick)
		}
		p.Step(60)
		p.AppendEvents(nil)
	}
	assert.Equal(t, []int{5, 10, 15}, slow)
}

func TestWhatChangesTheStartOfAClipChangesTheLook(t *testing.T) {
	for name, change := range map[string]func(*Sheet) error{
		"a clip":     func(s *Sheet) error { return s.AddClip(Clip{Name: "jump", Frames: []int{0}}) },
		"an event":   func(s *Sheet) error { return s.AddEvent("idle", 0, "blink") },
		"a duration": func(s *Sheet) error { return s.SetFrameDuration("idle", time.Second) },
		"a snap":     func(s *Sheet) error { return s.Snap(7) },
		"a reload":   func(s *Sheet) error { return s.Replace(runner(t)) },
	} {
		sheet := runner(t)
		p, q := NewPlayer(sheet), NewPlayer(sheet)
		before := p.Look()
		assert.True(t, before == q.Look() && q.HasLook(&before), name)
		require.NoError(t, change(sheet))
		assert.False(t, p.HasLook(&before), name)
		assert.False(t, before == p.Look(), name)
	}
}
