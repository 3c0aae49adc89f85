// Package draft is the chart editor without its window: commands on a chart file's model, undo, safe saving,
// the chart's problems, and a machine to play it on. Nothing here is safe for concurrent use.
package draft

import (
	"fmt"
	"reflect"

	"github.com/stance/stance/internal/chartdoc"
)

// Command is one edit. It changes a document, or refuses with the reason. It is always given a copy, so it
// may refuse halfway.
type Command func(*chartdoc.Doc) error

// All joins commands into one.
func All(commands ...Command) Command {
	return func(d *chartdoc.Doc) error {
		for _, command := range commands {
			if err := command(d); err != nil {
				return err
			}
		}
		return nil
	}
}

// Draft is a document with its history.
type Draft struct {
	shown      *chartdoc.Doc // settled, or a preview made from it
	settled    *chartdoc.Doc
	undo, redo []*chartdoc.Doc
	// rejoin, if set, makes an edit of the whole chart one of its file's own part.
	rejoin func(*chartdoc.Doc) (*chartdoc.Doc, error)
}

// NewDraft returns a draft of d with no history.
func NewDraft(d *chartdoc.Doc) *Draft { return &Draft{shown: d, settled: d} }

// Doc returns the document as it stands, which must not be changed. Each edit gives a new pointer.
func (d *Draft) Doc() *chartdoc.Doc { return d.shown }

// Settled returns the document without its preview.
func (d *Draft) Settled() *chartdoc.Doc { return d.settled }

// Do makes an edit, as one step of undo. A refused edit changes nothing.
func (d *Draft) Do(command Command) error {
	d.Commit()
	defer d.Commit()
	return d.Preview(command)
}

// Preview makes an edit in place of the last preview, so that a whole drag or a typed word is one step once it is
// committed. A refused edit drops the preview.
func (d *Draft) Preview(command Command) error {
	d.Cancel()
	next := d.settled.Clone()
	if err := All(d.Whole(command), checkLimits)(next); err != nil {
		return err
	}
	d.shown = next
	return nil
}

// Whole returns a command that makes an edit with all that follows from it: conditions keep to the states that
// they name, and what other files add to the chart is brought up to date.
func (d *Draft) Whole(command Command) Command {
	return func(doc *chartdoc.Doc) error {
		if err := keepingMentions(command)(doc); err != nil || d.rejoin == nil {
			return err
		}
		joined, err := d.rejoin(doc)
		if err == nil {
			*doc = *joined.Clone() // which later commands may change, as they may not the other files' states
		}
		return err
	}
}

// Cancel drops the preview.
func (d *Draft) Cancel() { d.shown = d.settled }

// Commit makes the preview a step, unless it changes nothing.
func (d *Draft) Commit() {
	switch {
	case d.shown == d.settled:
	case alike(d.shown, d.settled):
		d.Cancel()
	default:
		next := *d.shown
		next.Root.States = share(next.Root.States, d.settled.Root.States)
		d.undo, d.redo = append(d.undo, d.settled), nil
		d.shown, d.settled = &next, &next
	}
}

// alike reports whether two documents are the same chart, and the same file: an override may repeat its base.
func alike(a, b *chartdoc.Doc) bool {
	return a.Equal(b) && (a.Own == nil && b.Own == nil || a.OwnPart().Equal(b.OwnPart()))
}

// replace makes another document the latest step.
func (d *Draft) replace(next *chartdoc.Doc) {
	d.Commit()
	if !alike(next, d.settled) {
		d.undo, d.redo = append(d.undo, d.settled), nil
	}
	d.shown, d.settled = next, next
}

// CanUndo reports whether there is a step or a preview to undo.
func (d *Draft) CanUndo() bool { return len(d.undo) > 0 || d.shown != d.settled }

// CanRedo reports whether there is an undone step.
func (d *Draft) CanRedo() bool { return len(d.redo) > 0 }

// Undo takes back the last step, if there is one.
func (d *Draft) Undo() { d.travel(&d.undo, &d.redo) }

// Redo makes the last undone step again, if there is one.
func (d *Draft) Redo() { d.travel(&d.redo, &d.undo) }

func (d *Draft) travel(from, to *[]*chartdoc.Doc) {
	d.Commit()
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, d.settled)
		d.settled, *from = (*from)[last], (*from)[:last]
		d.shown = d.settled
	}
}

// share returns states, with those of before in place of all that are unchanged, so that a step of history
// costs little more than what it changed.
func share(states, before []*chartdoc.State) []*chartdoc.State {
	if len(states) == 0 {
		return states
	}
	old := make(map[string]*chartdoc.State, len(before))
	for _, s := range before {
		old[s.ID] = s
	}
	shared := make([]*chartdoc.State, len(states))
	for i, s := range states {
		shared[i] = s
		if was := old[s.ID]; was != nil {
			now := *s
			now.States = share(s.States, was.States)
			shared[i] = &now
			if reflect.DeepEqual(&now, was) {
				shared[i] = was
				delete(old, s.ID) // a broken file may repeat a state, and each must keep a pointer of its own
			}
		}
	}
	return shared
}

// checkLimits refuses a document that could not be saved.
func checkLimits(d *chartdoc.Doc) error {
	depths := map[*chartdoc.State]int{}
	for s, parent := range d.Root.Descendants() {
		depths[s] = depths[parent] + 1
		if depths[s] > chartdoc.MaxDepth {
			return fmt.Errorf("states nest at most %d deep", chartdoc.MaxDepth)
		}
	}
	switch {
	case len(depths) > chartdoc.MaxStates:
		return fmt.Errorf("a chart has at most %d states", chartdoc.MaxStates)
	case len(d.Edges()) > chartdoc.MaxEdges:
		return fmt.Errorf("a chart has at most %d edges", chartdoc.MaxEdges)
	}
	return nil
}
