// Package filewatch loads something again whenever the files that it was loaded
// from change. Charts and sheets are both reloaded through it.
package filewatch

import (
	"io/fs"
	"sync"
	"sync/atomic"
	"time"
)

// Interval is the time between two looks at the files.
const Interval = 200 * time.Millisecond

// Watcher follows the files of one thing. Its methods are safe on any goroutine.
type Watcher struct {
	fsys   fs.FS
	load   func(fsys fs.FS, changed bool) error
	report func(error)
	stop   func()
	err    atomic.Pointer[error]

	files      *recorder // of the latest load
	unreported bool      // the latest load failed
}

// Start calls load now, and then on a goroutine of its own whenever a file or
// folder that load has opened, or tried to, is different. changed is false in the
// first call only. report is called once for each failure that lasts.
func Start(fsys fs.FS, load func(fsys fs.FS, changed bool) error, report func(error)) *Watcher {
	stopping, stopped := make(chan struct{}), make(chan struct{})
	w := &Watcher{fsys: fsys, load: load, report: report}
	w.stop = sync.OnceFunc(func() {
		close(stopping)
		<-stopped
	})
	w.unreported = w.follow(false) != nil
	go func() {
		defer close(stopped)
		ticker := time.NewTicker(Interval)
		defer ticker.Stop()
		for {
			select {
			case <-stopping:
				return
			case <-ticker.C:
				w.poll()
			}
		}
	}()
	return w
}

// Err returns the failure that was last reported, or nil after a good load.
func (w *Watcher) Err() error {
	if err := w.err.Load(); err != nil {
		return *err
	}
	return nil
}

// Stop ends the watch and waits for its goroutine. It may be called more than once.
func (w *Watcher) Stop() { w.stop() }

// poll reports a failure only if it comes again with the same files: one that is
// being saved can be missing or half written for a moment.
func (w *Watcher) poll() {
	switch {
	case w.files.changed():
		w.unreported = w.follow(true) != nil
	case w.unreported:
		w.unreported = false
		err := w.follow(true)
		if err != nil {
			w.err.Store(&err)
			w.report(err)
		}
	}
}

func (w *Watcher) follow(changed bool) error {
	w.files = newRecorder(w.fsys)
	err := w.load(w.files, changed)
	if err == nil {
		w.err.Store(nil)
	}
	return err
}
