package replay

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"backpaw/game/internal/rules/daily"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/store"
	"backpaw/net/wire"
	"backpaw/rewind"
)

// Summary is what a list shows of a replay. Making one simulates nothing.
type Summary struct {
	Path    string
	Date    time.Time
	Arena   string
	Mode    sim.Mode
	Rules   sim.Version
	Daily   string   // the date of the daily run that it is, if it is one
	Names   []string // of those who played
	Winners []string // of a versus match, if its footer tells

	// Footer has End [Truncated], and only its Ticks, if the file has none.
	Footer

	// Err says why the file can't be played. Only Path and Date are then set.
	Err error
}

// Summaries describes the replays in dir, the last written first. A folder
// that doesn't exist has none.
func Summaries(dir string) ([]Summary, error) {
	summaries, err := list(dir)
	for i := range summaries {
		summaries[i].Err = summaries[i].fill()
	}
	return summaries, err
}

// Newest returns the path of the replay in dir that was written last. It passes
// over files that can't be played, unless there is no other.
func Newest(dir string) (string, error) {
	summaries, err := list(dir)
	if err != nil {
		return "", err
	}
	if len(summaries) == 0 {
		return "", fmt.Errorf("there are no replays in %s yet; play a match, or name a file", dir)
	}
	playable := slices.IndexFunc(summaries, func(s Summary) bool {
		err := s.fill()
		return err == nil || errors.Is(err, ErrNewer) // of which the player must hear
	})
	return summaries[max(playable, 0)].Path, nil
}

// list returns the replay files in dir with the times that they were written.
func list(dir string) ([]Summary, error) {
	files, err := store.List(dir)
	if err != nil {
		return nil, fmt.Errorf("can't list the replays in %s: %w", dir, err)
	}
	var summaries []Summary
	for _, file := range files {
		if strings.EqualFold(filepath.Ext(file.Name()), Extension) {
			summaries = append(summaries, Summary{Path: filepath.Join(dir, file.Name()), Date: file.ModTime()})
		}
	}
	return summaries, nil
}

// fill reads the header, counts the records, and decodes only the last.
func (s *Summary) fill() error {
	file, err := store.Open(s.Path)
	if err != nil {
		return err
	}
	defer file.Close()
	records, header, err := readHeader(file)
	if err != nil {
		return err
	}
	s.Date, s.Names = header.Date, header.Players()
	s.Arena, s.Mode, s.Rules = header.World.Arena.Name, header.World.Rules.Mode, header.World.Rules.Version
	run, _ := daily.Of(header.World)
	s.Daily = run.Date

	var last []byte
	var ticks rewind.Tick
	for ; ticks <= setup.MaxTicks; ticks += CheckpointTicks {
		payload, err := records.next()
		if err != nil {
			break
		}
		last = append(last[:0], payload...)
	}
	s.Footer = Footer{End: Truncated, Ticks: min(ticks, setup.MaxTicks)}
	if end, err := decodeStretch(wire.NewDecoder(last), header.World.Rules); err == nil && end.footer != nil {
		s.Footer = *end.footer
	}
	if s.Verdict.Known && s.Verdict.Winner != sim.Nobody {
		s.Winners = header.Side(s.Verdict.Winner)
	}
	return nil
}
