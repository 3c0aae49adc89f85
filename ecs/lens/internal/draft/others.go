package draft

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/chartjoin"
)

// others are the files that a chart file extends and includes. A draft shows and edits the
// whole chart, and only the file's own part is saved.
type others struct {
	files *chartjoin.Files
	name  string                 // of the chart's own file among them
	stats map[string]os.FileInfo // at the last look
}

// join makes the draft and all its history whole with other files.
func (f *File) join(files *chartjoin.Files, name string) {
	f.Commit()
	f.others.files, f.others.name = files, name
	f.rejoin = func(d *chartdoc.Doc) (*chartdoc.Doc, error) { return files.Rejoin(name, d) }
	// A step that kept an older base would turn the base's changes into overrides.
	for _, steps := range [][]*chartdoc.Doc{f.undo, f.redo} {
		for i, d := range steps {
			steps[i] = files.Join(name, d.OwnPart())
		}
	}
	f.settled = files.Join(name, f.settled.OwnPart())
	f.shown = f.settled
}

// FollowOthers takes in what has changed on disk in the files that the chart extends and includes, and
// reports whether the chart differs for it.
func (f *File) FollowOthers() bool {
	if f.Path == "" || f.shown != f.settled {
		return false
	}
	changed, stats := false, map[string]os.FileInfo{}
	for _, name := range f.others.files.Names() {
		stats[name], _ = os.Stat(name) // The join tells why there is none.
		was, looked := f.others.stats[name]
		changed = changed || !looked || differ(was, stats[name])
	}
	f.others.stats = stats
	if !changed {
		return false
	}
	before := f.settled
	f.join(chartjoin.OnDisk(), f.Path)
	return !f.settled.Equal(before)
}

// differ reports whether two looks at a file, of which either may have found none, show a change.
func differ(was, now os.FileInfo) bool {
	if was == nil || now == nil {
		return was != nil || now != nil
	}
	return !os.SameFile(was, now) || !was.ModTime().Equal(now.ModTime()) || was.Size() != now.Size()
}

// Beside returns the name on disk of a file whose path stands in this one.
func (f *File) Beside(path string) string {
	return filepath.Join(filepath.Dir(f.Path), filepath.FromSlash(path))
}

// Others returns the files on disk that have been read for the chart, apart from its own.
func (f *File) Others() []string {
	if f.Path == "" {
		return nil
	}
	return f.others.files.Names()
}

// Original returns the state of t's own file that another chart has as borrowed, or nil.
func (t *Tree) Original(borrowed *chartdoc.State) *chartdoc.State {
	// Each state that includes it has put its id in front.
	for id, found := borrowed.ID, true; found; _, id, found = strings.Cut(id, chartjoin.Separator) {
		if s := t.State(id); s != nil && s.Spot == borrowed.Spot {
			return s
		}
	}
	return nil
}

// SetExtends makes the chart extend another file, or with "" none.
func SetExtends(path string) Command {
	return onOwnPart(func(own *chartdoc.Doc) { own.Extends = path })
}

// OwnInclude returns the path of the part that a document's own file puts into a state, or "".
func OwnInclude(d *chartdoc.Doc, id string) string {
	if s := ownState(d.OwnPart(), id); s != nil {
		return s.Include
	}
	return ""
}

// SetInclude fills a state with another file's chart, or with "" takes that out.
func SetInclude(id, path string) Command {
	return onOwnPart(func(own *chartdoc.Doc) {
		s := ownState(own, id)
		if s == nil {
			s = &chartdoc.State{ID: id}
			own.Overrides = append(own.Overrides, s)
		}
		s.Include = path
	})
}

// disown makes a copied state the file's own, with no tie to the file that it came from.
func disown(s *chartdoc.State) {
	s.Include, s.Place = "", chartdoc.Place{}
	for _, e := range s.Edges {
		e.Place = chartdoc.Place{}
	}
}
