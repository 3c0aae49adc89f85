package record

import (
	"iter"
	"sort"
)

// Ring keeps the latest values put in it. Each has a number, counted from the first ever put.
type Ring[T any] struct {
	items []T
	size  int // a power of two
	end   int
	kept  int
}

// Start returns the number of the oldest value kept.
func (r *Ring[T]) Start() int { return r.end - r.kept }

// End returns the number that the next value will get.
func (r *Ring[T]) End() int { return r.end }

// Len returns how many values are kept.
func (r *Ring[T]) Len() int { return r.kept }

// At returns the value with number n, from Start up to End. It is good until the next is put.
func (r *Ring[T]) At(n int) *T { return &r.items[n&(r.size-1)] }

// First returns the oldest value, or nil.
func (r *Ring[T]) First() *T {
	if r.kept == 0 {
		return nil
	}
	return r.At(r.Start())
}

// Last returns the latest value, or nil.
func (r *Ring[T]) Last() *T {
	if r.kept == 0 {
		return nil
	}
	return r.At(r.end - 1)
}

// From yields the values that are kept, from number n on.
func (r *Ring[T]) From(n int) iter.Seq[*T] {
	return func(yield func(*T) bool) {
		for i := max(n, r.Start()); i < r.end; i++ {
			if !yield(r.At(i)) {
				return
			}
		}
	}
}

// Search returns the number of the first value for which after is true, or End. All later ones must pass too.
func (r *Ring[T]) Search(after func(*T) bool) int {
	return r.Start() + sort.Search(r.Len(), func(i int) bool { return after(r.At(r.Start() + i)) })
}

// next returns the place of a new value, which may still hold the oldest.
func (r *Ring[T]) next() *T {
	if r.kept < r.size {
		r.kept++
		if r.end == len(r.items) && r.end < r.size {
			r.items = append(r.items, *new(T))
		}
	}
	r.end++
	return r.At(r.end - 1)
}

// cut drops the latest values, from the first for which after is true.
func (r *Ring[T]) cut(after func(*T) bool) {
	end := r.Search(after)
	r.end, r.kept = end, r.kept-(r.end-end)
}
