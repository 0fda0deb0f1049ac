package store

import (
	"errors"
	"io"
	"sync"
	"time"
)

const (
	maxBacklogBytes = 16 << 20 // days of a replay, since a fast-forward writes hours at once
	// CloseWait is how long a Spool's Close waits for the disk.
	CloseWait = 5 * time.Second
)

// ErrSlowDisk is why a Spool gives up on a file that has no error of its own.
var ErrSlowDisk = errors.New("the disk has stopped taking data")

// Spool writes to a file from a goroutine of its own, so that its user never
// waits for the disk. The first error sticks, and later data is dropped.
type Spool struct {
	wake chan struct{}
	done chan struct{}

	mutex   sync.Mutex
	backlog []byte
	err     error
}

// NewSpool takes a file over.
func NewSpool(file io.WriteCloser) *Spool {
	s := &Spool{wake: make(chan struct{}, 1), done: make(chan struct{})}
	go s.drain(file)
	return s
}

func (s *Spool) drain(file io.WriteCloser) {
	defer close(s.done)
	var batch []byte
	for range s.wake {
		s.mutex.Lock()
		batch, s.backlog = s.backlog, batch[:0]
		s.mutex.Unlock()
		if _, err := file.Write(batch); err != nil {
			s.Fail(err)
			break
		}
	}
	s.Fail(file.Close())
}

// Write queues data, unless the spool has failed.
func (s *Spool) Write(data []byte) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.err == nil && len(s.backlog)+len(data) > maxBacklogBytes {
		s.err = ErrSlowDisk
	}
	if s.err != nil {
		return 0, s.err
	}
	s.backlog = append(s.backlog, data...)
	select {
	case s.wake <- struct{}{}:
	default:
	}
	return len(data), nil
}

// Close waits a while for the backlog to be written. No write may follow it.
func (s *Spool) Close() error {
	close(s.wake)
	select {
	case <-s.done:
	case <-time.After(CloseWait):
		s.Fail(ErrSlowDisk)
	}
	return s.Err()
}

// Fail keeps err, if it is the first.
func (s *Spool) Fail(err error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.err == nil {
		s.err = err
	}
}

// Err returns the first error.
func (s *Spool) Err() error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.err
}
