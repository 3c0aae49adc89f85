package machine

import (
	"iter"
	"slices"

	"github.com/stance/stance/internal/engine/chart"
)

// Buffered is an event that is offered each tick, with those to fall back on.
type Buffered struct {
	Event int      // its number among the chart's events
	Later []string // the readings after the first, best first; shared, and never changed
	Trigger
	Heard bool // by the Event handlers
	Tries int  // left; 0 for one that was dropped
}

// Names yields the event and then its later readings.
func (b *Buffered) Names(t *chart.Tables) iter.Seq[string] {
	return func(yield func(string) bool) {
		more := yield(t.EventNames.All()[b.Event])
		for i := 0; more && i < len(b.Later); i++ {
			more = yield(b.Later[i])
		}
	}
}

// Buffers is a queue in which no two have the same readings. For those with only one,
// each operation takes a constant time on average. The others are searched for.
type Buffers struct {
	queue []Buffered // with dropped ones in between
	first int
	count int
	place []int32 // by event, the place in the queue plus 1 of the one that has no later readings, or 0
}

// Len returns the number of buffers.
func (b *Buffers) Len() int { return b.count }

// All yields the buffers, oldest first.
func (b *Buffers) All() iter.Seq[*Buffered] {
	return func(yield func(*Buffered) bool) {
		for i := b.first; i < len(b.queue); i++ {
			if b.queue[i].Tries > 0 && !yield(&b.queue[i]) {
				return
			}
		}
	}
}

// Like returns the buffer that has the same readings, or nil.
func (b *Buffers) Like(wanted *Buffered) *Buffered {
	if len(wanted.Later) == 0 {
		if wanted.Event < len(b.place) && b.place[wanted.Event] != 0 {
			return &b.queue[b.place[wanted.Event]-1]
		}
		return nil
	}
	for buffered := range b.All() {
		if buffered.Event == wanted.Event && slices.Equal(buffered.Later, wanted.Later) {
			return buffered
		}
	}
	return nil
}

// Add puts a buffer last, in place of any like it.
func (b *Buffers) Add(buffered Buffered) {
	b.remove(b.Like(&buffered))
	if len(b.queue) > 2*b.count {
		b.compact()
	}
	for len(b.place) <= buffered.Event {
		b.place = append(b.place, 0)
	}
	b.queue = append(b.queue, buffered)
	b.setPlace(&buffered, len(b.queue))
	b.count++
}

func (b *Buffers) setPlace(buffered *Buffered, place int) {
	if len(buffered.Later) == 0 {
		b.place[buffered.Event] = int32(place)
	}
}

// remove takes a buffer of the queue out, unless it is nil.
func (b *Buffers) remove(buffered *Buffered) {
	if buffered != nil {
		b.setPlace(buffered, 0)
		*buffered = Buffered{}
		b.count--
	}
}

// takeFirst takes the oldest buffer out. There must be one.
func (b *Buffers) takeFirst() Buffered {
	for b.queue[b.first].Tries == 0 {
		b.first++
	}
	oldest := b.queue[b.first]
	b.remove(&b.queue[b.first])
	return oldest
}

func (b *Buffers) compact() {
	kept := b.queue[:0]
	for buffered := range b.All() {
		kept = append(kept, *buffered)
		b.setPlace(buffered, len(kept))
	}
	clear(b.queue[len(kept):])
	b.queue, b.first = kept, 0
}

func (b *Buffers) clear() {
	for b.count > 0 {
		b.takeFirst()
	}
}

func (b *Buffers) copyFrom(from *Buffers) {
	*b = Buffers{append(b.queue[:0], from.queue...), from.first, from.count, append(b.place[:0], from.place...)}
}
