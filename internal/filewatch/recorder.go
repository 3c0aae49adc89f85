package filewatch

import (
	"fmt"
	"hash/maphash"
	"io"
	"io/fs"
	"sync"
	"time"
)

const (
	// maxBytes is as much of a file as any reader accepts.
	maxBytes = 256 << 20
	// clockGrain is the coarsest step of a file's time, which is FAT's.
	clockGrain = 2 * time.Second
)

// recorder is a file system that notes how each name looked when it was first opened.
type recorder struct {
	fsys  fs.FS
	seed  maphash.Seed
	mutex sync.Mutex // A reader may open files on several goroutines.
	seen  map[string]sighting
}

// sighting is what a name held at some moment.
type sighting struct {
	hash     uint64 // of a file's bytes, a folder's names, or the reason why there are none
	size     int64
	modified time.Time
	// settled says that any later edit must change the size or the time. Until
	// then the bytes are read at each look, since both can outlast a quick edit.
	settled bool
}

func newRecorder(fsys fs.FS) *recorder {
	return &recorder{fsys: fsys, seed: maphash.MakeSeed(), seen: map[string]sighting{}}
}

// Open looks at the file before its reader does, so that an edit made while it
// is being read shows as a change.
func (r *recorder) Open(name string) (fs.File, error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if _, known := r.seen[name]; !known {
		r.seen[name] = r.look(name, sighting{})
	}
	return r.fsys.Open(name)
}

// changed reports whether any name holds something else by now.
func (r *recorder) changed() bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for name, before := range r.seen {
		now := r.look(name, before)
		if now.hash != before.hash {
			return true
		}
		r.seen[name] = now
	}
	return false
}

func (r *recorder) look(name string, before sighting) sighting {
	info, err := fs.Stat(r.fsys, name)
	if err != nil {
		return sighting{hash: maphash.String(r.seed, err.Error())}
	}
	now := sighting{size: info.Size(), modified: info.ModTime()}
	if before.settled && now.size == before.size && now.modified.Equal(before.modified) {
		return before
	}
	now.settled = !info.IsDir() && !now.modified.IsZero() && time.Since(now.modified) > clockGrain
	var hash maphash.Hash
	hash.SetSeed(r.seed)
	if err := r.copyContent(&hash, name, info); err != nil {
		return sighting{hash: maphash.String(r.seed, err.Error())}
	}
	now.hash = hash.Sum64()
	return now
}

func (r *recorder) copyContent(to io.Writer, name string, info fs.FileInfo) error {
	if info.IsDir() {
		entries, err := fs.ReadDir(r.fsys, name)
		for _, entry := range entries {
			_, _ = fmt.Fprintln(to, entry.Name()) // A hash takes all that it is given.
		}
		return err
	}
	file, err := r.fsys.Open(name)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	_, err = io.Copy(to, io.LimitReader(file, maxBytes))
	return err
}
