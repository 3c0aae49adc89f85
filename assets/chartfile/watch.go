package chartfile

import (
	"fmt"
	"io/fs"
	"log/slog"

	"github.com/stance/stance/ecs"
	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/filewatch"
)

// Watcher reloads a chart when one of its files changes. Its methods are safe on any goroutine.
type Watcher struct {
	loader *Loader
	game   *ecs.Plugin
	files  *filewatch.Watcher
}

// Watch has a game follow the file of the loader's name in fsys, and each file that it
// extends or includes at the time. fsys is usually an
// [os.DirFS] even if the chart was loaded from an embedded copy. It reads the file
// now, and then checks it five times a second on a goroutine of its own, where it also calls the
// functions given to State and Declare. A change takes effect between frames, as
// [ecs.Plugin.Reload] describes, and only in this game.
//
// A file that is broken or missing leaves the chart running as it was. The reason is
// logged once through log/slog and kept in [Watcher.Err].
//
// Watch panics unless Load has succeeded.
func (l *Loader) Watch(game *ecs.Plugin, fsys fs.FS) *Watcher {
	if !l.loaded {
		panic(fmt.Sprintf(prefix+"%s: Watch is called before Load has succeeded", l.origin.Path))
	}
	w := &Watcher{loader: l, game: game}
	follow := func(watched fs.FS, changed bool) error {
		origin, doc, err := read(watched, l.origin.Path)
		if err != nil {
			return err
		}
		// Even the same bytes are reloaded, so that the game's editor finds the file in fsys.
		origin.FS = fsys
		return w.reload(origin, doc, changed || !doc.Equal(l.doc))
	}
	report := func(err error) {
		slog.Error(fmt.Sprintf("%v\nchart %q runs on as it was", err, l.chart.Name()))
	}
	w.files = filewatch.Start(fsys, follow, report)
	return w
}

// Err returns why the game is not following the file at present, or nil if it is.
func (w *Watcher) Err() error { return w.files.Err() }

// Stop ends the watch and waits for its goroutine. It may be called more than once.
func (w *Watcher) Stop() { w.files.Stop() }

func (w *Watcher) reload(origin chart.Origin, doc *chartdoc.Doc, announce bool) error {
	built, err := w.loader.build(doc, origin)
	if err != nil {
		return err
	}
	if err := w.game.Reload(w.loader.Chart(), built.Chart()); err != nil {
		return fmt.Errorf(prefix+"%s: %w", origin.Path, err)
	}
	if announce {
		slog.Info(prefix + origin.Path + ": reloaded")
		logWarnings(built, origin.Path)
	}
	return nil
}
