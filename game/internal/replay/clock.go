package replay

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"time"

	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

// Clock returns the time of a tick as 1:05, or 1:02:05 from the first hour on.
func Clock(tick rewind.Tick) string {
	seconds := tick / sim.TickRate
	if seconds < 3600 {
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}

var clockPattern = regexp.MustCompile(`^(?:(\d+):([0-5]?\d)|(\d+)):([0-5]\d(?:\.\d+)?)$`)

// ParseTick reads a moment of a match: a tick (720), a duration (12s, 1m30s)
// or a time on the clock (1:30, 1:30.5, 1:02:05).
func ParseTick(text string) (rewind.Tick, error) {
	duration := text
	if parts := clockPattern.FindStringSubmatch(text); parts != nil {
		duration = "0" + parts[1] + "h" + parts[2] + parts[3] + "m" + parts[4] + "s"
	}
	var ticks float64
	if count, err := strconv.ParseInt(text, 10, 64); err == nil {
		ticks = float64(count)
	} else if elapsed, err := time.ParseDuration(duration); err == nil {
		ticks = math.Round(elapsed.Seconds() * sim.TickRate)
	} else {
		return 0, fmt.Errorf("%q is neither a tick, like 720, nor a time, like 12s or 1:30", text)
	}
	if ticks < 0 || ticks > float64(setup.MaxTicks) {
		return 0, fmt.Errorf("%q is not between 0 and 24 hours", text)
	}
	return rewind.Tick(ticks), nil
}
