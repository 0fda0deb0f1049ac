package bot

import (
	"fmt"
	"slices"
	"strings"
)

// Skill is how well a bot plays.
type Skill uint8

// The skills. The zero value is the usual one.
const (
	Normal Skill = iota
	Easy
	Hard
)

var skillNames = []string{Normal: "normal", Easy: "easy", Hard: "hard"}

// limits is what a skill comes to.
type limits struct {
	reactionTicks int32    // the age of what it sees
	changeTicks   int32    // between changes of buttons, on average
	thinkTicks    [2]int32 // between decisions: the least and the most
	alertPercent  int32    // of its chances to dash or to rewind that it notices
}

func (s Skill) limits() limits {
	return [...]limits{
		Easy:   {reactionTicks: 21, changeTicks: 15, thinkTicks: [2]int32{8, 16}, alertPercent: 20},
		Normal: {reactionTicks: 12, changeTicks: 10, thinkTicks: [2]int32{3, 6}, alertPercent: 100},
		Hard:   {reactionTicks: 7, changeTicks: 7, thinkTicks: [2]int32{1, 3}, alertPercent: 100},
	}[s]
}

// notices reports whether a bot sees a chance in time.
func (b *Bot) notices() bool { return b.alertPercent == 100 || b.random.Chance(b.alertPercent) }

// String returns the skill's name.
func (s Skill) String() string { return skillNames[s] }

// MarshalText returns the skill's name.
func (s Skill) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a skill's name.
func (s *Skill) UnmarshalText(text []byte) error {
	index := slices.Index(skillNames, strings.ToLower(strings.TrimSpace(string(text))))
	if index < 0 {
		return fmt.Errorf("there is no skill %.40q: choose easy, normal or hard", text)
	}
	*s = Skill(index)
	return nil
}
