// Lagbench measures what a lagged player sees, with the lag filter and without.
//
// Bots play through the real match code over a simulated link, and the bodies
// are placed as for the window. The exit status is 1 if a target is missed.
package main

import (
	"errors"
	"flag"
	"log"
	"os"
	"runtime"
	"time"

	"golang.org/x/sync/errgroup"

	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
	"backpaw/rewind"
)

func main() {
	log.SetFlags(0)
	seeds := flag.Int("seeds", 8, "how many matches each row has, from 1 to 1000")
	first := flag.Uint64("seed", 1, "the first of their seeds")
	seconds := flag.Int("seconds", 180, "how long a match lasts at most, from 10 to 3600")
	arena := flag.String("level", levels.Default, "a built-in arena")
	guesses := flag.Bool("guesses", false, "judge the guesses at late inputs instead")
	strip := flag.String("strip", "", "draw a friend's punch at 300 ms into this PNG file instead")
	flag.Parse()
	if *seeds < 1 || *seeds > 1000 || *seconds < 10 || *seconds > 3600 || flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	built, err := levels.Builtin(*arena)
	base := trial{arena: built, seed: *first, ticks: rewind.Tick(*seconds * sim.TickRate)}
	switch {
	case err != nil:
	case *strip != "":
		err = drawStrip(*strip, base)
	case *guesses:
		err = judgeGuesses(base, *seeds)
	default:
		err = judgeFilter(base, *seeds)
	}
	if err != nil {
		log.Fatal("lagbench: ", err)
	}
}

var errMissed = errors.New("a target is missed")

const ms = time.Millisecond

// playAll plays each trial on several seeds, and returns the sum of what its peers saw.
func playAll(trials []trial, seeds int) ([]tally, error) {
	log.Printf("Playing %d matches.", len(trials)*seeds)
	each := make([]tally, len(trials)*seeds)
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range each {
		group.Go(func() (err error) {
			t := trials[i/seeds]
			t.seed += uint64(i % seeds)
			each[i], err = t.measure()
			return err
		})
	}
	err := group.Wait()
	sums := make([]tally, len(trials))
	for i := range each {
		sums[i/seeds].add(&each[i])
	}
	return sums, err
}
