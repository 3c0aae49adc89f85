package draft

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/chartjoin"
)

// Reasons for which Save writes nothing.
var (
	ErrChanged = errors.New("the file has changed on disk")
	ErrNoPath  = errors.New("the chart is not from a file on disk")
)

// File is a draft and the file that it is saved to.
type File struct {
	*Draft
	// Path is empty for a chart that has no file on disk, such as an embedded one.
	Path string

	others others

	known []byte // what the file held when it was last read or written
	saved *chartdoc.Doc
	gone  bool        // the file has been removed since
	stat  fs.FileInfo // at the last poll; nil if there was no file

	compared *chartdoc.Doc // with saved, to give unsaved
	unsaved  bool
}

// Open reads a chart file. One that is missing or blank gives an empty chart, named after it.
func Open(path string) (*File, error) {
	stat, _ := os.Stat(path) // reading reports the same faults
	data, err := chartdoc.ReadFile(chartdoc.OpenPath, path)
	if errors.Is(err, fs.ErrNotExist) {
		_, err = os.Stat(filepath.Dir(path))
	}
	if err != nil {
		return nil, err
	}
	name, _, _ := strings.Cut(filepath.Base(path), ".")
	d := &chartdoc.Doc{Name: name}
	if !blank(data) {
		d, err = chartdoc.Parse(path, data)
		if err != nil {
			return nil, err
		}
	}
	f := &File{Draft: NewDraft(d), Path: path, known: data, saved: d, stat: stat}
	f.join(chartjoin.OnDisk(), path)
	return f, nil
}

// OpenLoaded opens the file that a game loaded a chart from: source is what it read, at name in fsys.
func OpenLoaded(fsys fs.FS, name string, source []byte) (*File, error) {
	d, err := chartdoc.Parse(name, source)
	if err != nil {
		return nil, err
	}
	f := &File{Draft: NewDraft(d), known: source, saved: d}
	f.join(chartjoin.InFS(fsys), name)
	f.Locate(fsys, name)
	return f, nil
}

// Locate gives a file that has no Path that of name in fsys, if fsys is a folder of the operating system.
func (f *File) Locate(fsys fs.FS, name string) {
	if f.Path != "" || fsys == nil {
		return
	}
	opened, err := fsys.Open(name)
	if err != nil {
		return
	}
	if onDisk, ok := opened.(*os.File); ok {
		f.Path = onDisk.Name()
		f.join(chartjoin.OnDisk(), f.Path)
	}
	_ = opened.Close() // it was not even read
}

// blank reports whether data holds nothing that could be lost.
func blank(data []byte) bool {
	return len(data) <= chartdoc.MaxBytes && len(bytes.Trim(data, " \t\r\n\ufeff")) == 0
}

// Unsaved reports whether the draft differs from what was last read or written.
func (f *File) Unsaved() bool {
	if d := f.Doc(); d != f.compared {
		f.compared, f.unsaved = d, d != f.saved && !d.OwnPart().Equal(f.saved.OwnPart())
	}
	return f.unsaved || f.gone
}

// Save writes the draft in one step. If the file has changed since it was read or written, Save returns
// ErrChanged, or a *chartdoc.Error if it no longer parses.
func (f *File) Save() error { return f.save(false) }

// Overwrite is Save, but also replaces a file that has changed, provided that it parses.
func (f *File) Overwrite() error { return f.save(true) }

func (f *File) save(overwrite bool) error {
	if f.Path == "" {
		return ErrNoPath
	}
	switch theirs, _, err := f.read(); {
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return err
	case theirs != nil && !overwrite:
		return ErrChanged
	}
	return f.write(f.Path)
}

// SaveAs writes the draft to a file that does not exist yet, and makes that its file.
func (f *File) SaveAs(path string) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s exists already", path)
	}
	err := f.write(path)
	if err == nil {
		f.join(chartjoin.OnDisk(), path)
	}
	return err
}

func (f *File) write(path string) error {
	f.Commit()
	data, err := f.Doc().OwnPart().Marshal()
	if err == nil {
		err = chartdoc.WriteFile(path, data)
	}
	if err == nil {
		f.Path, f.known, f.saved, f.compared, f.gone = path, data, f.Doc(), nil, false
	}
	return err
}

// read returns the chart on disk, or nil if the file is as it was known.
func (f *File) read() (*chartdoc.Doc, []byte, error) {
	data, err := chartdoc.ReadFile(chartdoc.OpenPath, f.Path)
	f.gone = len(f.known) > 0 && errors.Is(err, fs.ErrNotExist)
	if err != nil || bytes.Equal(data, f.known) {
		return nil, nil, err
	}
	d, err := chartdoc.Parse(f.Path, data)
	return d, data, err
}

// Load takes the chart on disk in place of the draft, as a step that can be undone.
func (f *File) Load() error {
	d, data, err := f.read()
	if d != nil {
		d = f.others.files.Join(f.others.name, d)
		f.replace(d)
		f.known, f.saved, f.compared = data, d, nil
	}
	return err
}

// Touched reports whether the file may have been written or removed since the last call. It reads nothing.
func (f *File) Touched() bool {
	was := f.stat
	f.stat, _ = os.Stat(f.Path) // Check tells why there is none
	return differ(was, f.stat)
}

// Check returns nil if the file is as it was last read or written, ErrChanged if it holds another chart, and
// else why it cannot be read. The draft counts as unsaved once no file holds it.
func (f *File) Check() error {
	theirs, _, err := f.read()
	if theirs != nil {
		return ErrChanged
	}
	return err
}
