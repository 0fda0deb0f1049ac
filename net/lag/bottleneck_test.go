package lag_test

import (
	"testing"
	"time"

	"backpaw/net/lag"
)

// streamBits is the size of each of stream's packets, with its header.
const streamBits = 8 * (2 + 28)

func TestABottleneckQueuesWhatComesTooFast(t *testing.T) {
	for _, latency := range []time.Duration{0, 50 * time.Millisecond} {
		// One packet comes each millisecond, and takes four to leave.
		arrivals := stream(t, lag.Config{Latency: latency, BitsPerSecond: 250 * streamBits}, 1000)
		if len(arrivals) != 1000 {
			t.Fatalf("%d of 1000 arrived", len(arrivals))
		}
		for i, got := range arrivals {
			if want := (arrival{i, latency + time.Duration(4+3*i)*time.Millisecond}); got != want {
				t.Fatalf("got %+v, want %+v", got, want)
			}
		}
	}
}

func TestAnIdleBottleneckSavesNothingUp(t *testing.T) {
	arrivals := stream(t, lag.Config{BitsPerSecond: 4000 * streamBits}, 100)
	if len(arrivals) != 100 {
		t.Fatalf("%d of 100 arrived", len(arrivals))
	}
	for i, got := range arrivals {
		if want := (arrival{i, time.Millisecond / 4}); got != want {
			t.Fatalf("got %+v, want %+v", got, want)
		}
	}
}

func TestAFullBottleneckSpendsNoTimeOnWhatItDrops(t *testing.T) {
	const sent, each = 10000, 8 * time.Millisecond
	arrivals := stream(t, lag.Config{BitsPerSecond: 125 * streamBits}, sent)
	// The buffer's worth, and what left while the stream ran.
	if want := 4096 + (sent-1)/8; len(arrivals) != want {
		t.Errorf("%d arrived, want %d", len(arrivals), want)
	}
	for i, a := range arrivals {
		if at := a.delay + time.Duration(a.number)*time.Millisecond; at != time.Duration(i+1)*each {
			t.Fatalf("arrival %d came at %v", i, at)
		}
	}
}
