package plan

import "github.com/stance/stance/internal/engine/chart"

// These estimate the bytes that a store keeps. Each number is the size of a struct, or of a
// list's item, on a 64-bit platform.

func (c *Config) size() int {
	lists := 8*(len(c.active.Slots)+len(c.choices)) + 16*(len(c.Tags)+len(c.Updates)) + 96*len(c.Polls) + 56*len(c.Timed)
	return 512 + lists + c.choices[chart.OnAlways].size() + c.choices[chart.OnPoll].size()
}

func (c *Choices) size() int { return 136 + 56*cap(c.Candidates) + 16*cap(c.starts) + 4*cap(c.ranked) }

func (p *Plan) size() int {
	pointers := cap(p.Exits) + cap(p.Entries) + cap(p.Cancelled) + cap(p.Started)
	size := 288 + 8*pointers + 2*cap(p.Vacated) + 4*cap(p.Filled)
	for _, record := range p.Records {
		size += 56 + 24*cap(record.States) + 8*cap(record.Timed)
	}
	return size
}

func (w wayBack) size() int { return 32 + 24*cap(w.recalled) }
