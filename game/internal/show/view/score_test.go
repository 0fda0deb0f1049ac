package view

import "testing"

func TestFormatScore(t *testing.T) {
	for score, want := range map[int]string{0: "0", 999: "999", 1000: "1,000", 1234567: "1,234,567", -123: "-123", -123456: "-123,456"} {
		if got := FormatScore(score); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
