package netplay

import (
	"testing"
	"time"
)

func TestThePingHasNoLowCeiling(t *testing.T) {
	var h pingHistogram
	const long = 27 * time.Second
	if h.add(long); (h.median() - long).Abs() > coarseMillis*time.Millisecond {
		t.Errorf("%v is shown as %v", long, h.median())
	}
}
