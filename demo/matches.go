package main

import (
	"io/fs"

	"github.com/stance/stance/assets/chartfile"
	"github.com/stance/stance/demo/internal/session"
)

// matches makes a session each time that the versus mode begins.
type matches struct {
	options  session.Options
	watched  fs.FS // the folder of -watch, or nil
	watchers []*chartfile.Watcher
}

func (m *matches) next() *session.Session {
	m.stopWatching()
	s := session.New(m.options)
	m.options.Seed++ // so that the computer does not open each match alike
	if m.watched != nil {
		for _, file := range s.Match.Files {
			m.watchers = append(m.watchers, file.Watch(s.Match.World.Plugin(), m.watched))
		}
	}
	return s
}

func (m *matches) stopWatching() {
	for _, w := range m.watchers {
		w.Stop()
	}
	m.watchers = nil
}
