package rollback

import "errors"

// SyncTest finds what would desync a game, on one machine. After each frame it rolls back some
// frames, runs them again on the same inputs, and compares the results.
type SyncTest[I any] struct {
	world *World
	step  func(inputs []I) error

	frame   int // the next to run
	first   int // the first that it can go back to
	moments []syncMoment[I]
	scratch []I
}

// syncMoment is one frame of a sync test's ring.
type syncMoment[I any] struct {
	before   Snapshot
	inputs   []I
	checksum uint64 // after it first ran
}

// NewSyncTest returns a sync test that goes back depth frames, from 1 to 120; 8 suits most
// games. step runs one frame, as for [NewTimeline]. Nothing else may change the world between
// two frames, unless Reset follows. step runs each frame many times, so read devices and draw
// random inputs outside it, and pass them to Advance.
func NewSyncTest[I any](w *World, step func(inputs []I) error, depth int) *SyncTest[I] {
	mustBeWithin("the depth", depth, 1, maxWindow)
	return &SyncTest[I]{world: w, step: step, moments: make([]syncMoment[I], depth+1)}
}

func (s *SyncTest[I]) moment(frame int) *syncMoment[I] { return &s.moments[frame%len(s.moments)] }

// Advance runs the next frame, with one input for each player, and then the latest frames again.
// At the first difference it returns a [*Desync]. The world is then as the first run left
// it, and the test may go on.
func (s *SyncTest[I]) Advance(inputs ...I) error {
	m := s.moment(s.frame)
	if s.first == s.frame {
		s.world.Snapshot(&m.before)
	}
	m.inputs = append(m.inputs[:0], inputs...)
	err := s.run(m)
	m.checksum = s.world.Checksum()
	s.frame++
	if err == nil {
		s.world.Snapshot(&s.moment(s.frame).before)
		s.first = max(s.first, s.frame-len(s.moments)+1)
		err = s.world.Resimulate(&s.moment(s.first).before, s.runAgain)
	}
	if err != nil {
		s.Reset()
	}
	return err
}

// Reset keeps the test from going back before this moment. Call it after changing the world
// outside step, as a load or a hot reload does.
func (s *SyncTest[I]) Reset() { s.first = s.frame }

func (s *SyncTest[I]) run(m *syncMoment[I]) error {
	s.scratch = append(s.scratch[:0], m.inputs...)
	return s.step(s.scratch)
}

func (s *SyncTest[I]) runAgain() error {
	for frame := s.first; frame < s.frame; frame++ {
		if err := s.run(s.moment(frame)); err != nil {
			return err
		}
		if s.world.Checksum() != s.moment(frame).checksum {
			return s.explain(frame)
		}
		s.world.Snapshot(&s.moment(frame + 1).before)
	}
	return nil
}

// explain compares the world with how the first run of a frame left it.
func (s *SyncTest[I]) explain(frame int) error {
	second, _ := s.world.write(true)
	unlisted := s.world.unlisted()
	if err := s.world.restore(&s.moment(frame + 1).before); err != nil {
		return err
	}
	first, _ := s.world.write(true)
	desync := compare(first, second)
	desync.Frame, desync.unlisted = frame, sortedNames(append(unlisted, s.world.unlisted()...))
	s.world.effects.confirmDoubtful()
	if err := s.world.restore(&s.moment(s.frame).before); err != nil {
		return errors.Join(desync, err)
	}
	return desync
}
