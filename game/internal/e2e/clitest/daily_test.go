package clitest

import (
	"strings"
	"testing"
	"time"
)

func TestTheDailyRunIsOfTheUTCDateAlsoInItsReplay(t *testing.T) {
	t.Parallel()
	home, before := t.TempDir(), time.Now().UTC().Format(time.DateOnly)
	played := start(t, home, "play", "--daily", "--headless", "--ticks", "300").finish(0)
	if after := time.Now().UTC().Format(time.DateOnly); played.Daily != before && played.Daily != after || played.Seed != strings.ReplaceAll(played.Daily, "-", "") {
		t.Errorf("on %s it plays %+v", after, played)
	}
	if again := start(t, home, "replay", "--headless").finish(0); again.Daily != played.Daily {
		t.Errorf("its replay is %+v", again)
	}
	for _, flag := range []string{"--seed=1", "--level=tower", "--mode=versus", "--rules=1", "--stage=picnic"} {
		name, _, _ := strings.Cut(flag, "=")
		start(t, home, "play", "--daily", "--headless", flag).fails(2, name+": the daily run")
	}
}
