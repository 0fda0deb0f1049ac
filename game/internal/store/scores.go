package store

import (
	"fmt"
	"maps"
	"slices"
	"time"
)

// MaxScores is the number of arenas whose best is kept. Beyond it, the oldest
// score goes.
const MaxScores = 1000

// Score is the outcome of a co-op match.
type Score struct {
	Arena   string    `toml:"arena"` // its name, for people who read the file
	Kills   int       `toml:"kills"`
	Wave    int       `toml:"wave"`
	Ticks   int       `toml:"ticks"`
	Players []string  `toml:"players"`
	Date    time.Time `toml:"date"`
}

// Scores is the best score on each arena. The key is the arena's hash, so a
// map keeps its score when renamed, and starts afresh when edited.
type Scores map[string]Score

type scoresFile struct {
	Version int    `toml:"version"`
	Best    Scores `toml:"best"`
}

func (f *scoresFile) check() error {
	for _, hash := range slices.Sorted(maps.Keys(f.Best)) {
		if score := f.Best[hash]; min(score.Kills, score.Wave, score.Ticks) < 0 {
			return fmt.Errorf("the score of arena %q has a negative number", hash)
		}
	}
	return checkRange("the number of scores", len(f.Best), MaxScores)
}

// LoadScores reads the best scores. With an error, it returns none.
func LoadScores(folders Folders) (Scores, error) {
	scores, _, err := readScores(folders)
	return scores, err
}

func readScores(folders Folders) (scores Scores, unknown table, err error) {
	file := scoresFile{Best: Scores{}}
	if unknown, err = read(folders.ScoresFile(), &file); err != nil {
		return Scores{}, nil, err
	}
	return file.Best, unknown, nil
}

// RecordScore saves a score if it has more kills than the arena's best, and
// reports whether it has. It reads the file afresh, which another copy of the
// game may have changed.
func RecordScore(folders Folders, arenaHash string, score Score) (isBest bool, err error) {
	scores, unknown, err := readScores(folders)
	if err != nil || score.Kills <= scores[arenaHash].Kills {
		return false, err
	}
	dropped := arenaHash
	if _, known := scores[arenaHash]; !known && len(scores) == MaxScores {
		dropped = scores.oldest()
	}
	delete(scores, dropped)
	if details, ok := unknown["best"].(table); ok {
		delete(details, dropped) // they describe the score that goes
	}
	score.Date = score.Date.UTC().Truncate(time.Second)
	scores[arenaHash] = score
	return true, write(folders.ScoresFile(), &scoresFile{Version: formatVersion, Best: scores}, unknown)
}

func (s Scores) oldest() string {
	return slices.MinFunc(slices.Sorted(maps.Keys(s)), func(a, b string) int {
		return s[a].Date.Compare(s[b].Date)
	})
}
