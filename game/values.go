package game

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"backpaw/net/netplay"
)

// maxLag bounds --latency and --jitter.
const maxLag = 10 * time.Second

// Duration is a lag. As text it is 120ms, 0.12s, or a bare 120 milliseconds.
type Duration time.Duration

// UnmarshalText reads a duration from 0 to 10 s.
func (d *Duration) UnmarshalText(text []byte) error {
	word := strings.ToLower(strings.ReplaceAll(string(text), " ", ""))
	parsed, err := time.ParseDuration(word)
	if err != nil && strings.Trim(word, ".0123456789") == "" {
		parsed, err = time.ParseDuration(word + "ms")
	}
	if err != nil || parsed < 0 || parsed > maxLag {
		return fmt.Errorf("%q is not a time from 0 to %v: write it like 120ms, 0.12s or 120", text, maxLag)
	}
	*d = Duration(parsed)
	return nil
}

// Percent is a share from 0 to 100. As text it is 5% or 5.
type Percent float64

// UnmarshalText reads a percentage from 0 to 100.
func (p *Percent) UnmarshalText(text []byte) error {
	number := strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(string(text)), "%"))
	parsed, err := strconv.ParseFloat(number, 64)
	if inRange := parsed >= 0 && parsed <= 100; err != nil || !inRange {
		return fmt.Errorf("%q is not a percentage from 0 to 100: write it like 5%% or 5", text)
	}
	*p = Percent(parsed)
	return nil
}

// InputDelay is a number of ticks, or auto. Its zero value leaves the choice
// to the player's settings.
type InputDelay struct {
	ticks int
	given bool
}

// UnmarshalText reads auto, or a number from 0 to 60.
func (d *InputDelay) UnmarshalText(text []byte) error {
	word := strings.TrimSpace(string(text))
	if strings.EqualFold(word, "auto") {
		*d = InputDelay{netplay.AutoDelay, true}
		return nil
	}
	ticks, err := strconv.Atoi(word)
	if err != nil || ticks < 0 || ticks > netplay.MaxDelay {
		return fmt.Errorf("%q is not auto, or a number of ticks from 0 to %d", text, netplay.MaxDelay)
	}
	*d = InputDelay{ticks, true}
	return nil
}
