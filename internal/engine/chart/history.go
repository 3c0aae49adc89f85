package chart

// Held is a state to return to, with the payload that it had.
type Held struct {
	State *State
	Data  any
}

// Past answers what a machine's histories remember. A nil Past remembers nothing.
type Past interface {
	// Recall returns the states beneath the history's parent, in document order, or nil.
	Recall(history *State) []Held
}

// resolve follows the defaults of histories, until a state or a history that remembers something.
func resolve(target *State, past Past) (*State, []Held) {
	for target.Kind.IsHistory() {
		if past != nil {
			recalled := past.Recall(target)
			if len(recalled) > 0 {
				return target, recalled
			}
		}
		target = target.Start
	}
	return target, nil
}

// Span returns the first leaf and the last state that a history stands for. For any other target both are that.
func Span(target *State, past Past) (first, last *State) {
	target, recalled := resolve(target, past)
	if recalled == nil {
		return target, target
	}
	return FirstTip(recalled), recalled[len(recalled)-1].State
}

// Arrival returns the state that a change to target arrives in.
func Arrival(target *State, past Past) *State {
	first, _ := Span(target, past)
	return first
}

// IsTip reports whether a list in document order has no child of its state at i.
func IsTip(states []Held, i int) bool {
	return i+1 == len(states) || states[i+1].State.Parent != states[i].State
}

// FirstTip returns the first state that has no child in the list, or nil.
func FirstTip(states []Held) *State {
	for i, held := range states {
		if IsTip(states, i) {
			return held.State
		}
	}
	return nil
}

// Remembers reports whether s, a history, keeps other when its parent is left.
func (s *State) Remembers(other *State) bool {
	return other.Parent == s.Parent || s.Kind == DeepHistory && s.Parent.Contains(other)
}
