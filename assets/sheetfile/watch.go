package sheetfile

import (
	"fmt"
	"io/fs"
	"log/slog"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/filewatch"
)

// Watcher reloads a sheet when its files change. Its methods are safe on any goroutine.
type Watcher struct{ files *filewatch.Watcher }

// Watch has a sheet follow the files that load reads for that name from fsys,
// which is usually an [os.DirFS] even if the sheet came from an embedded copy.
// load is any reader, such as aseprite.Load or atlas.Load. Watch calls it now, and
// then on a goroutine of its own whenever a file or folder that it opened has
// changed, which is checked five times a second.
//
// Each result replaces all that the sheet has, as [component.Sheet.Replace]
// describes. So pivots, links and events that the game adds belong inside load.
//
// A file that is broken or missing leaves the sheet as it was. The reason is
// logged once through log/slog and kept in [Watcher.Err].
//
// Watch panics if sheet is nil.
func Watch(sheet *component.Sheet, fsys fs.FS, name string, load func(fsys fs.FS, name string) (*component.Sheet, error)) *Watcher {
	if sheet == nil {
		panic(fmt.Sprintf("sheetfile: %s: Watch needs the sheet that was loaded, not nil", name))
	}
	reload := func(fsys fs.FS, changed bool) error {
		next, err := load(fsys, name)
		if err == nil {
			err = sheet.Replace(next)
		}
		if err == nil && changed {
			slog.Info("sheetfile: " + name + ": reloaded")
		}
		return err
	}
	report := func(err error) { slog.Error(fmt.Sprintf("%v\nsheet %s stays as it was", err, name)) }
	return &Watcher{filewatch.Start(fsys, reload, report)}
}

// Err returns why the sheet is not following its files at present, or nil if it is.
func (w *Watcher) Err() error { return w.files.Err() }

// Stop ends the watch and waits for its goroutine. It may be called more than once.
func (w *Watcher) Stop() { w.files.Stop() }
