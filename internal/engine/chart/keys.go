package chart

import (
	"hash/fnv"
	"math/bits"
	"reflect"
)

// Key stands for a name of some kind, in any chart. It is worked out once, so that the handle
// of an event finds its number in a chart with one comparison of words.
type Key uint64

// EventKind is the kind of an event's key.
const EventKind = reflect.Invalid

// KeyOf returns the key of a name.
func KeyOf(name string, kind reflect.Kind) Key {
	h := fnv.New64a()
	_, _ = h.Write(append([]byte{byte(kind)}, name...))
	return Key(h.Sum64()) | 1<<63 // No key is 0, which marks an empty place.
}

// keyTable is a hash table that is at most a quarter full, so most searches end at their first place.
type keyTable []keyedNumber

type keyedNumber struct {
	key    Key // 0 for an empty place
	number int // plus 1
}

func (t keyTable) placeOf(key Key) *keyedNumber {
	for i := int(key); ; i++ {
		if entry := &t[i&(len(t)-1)]; entry.key == key || entry.key == 0 {
			return entry
		}
	}
}

// Keyed returns the number of the event that has the key, or -1.
func (t *Tables) Keyed(key Key) int { return t.keys.placeOf(key).number - 1 }

func (c *compiler) fillKeys() {
	events := c.EventNames.All()
	c.keys = make(keyTable, 4<<bits.Len(uint(len(events))))
	for number, event := range events {
		key := KeyOf(event, EventKind)
		*c.keys.placeOf(key) = keyedNumber{key, number + 1}
	}
}
