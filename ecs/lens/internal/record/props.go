package record

import (
	"slices"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
)

// Props are the values of a machine's props at some time.
type Props struct {
	Time
	Tables *chart.Tables // whose Props they are of; nil if they were not kept
	Values []any
}

// read reuses the memory of p.
func (p *Props) read(m *machine.Machine, now Time) {
	p.Time, p.Tables, p.Values = now, m.Tables(), p.Values[:0]
	for i := range p.Tables.Props {
		p.Values = append(p.Values, m.Prop(&p.Tables.Props[i]).Any())
	}
}

// copyFrom reuses the memory of p.
func (p *Props) copyFrom(other *Props) {
	p.Time, p.Tables, p.Values = other.Time, other.Tables, append(p.Values[:0], other.Values...)
}

// sampleProps notes the followed machine's props if they have changed.
func (k *Track) sampleProps(now Time) {
	if k.Machine.Has(machine.Gone) || len(k.Machine.Tables().Props) == 0 {
		return
	}
	k.sample.read(k.Machine, now)
	last := k.props.Last()
	if last == nil || last.Tables != k.sample.Tables || !slices.Equal(last.Values, k.sample.Values) {
		k.props.next().copyFrom(&k.sample)
	}
}

// PropsAt returns the followed machine's props at the end of a tick, or nil if they were not kept.
func (k *Track) PropsAt(tick int64) *Props {
	if n := k.props.Search(func(p *Props) bool { return p.Tick > tick }) - 1; n >= k.props.Start() {
		return k.props.At(n)
	}
	return nil
}
