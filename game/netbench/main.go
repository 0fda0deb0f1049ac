// Netbench measures Backpaw's netcode against its targets.
//
// It plays bot matches in real time, over real QUIC on the loopback interface.
// Each peer is a process of its own, so its allocations are the whole
// process's. The exit status is 1 if a target is missed.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"text/tabwriter"
	"time"

	"golang.org/x/sync/errgroup"

	"backpaw/game/internal/rules/sim"
	"backpaw/net/lag"
)

// trial is one match's conditions, and its place at one end of them.
type trial struct {
	Lag     lag.Config
	Ticks   int
	Outages []time.Time // when each begins
	Invite  string      // empty for the host
}

const (
	outageLength = 10 * time.Second
	outagePeriod = outageLength + 5*time.Second
)

func main() {
	log.SetFlags(0)
	seconds := flag.Int("seconds", 60, "how long the matches last, from 20 to 3600")
	asPeer := flag.String("peer", "", "play one side of a trial (netbench starts itself this way)")
	flag.Parse()
	if *seconds < 20 || *seconds > 3600 {
		log.Print("netbench: --seconds must be from 20 to 3600")
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	var err error
	if *asPeer != "" {
		err = playSide(ctx, *asPeer)
	} else {
		err = measure(ctx, time.Duration(*seconds)*time.Second)
	}
	if stop(); err != nil {
		log.Fatal("netbench: ", err)
	}
}

func measure(ctx context.Context, length time.Duration) error {
	const ms = time.Millisecond
	ticks := int(length.Seconds()) * sim.TickRate
	broken := trial{Lag: lag.Config{Latency: 80 * ms, Loss: 0.02}, Ticks: 5 * sim.TickRate}
	for at := 5 * time.Second; at+outagePeriod <= length; at += outagePeriod {
		broken.Outages = append(broken.Outages, time.Now().Add(at))
		broken.Ticks += 7 * sim.TickRate
	}
	trials := []trial{
		{Lag: lag.Config{Latency: 480 * ms, Jitter: 30 * ms, Loss: 0.1}, Ticks: ticks},
		{Lag: lag.Config{Latency: 50 * ms}, Ticks: ticks},
		broken,
	}
	log.Printf("Playing three bot matches at once, for about %v.", length)
	worst := make([]report, len(trials))
	group, ctx := errgroup.WithContext(ctx)
	for i, t := range trials {
		group.Go(func() (err error) {
			worst[i], err = playTrial(ctx, t)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return judge(worst[0], worst[1], worst[2], len(broken.Outages))
}

func judge(far, near, broken report, outages int) (err error) {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "LINK\tMEASURE\tWORSE SIDE\tTARGET\t")
	row := func(link, measure string, got, target float64) {
		verdict := "met"
		if got > target {
			verdict, err = "MISSED", fmt.Errorf("a target was missed: %s", measure)
		}
		fmt.Fprintf(table, "%s\t%s\t%.2f\t%g\t%s\n", link, measure, got, target, verdict)
	}
	row("480 ms each way, 30 ms jitter, 10% loss", "% of ticks stalled", far.StalledPercent, 0.5)
	row("", "input delay, ticks", float64(far.DelayTicks), 3)
	row("100 ms round trip", "UDP payload, B/s", near.BytesPerSecond, 3100)
	row("", "allocations a tick", near.AllocationsPerTick, 15)
	row("80 ms each way, 2% loss", fmt.Sprintf("seconds to resume, worst of %d outages", outages), broken.Recovery.Seconds(), 0.5)
	if err := table.Flush(); err != nil {
		return err
	}
	fmt.Printf("No desync. At 480 ms: %d rollbacks up to %d ticks deep, %d kills, %d rewinds.\n",
		far.Rollbacks, far.MaxRollback, far.Kills, far.Rewinds)
	return err
}
