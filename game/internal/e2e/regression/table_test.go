package regression

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"backpaw/game/internal/rules/sim"
)

// table is a version's checksums.txt. Each line is a seed, and what the first
// release with that version made of it. Those of rules 2 were picked from
// thousands, for reaching what blind play seldom does, such as a boss's last act.
type table struct {
	version sim.Version
	rows    int
	match   func(t *testing.T, r *release, d dice, seed int) match
}

var tables = []table{{1, 600, rules1Match}, {2, 200, rules2Match}}

func (tb table) row(t *testing.T, r *release, seed int) string {
	t.Helper()
	d := dice{rand.NewPCG(uint64(seed), uint64(tb.version))}
	return fmt.Sprintf("seed=%d %s", seed, tb.match(t, r, d, seed).play(t, d))
}

func TestSeededMatchesKeepTheirChecksums(t *testing.T) {
	for _, tb := range tables {
		r, rows := released(t, tb.version), linesOf(t, fileOf(tb.version, "checksums.txt"))
		if len(rows) != tb.rows {
			t.Fatalf("the table of rules %d has %d rows", tb.version, len(rows))
		}
		for _, want := range rows {
			var seed int
			if _, err := fmt.Sscanf(want, "seed=%d", &seed); err != nil {
				t.Fatalf("%q: %v", want, err)
			}
			t.Run(fmt.Sprintf("rules%d/seed%d", tb.version, seed), func(t *testing.T) {
				t.Parallel()
				if got := tb.row(t, r, seed); got != want {
					t.Errorf("got  %s\nwant %s", got, want)
				}
			})
		}
	}
}
