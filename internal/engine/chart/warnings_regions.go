package chart

import "fmt"

// warnOfRestarts reports edges that seem to change one region, and leave and enter its whole parallel.
func (c *compiler) warnOfRestarts() {
	warned := map[*EdgeSpec]bool{}
	for _, e := range c.Edges {
		parallel := e.restarted()
		if parallel == nil || warned[e.Spec] {
			continue
		}
		warned[e.Spec] = true
		region := parallel.childAbove(e.Target)
		advice := fmt.Sprintf("start it at %s, or mark it Reenter if that is meant", region)
		if e.Source == region {
			advice = "put it on the region's children, or aim it at one without Reenter"
		}
		c.warning(nil, e.Spec, fmt.Sprintf("it leaves all of %s, and so restarts the regions beside %s; %s", parallel, region.name, advice))
	}
}

// restarted returns the innermost parallel that the edge surely exits on its way into one of the regions, or nil.
func (e *Edge) restarted() *State {
	if e.Target == nil {
		return nil
	}
	for region := e.Target; region != e.course.Parent && region.Parent != e.course.Parent; region = region.Parent {
		parallel := region.Parent
		isMeant := e.Reenter && e.Source != region
		if parallel.Kind == Parallel && len(parallel.Children) > 1 && !region.Kind.IsHistory() && !isMeant && e.Source.implies(parallel) {
			return parallel
		}
	}
	return nil
}

// implies reports whether other is active whenever s is.
func (s *State) implies(other *State) bool {
	for ; other != s && !other.Contains(s); other = other.Parent {
		if other.Parent.Kind != Parallel && len(other.Parent.Children) > 1 {
			return false
		}
	}
	return true
}

// childAbove returns the child of s that is or contains a descendant.
func (s *State) childAbove(descendant *State) *State {
	for descendant.Parent != s {
		descendant = descendant.Parent
	}
	return descendant
}

// response is what the edges in and beneath one state may do on one trigger.
type response struct {
	example  *Edge
	sure     bool   // one of them is taken, whichever states are active there
	mayStay  bool   // one of them exits nothing, and so is in no other's way
	domain   *State // the innermost that any of them leaves active
	priority int    // the lowest
	forced   bool   // all are
	children int    // while merging, those whose responses are sure
}

func responseOf(e *Edge, sure bool) *response {
	if e.Target == nil || e.Delay != nil {
		return &response{example: e, mayStay: true, domain: e.Source}
	}
	return &response{example: e, sure: sure, domain: e.course.Parent, priority: e.Priority, forced: e.Force}
}

// include leaves sure as it is.
func (r *response) include(other *response) {
	r.mayStay, r.forced, r.priority = r.mayStay || other.mayStay, r.forced && other.forced, min(r.priority, other.priority)
	if other.domain.Index > r.domain.Index {
		r.domain = other.domain
	}
}

// warnOfLosers reports the edges beneath s that always lose to an earlier region's. It returns the responses of s.
func (c *compiler) warnOfLosers(s *State) map[Trigger]*response {
	all, winners := map[Trigger]*response{}, map[Trigger]response{}
	merge := func(trigger Trigger, r *response) *response {
		if all[trigger] == nil {
			all[trigger], r.children = r, 0
		}
		all[trigger].include(r)
		return all[trigger]
	}
	for _, child := range s.Children {
		if len(winners) > 0 {
			c.warnOfLosersIn(child, winners)
		}
		for trigger, r := range c.warnOfLosers(child) {
			if _, known := winners[trigger]; s.Kind == Parallel && r.sure && !r.mayStay && !known {
				winners[trigger] = *r
			}
			sure, merged := r.sure, merge(trigger, r)
			if sure {
				merged.children++
			}
		}
	}
	for _, r := range all {
		r.sure = r.children == len(s.Children) || s.Kind == Parallel && r.children > 0
	}
	for _, e := range s.Edges {
		if e.Trigger != OnEntry { // Each timer fires alone.
			mayBePointless := e.Trigger.IsChecked() && e.Target != nil && s.Contains(e.Target)
			own := responseOf(e, e.Certain && !mayBePointless && (e.Force || !c.GuardsEntries))
			merged := merge(e.Trigger, own)
			if own.sure && !merged.sure {
				merged.sure, merged.example = true, e
			}
		}
	}
	return all
}

func (c *compiler) warnOfLosersIn(region *State, winners map[Trigger]response) {
	for _, s := range c.ByIndex[region.Index : region.last+1] {
		for _, e := range s.Edges {
			winner, known := winners[e.Trigger]
			if known && winner.beats(e, region.Parent, c.Guarded) {
				c.warning(nil, e.Spec, fmt.Sprintf("it always loses to an earlier region's edge, %s, which leaves some of the same states; "+
					"give one a condition or a priority, or keep both inside their regions", winner.example))
			}
		}
	}
}

// beats reports whether the response of a region of parallel is always in the way of e, in a later region.
func (r *response) beats(e *Edge, parallel *State, guarded bool) bool {
	if e.Target == nil || e.Delay != nil || e.Priority > r.priority {
		return false
	}
	conflicts := r.domain.Contains(parallel) || e.course.Parent.Contains(parallel)
	// A lock or a guard may stop the earlier edge alone, if the later one is forced or leaves fewer states.
	mayPass := !r.forced && (e.Force || guarded && r.domain.Contains(e.course.Parent))
	return conflicts && !mayPass
}
