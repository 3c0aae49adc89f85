package machine

import "iter"

// Buffered is an event that is offered each tick.
type Buffered struct {
	Event int // its number among the chart's events
	Trigger
	Heard bool // by the Event handlers
	Tries int  // left; 0 for one that was dropped
}

// Buffers is a queue of events, each at most once. Each operation takes a constant time on average.
type Buffers struct {
	queue []Buffered // with dropped ones in between
	first int
	count int
	place []int32 // by event, its place in the queue plus 1, or 0
}

// Len returns the number of events.
func (b *Buffers) Len() int { return b.count }

// All yields the events, oldest first.
func (b *Buffers) All() iter.Seq[*Buffered] {
	return func(yield func(*Buffered) bool) {
		for i := b.first; i < len(b.queue); i++ {
			if b.queue[i].Tries > 0 && !yield(&b.queue[i]) {
				return
			}
		}
	}
}

// Has reports whether the event is in the queue.
func (b *Buffers) Has(event int) bool { return event < len(b.place) && b.place[event] != 0 }

// Add puts an event last, in place of any earlier buffer of it.
func (b *Buffers) Add(buffered Buffered) {
	b.Drop(buffered.Event)
	if len(b.queue) > 2*b.count {
		b.compact()
	}
	for len(b.place) <= buffered.Event {
		b.place = append(b.place, 0)
	}
	b.queue = append(b.queue, buffered)
	b.place[buffered.Event] = int32(len(b.queue))
	b.count++
}

// Drop takes an event out, and reports whether it was there.
func (b *Buffers) Drop(event int) bool {
	if !b.Has(event) {
		return false
	}
	b.queue[b.place[event]-1] = Buffered{}
	b.place[event] = 0
	b.count--
	return true
}

// takeFirst takes the oldest event out. There must be one.
func (b *Buffers) takeFirst() Buffered {
	for b.queue[b.first].Tries == 0 {
		b.first++
	}
	oldest := b.queue[b.first]
	b.Drop(oldest.Event)
	return oldest
}

func (b *Buffers) compact() {
	kept := b.queue[:0]
	for buffered := range b.All() {
		kept = append(kept, *buffered)
		b.place[buffered.Event] = int32(len(kept))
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
