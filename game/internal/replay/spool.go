package replay

import (
	"errors"
	"io"
	"sync"
	"time"
)

const (
	maxBacklogBytes = 16 << 20 // days of play, since a fast-forward writes hours at once
	closeWait       = 5 * time.Second
)

var errSlowDisk = errors.New("the disk has stopped taking data")

// spool writes to a file from a goroutine of its own, so that its user never
// waits for the disk. The first error sticks, and later data is dropped.
type spool struct {
	wake chan struct{}
	done chan struct{}

	mutex   sync.Mutex
	backlog []byte
	err     error
}

func newSpool(file io.WriteCloser, first []byte) *spool {
	s := &spool{wake: make(chan struct{}, 1), done: make(chan struct{})}
	s.write(first)
	go s.drain(file)
	return s
}

func (s *spool) drain(file io.WriteCloser) {
	defer close(s.done)
	var batch []byte
	for range s.wake {
		s.mutex.Lock()
		batch, s.backlog = s.backlog, batch[:0]
		s.mutex.Unlock()
		if _, err := file.Write(batch); err != nil {
			s.fail(err)
			break
		}
	}
	s.fail(file.Close())
}

func (s *spool) write(data []byte) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.err == nil && len(s.backlog)+len(data) > maxBacklogBytes {
		s.err = errSlowDisk
	}
	if s.err != nil {
		return
	}
	s.backlog = append(s.backlog, data...)
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// close waits a while for the backlog to be written. No write may follow it.
func (s *spool) close() {
	close(s.wake)
	select {
	case <-s.done:
	case <-time.After(closeWait):
		s.fail(errSlowDisk)
	}
}

// fail keeps err, if it is the first.
func (s *spool) fail(err error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.err == nil {
		s.err = err
	}
}

func (s *spool) failure() error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.err
}
