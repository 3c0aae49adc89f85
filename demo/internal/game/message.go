package game

import "log/slog"

// message is a line that shows for a while.
type message struct {
	text   string
	failed bool
	frames int
}

func (m *message) fade() {
	m.frames--
	if m.frames <= 0 {
		*m = message{}
	}
}

// report shows that something was done, or else why not.
func (g *Game) report(done string, err error) {
	g.message = message{text: done, frames: 90}
	if err != nil {
		slog.Error(err.Error())
		g.message = message{text: err.Error(), failed: true, frames: 480}
	}
}

// Message returns why a watched chart file is not followed, or the news of a recent save or load, or "".
func (g *Game) Message() (text string, failed bool) {
	for _, w := range g.watchers {
		if err := w.Err(); err != nil {
			return err.Error(), true
		}
	}
	return g.message.text, g.message.failed
}
