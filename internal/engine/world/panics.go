package world

// despitePanics calls do for each item, even after a call has panicked, so that a bug in one
// machine's handler keeps no other from its own. The last panic then reaches the caller.
func despitePanics[T any](items []T, do func(T)) {
	defer func() {
		if len(items) > 0 {
			despitePanics(items, do)
		}
	}()
	for len(items) > 0 {
		item := items[0]
		items = items[1:]
		do(item)
	}
}
