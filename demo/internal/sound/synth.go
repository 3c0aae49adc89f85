package sound

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
)

const sampleRate = 44100

// voice is a note that slides in pitch and dies away. A sound is a few of them.
type voice struct {
	start, length float64 // in seconds
	from, to      float64 // the pitch, in hertz
	volume        float64
	shape         shape
}

type shape int

const (
	sine shape = iota
	square
	noise // holds a random level for each period, so it has a pitch of sorts
)

// sounds are named by the meta key "sound" of the versus charts, and by the blows.
var sounds = map[string][]voice{
	"swish":    {{0, 0.07, 9000, 4000, 0.10, noise}},
	"swing":    {{0.04, 0.14, 2500, 7000, 0.12, noise}},
	"dash":     {{0, 0.13, 5000, 1200, 0.10, noise}},
	"jump":     {{0, 0.12, 190, 420, 0.07, square}},
	"cast":     {{0, 0.2, 140, 700, 0.09, square}, {0.18, 0.3, 5000, 900, 0.18, noise}},
	"surge":    {{0, 0.32, 700, 8000, 0.18, noise}, {0, 0.25, 110, 330, 0.09, square}},
	"spark":    {{0, 0.07, 6000, 1500, 0.28, noise}, {0, 0.10, 260, 90, 0.40, sine}},
	"heavy":    {{0, 0.16, 4000, 500, 0.32, noise}, {0, 0.22, 170, 45, 0.55, sine}},
	"guard":    {{0, 0.05, 1300, 1100, 0.12, square}, {0, 0.04, 9000, 6000, 0.15, noise}},
	"thud":     {{0, 0.22, 100, 38, 0.55, sine}, {0, 0.12, 900, 300, 0.16, noise}},
	"ready":    {{0, 0.12, 392, 392, 0.09, square}, {0.2, 0.12, 392, 392, 0.09, square}},
	"gong":     {{0, 1.0, 196, 194, 0.30, sine}, {0, 0.7, 523, 519, 0.16, sine}, {0, 0.4, 841, 836, 0.10, sine}},
	"knockout": {{0, 0.9, 2400, 120, 0.28, noise}, {0, 0.8, 220, 40, 0.16, square}},
	"win":      {{0, 0.14, 523, 523, 0.09, square}, {0.12, 0.14, 659, 659, 0.09, square}, {0.24, 0.45, 784, 784, 0.09, square}},
}

// render mixes voices into samples of one channel, as little-endian float32s.
func render(voices []voice) []byte {
	var mix []float64
	for _, v := range voices {
		mix = v.addTo(mix)
	}
	data := make([]byte, 0, 4*len(mix))
	for _, sample := range mix {
		data = binary.LittleEndian.AppendUint32(data, math.Float32bits(float32(sample)))
	}
	return data
}

func (v voice) addTo(mix []float64) []float64 {
	const attack = sampleRate / 500 // samples over which it swells, so that it does not click
	first, count := int(v.start*sampleRate), int(v.length*sampleRate)
	mix = append(mix, make([]float64, max(first+count-len(mix), 0))...)

	random := rand.New(rand.NewPCG(1, 2))
	var phase, noiseLevel float64
	for i := range count {
		t := float64(i) / float64(count)
		phase += v.from * math.Pow(v.to/v.from, t) / sampleRate
		if phase >= 1 {
			phase, noiseLevel = phase-1, 2*random.Float64()-1
		}
		level := math.Sin(2 * math.Pi * phase)
		switch v.shape {
		case square:
			level = math.Copysign(1, level)
		case noise:
			level = noiseLevel
		}
		mix[first+i] += level * v.volume * min(float64(i)/attack, 1) * (1 - t) * (1 - t)
	}
	return mix
}
