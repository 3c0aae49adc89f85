package anim

import "errors"

// hop is a link, seen from one of its ends.
type hop struct {
	clip  uint16 // the other end
	atEnd bool
}

// AddLink lets a travel go from one clip to another. It replaces an earlier
// link between the two.
func (s *Sheet) AddLink(from, to string, atEnd bool) error {
	a, err := s.need(from)
	if err != nil {
		return err
	}
	b, err := s.need(to)
	if err != nil {
		return err
	}
	if a == 0 || b == 0 || a == b {
		return errors.New("a link joins two different clips, both with names")
	}
	c := s.clips[b]
	// A link that is added again goes to the back, and its old place is left empty.
	if old, ok := s.links[[2]uint16{a, b}]; ok {
		c.incoming[old] = hop{}
	}
	s.links[[2]uint16{a, b}] = len(c.incoming)
	c.incoming = append(c.incoming, hop{a, atEnd})
	s.linksAdded++
	return nil
}

// routes has, for each clip that can reach some goal, its next hop.
type routes struct {
	linksAdded int // the sheet's count when they were worked out
	next       map[uint16]hop
}

// nextHop is the first link on a shortest path between two clips.
func (s *Sheet) nextHop(from, goal uint16) (hop, bool) {
	if s.linksAdded == 0 {
		return hop{}, false
	}
	known := s.clips[goal].routes.Load()
	if known == nil || known.linksAdded != s.linksAdded {
		// Goroutines that race here compute the same table.
		known = &routes{s.linksAdded, s.routesTo(goal)}
		s.clips[goal].routes.Store(known)
	}
	h, ok := known.next[from]
	return h, ok
}

// routesTo searches breadth first, against the links.
func (s *Sheet) routesTo(goal uint16) map[uint16]hop {
	next := map[uint16]hop{}
	for queue := []uint16{goal}; len(queue) > 0; queue = queue[1:] {
		for _, in := range s.clips[queue[0]].incoming {
			if _, seen := next[in.clip]; !seen && in.clip != goal && in != (hop{}) {
				next[in.clip] = hop{queue[0], in.atEnd}
				queue = append(queue, in.clip)
			}
		}
	}
	return next
}

// leavesAtEnd reports whether the way to the goal waits for the clip on show to end.
func (p *Player) leavesAtEnd() bool {
	h, ok := p.sheet.nextHop(p.at.clip, p.goal)
	return ok && h.atEnd
}

// leave returns the start of the clip that follows from on the way to the
// goal. It passes over clips that are left at once.
func (p *Player) leave(from uint16) cursor {
	h, ok := p.sheet.nextHop(from, p.goal)
	for ok && h.clip != p.goal {
		next, _ := p.sheet.nextHop(h.clip, p.goal)
		if next.atEnd {
			return p.begin(h.clip, &manner{})
		}
		h = next
	}
	return p.begin(p.goal, &p.options)
}
