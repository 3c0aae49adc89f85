package chartfile

import (
	"bytes"
	"fmt"
	"io/fs"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/stance/stance/ecs"
	"github.com/stance/stance/internal/engine"
)

const pollInterval = 200 * time.Millisecond

// Watcher reloads a chart when its file changes. Its methods are safe on any goroutine.
type Watcher struct {
	loader *Loader
	game   *ecs.Plugin
	err    atomic.Pointer[error]
	stop   func()

	latest  reading
	failure error // of the latest reading, until it is reported
}

// A reading is the file's bytes or the reason why there are none.
type reading struct {
	engine.Origin
	err error
}

func (r reading) equal(other reading) bool {
	return bytes.Equal(r.Source, other.Source) && fmt.Sprint(r.err) == fmt.Sprint(other.err)
}

// Watch has a game follow the file of the loader's name in fsys, which is usually an
// [os.DirFS] even if the chart was loaded from an embedded copy. It reads the file
// now, and then five times a second on a goroutine of its own, where it also calls the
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
	stopping, stopped := make(chan struct{}), make(chan struct{})
	w := &Watcher{loader: l, game: game, latest: reading{Origin: l.origin}}
	w.stop = sync.OnceFunc(func() { close(stopping); <-stopped })
	// Even the same bytes are reloaded, so that the game's editor finds the file in fsys.
	w.follow(w.read(fsys))
	go func() {
		defer close(stopped)
		ticker := time.NewTicker(pollInterval)
		defer ticker.Stop()
		for {
			select {
			case <-stopping:
				return
			case <-ticker.C:
				w.poll(fsys)
			}
		}
	}()
	return w
}

// Err returns why the game is not following the file at present, or nil if it is.
func (w *Watcher) Err() error {
	if err := w.err.Load(); err != nil {
		return *err
	}
	return nil
}

// Stop ends the watch and waits for its goroutine. It may be called more than once.
func (w *Watcher) Stop() { w.stop() }

// read takes the whole file, since sizes and times can stay the same through an edit.
func (w *Watcher) read(fsys fs.FS) reading {
	origin, err := read(fsys, w.loader.origin.Path)
	return reading{origin, err}
}

// poll reports a failure only once it has lasted a poll: a file that is being saved
// can be missing or half written for a moment.
func (w *Watcher) poll(fsys fs.FS) {
	if now := w.read(fsys); !now.equal(w.latest) {
		w.follow(now)
	} else if failure := w.failure; failure != nil {
		w.failure = nil
		w.err.Store(&failure)
		slog.Error(fmt.Sprintf("%v\nchart %q runs on as it was", failure, w.loader.chart.Name()))
	}
}

func (w *Watcher) follow(now reading) {
	changed := !now.equal(w.latest)
	if w.latest, w.failure = now, now.err; w.failure == nil {
		w.failure = w.reload(now.Origin, changed)
	}
	if w.failure == nil {
		w.err.Store(nil)
	}
}

func (w *Watcher) reload(origin engine.Origin, announce bool) error {
	doc, err := parse(origin)
	if err != nil {
		return err
	}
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
