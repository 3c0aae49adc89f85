package timers

// Buckets is the number of ticks in one turn of a wheel.
const Buckets = 512

// Wheel holds at most one alarm for each of many sleepers, which it knows by number. Setting,
// cancelling and ringing each take a constant time. The zero value is ready.
//
// An alarm that is more than a turn away rings early, so a sleeper looks at the time and sets it again.
type Wheel struct {
	// links are circular lists. The first Buckets are their heads, and the sleepers follow.
	// One that is in no list has a next of 0, so all places are stored plus 1.
	links []link
}

type link struct{ previous, next uint32 }

func (w *Wheel) at(place uint32) *link { return &w.links[place-1] }

func placeOf(sleeper uint32) uint32 { return Buckets + 1 + sleeper }

// Set has the sleeper rung at due, in place of any alarm that it has.
func (w *Wheel) Set(sleeper, due uint32) {
	place, head := placeOf(sleeper), due%Buckets+1
	for len(w.links) < int(place) {
		w.links = append(w.links, link{})
	}
	w.Cancel(sleeper)
	if w.at(head).next == 0 {
		*w.at(head) = link{head, head}
	}
	first := w.at(head).next
	*w.at(place) = link{head, first}
	w.at(first).previous, w.at(head).next = place, place
}

// Cancel takes away the sleeper's alarm, if it has one.
func (w *Wheel) Cancel(sleeper uint32) {
	place := placeOf(sleeper)
	if int(place) > len(w.links) || w.at(place).next == 0 {
		return
	}
	l := *w.at(place)
	w.at(l.previous).next, w.at(l.next).previous = l.next, l.previous
	*w.at(place) = link{}
}

// Ring calls wake for each sleeper whose alarm is at now, and takes those alarms away. wake must not use the wheel.
func (w *Wheel) Ring(now uint32, wake func(sleeper uint32)) {
	if w.links == nil {
		return
	}
	head := now%Buckets + 1
	for place := w.at(head).next; place > Buckets; {
		wake(place - placeOf(0))
		l := w.at(place)
		place = l.next
		*l = link{}
	}
	*w.at(head) = link{}
}

// Clear takes away all alarms.
func (w *Wheel) Clear() { clear(w.links) }
