package suggest

// allowance is the work that a Budget grants, in comparisons of two letters. It takes about a tenth of a second.
const allowance = 20_000_000

// perName is what it costs to list and sort one name, in the same unit.
const perName = 50

// Budget bounds the work spent on all the hints of one task. A hint compares a word with
// every name, so a large file with many mistakes would otherwise take minutes to refuse.
// The zero value is a full budget.
type Budget struct{ spent int }

// CloseHint is [CloseHint] while the budget lasts, and then returns "" without asking for the names.
func (b *Budget) CloseHint(wrong string, names func() []string) string {
	return CloseHint(wrong, b.afford(wrong, names))
}

// afford returns the names, or none if comparing them would overspend the budget.
func (b *Budget) afford(wrong string, names func() []string) []string {
	if b.Spent() {
		return nil
	}
	list := names()
	b.spent += perName
	for _, name := range list {
		b.spent += perName + min(len(wrong), longest)*min(len(name), longest)
		if b.Spent() {
			return nil
		}
	}
	return list
}

// Spent reports whether there will be no more hints.
func (b *Budget) Spent() bool { return b.spent > allowance }
