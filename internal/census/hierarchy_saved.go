package census

import (
	"errors"
	"unsafe"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/transform"

	"github.com/stance/stance/internal/hierarchy"
)

// SavedHierarchy finds, before they are loaded, links on which package transform would
// crash or never end. Entries only tell its entities apart. The zero value is ready.
type SavedHierarchy struct {
	nodes map[*donburi.Entry]*node
}

type node struct {
	hasTransform, hasParent, linked bool
	parent                          *donburi.Entry
	children                        []*donburi.Entry
	above, below                    visit
}

type visit uint8

const (
	unvisited visit = iota
	visiting
	visited
)

// Note takes in one component of an entity.
func (h *SavedHierarchy) Note(e *donburi.Entry, t donburi.IComponentType, value unsafe.Pointer) {
	if h.nodes == nil {
		h.nodes = map[*donburi.Entry]*node{}
	}
	if h.nodes[e] == nil {
		h.nodes[e] = new(node)
	}
	switch n := h.nodes[e]; t {
	case transform.Transform:
		n.hasTransform, n.hasParent = true, *hasParent(value)
	case hierarchy.ParentLink:
		n.linked, n.parent = true, *(**donburi.Entry)(value)
	case hierarchy.ChildrenLink:
		n.children = *(*[]*donburi.Entry)(value)
	}
}

var errCycle = errors.New("it is its own ancestor")

// Check returns an error if the links that lead from an entity are unsound.
func (h *SavedHierarchy) Check(e *donburi.Entry) error {
	return errors.Join(h.checkAbove(h.nodes[e]), h.checkBelow(h.nodes[e]))
}

func (h *SavedHierarchy) checkAbove(n *node) error {
	switch {
	case n == nil || n.above == visited || !n.hasParent && !n.linked:
		return nil
	case n.above == visiting:
		return errCycle
	case n.parent == nil:
		return errors.New("its transform has a parent, but no link to it")
	}
	n.above = visiting
	parent := h.nodes[n.parent]
	if parent != nil && !parent.hasTransform {
		return errors.New("its parent has no transform")
	}
	err := h.checkAbove(parent)
	n.above = visited
	return err
}

func (h *SavedHierarchy) checkBelow(n *node) error {
	switch {
	case n == nil || n.below == visited:
		return nil
	case n.below == visiting:
		return errCycle
	}
	n.below = visiting
	for _, child := range n.children {
		if child == nil {
			return errors.New("one of its children is null")
		}
		if err := h.checkBelow(h.nodes[child]); err != nil {
			return err
		}
	}
	n.below = visited
	return nil
}
