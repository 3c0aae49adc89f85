package chartjoin

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/stance/stance/internal/chartdoc"
)

// Files finds the files that chart files name. It reads each one once, so take a new
// Files to see changes. It is not safe for concurrent use.
type Files struct {
	fsys fs.FS // nil for the operating system's files
	read map[string]reading
}

// A reading is a document as it was parsed, or the reason why there is none.
type reading struct {
	doc *chartdoc.Doc
	err error
}

// InFS returns the files of fsys. No path may lead out of it.
func InFS(fsys fs.FS) *Files { return &Files{fsys: fsys, read: map[string]reading{}} }

// OnDisk returns the operating system's files.
func OnDisk() *Files { return InFS(nil) }

// Names returns, in order, the files that have been read or looked for.
func (f *Files) Names() []string { return slices.Sorted(maps.Keys(f.read)) }

// With returns a copy of f in which a file holds doc, which must not be edited afterwards.
func (f *Files) With(name string, doc *chartdoc.Doc) *Files {
	with := &Files{fsys: f.fsys, read: maps.Clone(f.read)}
	with.read[f.clean(name)] = reading{doc: doc}
	return with
}

// resolve returns the name of the file that a path means when it stands in the file from.
// A path has one spelling on all systems, so that a chart that works on one works on all.
func (f *Files) resolve(from, written string) (string, error) {
	switch {
	case strings.Contains(written, `\`):
		return "", errors.New("write the path with / between its folders")
	case path.IsAbs(written) || strings.Contains(written, ":"):
		return "", errors.New("write the path from this file's folder")
	case f.fsys == nil:
		return filepath.Join(filepath.Dir(from), filepath.FromSlash(written)), nil
	}
	name := path.Join(path.Dir(from), written)
	if !fs.ValidPath(name) {
		return "", errors.New("the path leaves the file system that the chart is loaded from")
	}
	return name, nil
}

// clean returns a file's name as resolve would.
func (f *Files) clean(name string) string {
	if f.fsys == nil {
		return filepath.Clean(name)
	}
	return path.Clean(name)
}

// open returns a file's document, which must not be edited. A fault in its text is a *chartdoc.Error.
func (f *Files) open(name string) (*chartdoc.Doc, error) {
	found, known := f.read[name]
	if !known {
		found.doc, found.err = f.parse(name)
		f.read[name] = found
	}
	return found.doc, found.err
}

func (f *Files) parse(name string) (*chartdoc.Doc, error) {
	open := chartdoc.OpenPath
	if f.fsys != nil {
		open = f.fsys.Open
	}
	data, err := chartdoc.ReadFile(open, name)
	if failure := new(fs.PathError); errors.As(err, &failure) {
		err = failure.Err
	}
	if err != nil {
		return nil, fmt.Errorf("%s cannot be read: %w", name, err)
	}
	return chartdoc.Parse(name, data)
}
