package chart

// Problem is an error or a warning about a chart.
type Problem struct {
	State *StateSpec // the state concerned, or the source of Edge; may be nil
	Edge  *EdgeSpec  // may be nil
	Text  string     // the cause and the way to mend it
	Where string     // "state A/B", "edge A → B" or "", set by Compile
}

// String gives the place and the cause.
func (p Problem) String() string {
	if p.Where == "" {
		return p.Text
	}
	return p.Where + ": " + p.Text
}
