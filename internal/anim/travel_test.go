package anim

import (
	"fmt"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestALinkAddedAfterATravelIsFollowedByTheNext(t *testing.T) {
	s := runner(t)
	showing := func() string {
		p := NewPlayer(s)
		require.NoError(t, p.Start("run", Options{}))
		require.NoError(t, p.Start("idle", Options{Travel: true}))
		clip, _ := p.Showing()
		return clip
	}
	assert.Equal(t, "skid", showing())
	require.NoError(t, s.AddLink("run", "idle", true))
	assert.Equal(t, "run", showing())
	require.NoError(t, s.AddLink("run", "idle", false))
	assert.Equal(t, "idle", showing())
}

// BenchmarkAddLink links each clip to one hub and back. The time for a link
// should be about the same at both sizes.
func BenchmarkAddLink(b *testing.B) {
	for _, clips := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(clips), func(b *testing.B) {
			for range b.N {
				b.StopTimer()
				s := &Sheet{}
				require.NoError(b, s.Init([]Frame{{Duration: time.Second}}))
				for i := range clips {
					require.NoError(b, s.AddClip(Clip{Name: strconv.Itoa(i), Frames: []int{0}}))
				}
				names := s.ClipNames()
				b.StartTimer()
				for _, name := range names[1:] {
					if s.AddLink(name, "0", true) != nil || s.AddLink("0", name, false) != nil {
						b.Fatal("a link was refused")
					}
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*2*clips), "ns/link")
		})
	}
}
