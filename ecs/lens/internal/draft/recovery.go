package draft

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/stance/stance/internal/chartdoc"
)

// RecoveryFolder returns where unsaved work is copied, or "" on a system with no such place, as in a browser.
// It is not the chart's own folder, which a game may embed or watch.
func RecoveryFolder() string {
	cache, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(cache, "stance", "recovery")
}

// Recovery keeps a copy of a file's unsaved work, so that it outlives a crash. The copy is an ordinary chart file.
type Recovery struct {
	// Found is work that an earlier run left unsaved, until Restore or Discard. It is nil if there is none.
	Found *Found

	file   *File
	folder string
	name   string        // the chart's when it was opened, which stands in for a path that it lacks
	path   string        // of the copy on disk; "" while there is none
	kept   *chartdoc.Doc // what the copy was last asked to hold
}

// Found is unsaved work of an earlier run.
type Found struct {
	When time.Time
	// Stale tells that the chart's file has been written since.
	Stale bool

	doc *chartdoc.Doc
}

// NewRecovery looks in a folder for the unsaved work of a file that has just been opened.
func NewRecovery(file *File, folder string) *Recovery {
	r := &Recovery{file: file, folder: folder, name: file.Doc().Name}
	path := r.place()
	info, err := os.Stat(path)
	if err != nil {
		return r
	}
	// A copy that cannot be read, such as a later release's, is not offered.
	data, _ := chartdoc.ReadFile(chartdoc.OpenPath, path)
	d, err := chartdoc.Parse(path, data)
	if err != nil {
		return r
	}
	r.path = path
	if !d.Equal(file.Doc().OwnPart()) {
		original, err := os.Stat(file.Path)
		r.Found = &Found{When: info.ModTime(), Stale: err == nil && original.ModTime().After(info.ModTime()), doc: d}
	}
	return r
}

// place returns where the copy belongs, which follows the file's whole path.
func (r *Recovery) place() string {
	key := r.file.Path
	if key == "" {
		key = r.name
	}
	return copyOf(key, r.folder)
}

// LostWork returns those of the other files of a chart that have unsaved work in a folder.
func LostWork(file *File, folder string) []string {
	return slices.DeleteFunc(file.Others(), func(path string) bool {
		_, err := os.Stat(copyOf(path, folder))
		return err != nil
	})
}

func copyOf(key, folder string) string {
	if whole, err := filepath.Abs(key); err == nil {
		key = whole
	}
	sum := sha256.Sum256([]byte(key))
	return filepath.Join(folder, fmt.Sprintf("%x.chart.json", sum[:8]))
}

// Restore takes the found work in place of the draft, as a step that can be undone.
func (r *Recovery) Restore() {
	r.file.replace(r.file.others.files.Join(r.file.others.name, r.Found.doc))
	r.Found = nil
}

// Discard removes the copy. Keep makes none again until the next edit.
func (r *Recovery) Discard() error {
	path := r.path
	r.Found, r.path, r.kept = nil, "", r.file.Doc()
	if path == "" {
		return nil
	}
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// Keep makes the copy hold the unsaved work, or removes it if there is none. It touches the disk only after an
// edit or a save, and never while found work waits for an answer.
func (r *Recovery) Keep() error {
	switch {
	case r.Found != nil:
		return nil
	case !r.file.Unsaved():
		defer func() { r.kept = nil }() // the same document is unsaved again if its file is removed
		return r.Discard()
	case r.kept == r.file.Doc():
		return nil
	}
	r.kept = r.file.Doc()
	data, err := r.kept.OwnPart().Marshal()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(r.folder, 0o700); err != nil {
		return err
	}
	if r.path != r.place() { // as when a game has told where its chart is
		if err := r.Discard(); err != nil {
			return err
		}
	}
	r.path = r.place()
	return chartdoc.WriteFile(r.path, data)
}
