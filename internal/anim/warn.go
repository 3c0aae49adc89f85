package anim

import (
	"log/slog"
	"sync"
)

// maxWarnings bounds what a game that makes up names can cost in memory.
const maxWarnings = 1024

// warnings remembers the mistakes that were logged about a sheet.
type warnings struct {
	mutex sync.Mutex
	given map[mistake]bool
}

// mistake is a kind of mistake, and the names that it was made with.
type mistake struct{ kind, name, variant string }

// once logs a mistake unless it has been logged before.
func (w *warnings) once(m mistake, text func() string) {
	w.mutex.Lock()
	first := !w.given[m] && len(w.given) < maxWarnings
	if first {
		if w.given == nil {
			w.given = map[mistake]bool{}
		}
		w.given[m] = true
	}
	w.mutex.Unlock()
	if first {
		slog.Warn("stance: sprite: " + text())
	}
}
