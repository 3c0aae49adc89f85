package maze

// queue gives out states by lowest priority, and among equals the latest first, which keeps a search going straight.
// Priorities are small whole numbers, so each has a list of its own and nothing is sorted.
type queue struct {
	heads   []int32 // by priority: an index in entries, plus one
	entries []entry
	lowest  int32 // all lists before this one are empty
}

type entry struct {
	state state
	next  int32 // an index in entries, plus one
}

func (q *queue) reset() { q.heads, q.entries, q.lowest = q.heads[:0], q.entries[:0], unbounded }

func (q *queue) push(st state, priority int32) {
	if missing := int(priority) + 1 - len(q.heads); missing > 0 {
		q.heads = append(q.heads, make([]int32, missing)...)
	}
	q.entries = append(q.entries, entry{st, q.heads[priority]})
	q.heads[priority], q.lowest = int32(len(q.entries)), min(q.lowest, priority)
}

func (q *queue) pop() (state, bool) {
	for ; int(q.lowest) < len(q.heads); q.lowest++ {
		if head := q.heads[q.lowest]; head != 0 {
			first := q.entries[head-1]
			q.heads[q.lowest] = first.next
			return first.state, true
		}
	}
	return 0, false
}
