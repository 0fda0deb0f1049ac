// Study repeats the FizzX paper's experiment with bots: does rewind raise the
// health that players keep and the slimes that they kill, at every latency?
//
// It plays the game's real match code over a simulated link, in virtual time,
// and writes runs.csv, tests.csv and charts. The same seeds give the same files.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/sync/errgroup"

	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

const (
	runsFile  = "runs.csv"
	testsFile = "tests.csv"
)

type options struct {
	seeds, seconds int
	out            string
	force          bool
}

func main() {
	log.SetFlags(0)
	var o options
	flag.IntVar(&o.seeds, "seeds", 30, "pairs of matches for each sync mode and latency, from 2 to 10000")
	flag.IntVar(&o.seconds, "seconds", 180, "the length of a match, from 1 to 3600")
	flag.StringVar(&o.out, "out", "study-results", "the folder for the results")
	flag.BoolVar(&o.force, "force", false, "replace results that are already there")
	flag.Parse()
	if o.seeds < 2 || o.seeds > 10000 || o.seconds < 1 || o.seconds > 3600 || flag.NArg() > 0 {
		log.Print("study: a value is out of range, or has no flag")
		flag.Usage()
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := study(ctx, o, os.Stdout, os.Stderr)
	if stop(); err != nil {
		log.Fatal("study: ", err)
	}
}

func study(ctx context.Context, o options, report, progress io.Writer) error {
	if err := os.MkdirAll(o.out, 0o755); err != nil {
		return err
	}
	if _, err := os.Stat(filepath.Join(o.out, runsFile)); err == nil && !o.force {
		return fmt.Errorf("%s already has results: choose another --out, or add --force", o.out)
	}
	runs := plan(o.seeds)
	if err := playAll(ctx, runs, rewind.Tick(o.seconds*sim.TickRate), progress); err != nil {
		return err
	}
	tests := compareAll(runs)
	return errors.Join(writeRuns(o.out, runs), writeTests(o.out, tests), drawCharts(o.out, runs, tests), printTests(report, tests))
}

func playAll(ctx context.Context, runs []run, ticks rewind.Tick, progress io.Writer) error {
	bar := progressbar.NewOptions(len(runs), progressbar.OptionSetWriter(progress), progressbar.OptionShowCount(),
		progressbar.OptionSetDescription("matches"), progressbar.OptionThrottle(time.Second), progressbar.OptionClearOnFinish())
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range runs {
		group.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			defer func() { _ = bar.Add(1) }() // a bar that can't be drawn spoils no result
			return runs[i].play(ticks)
		})
	}
	return group.Wait()
}
