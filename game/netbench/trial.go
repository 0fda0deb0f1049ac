package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"time"
)

// report is what one side measured. A host first sends one with only its Invite.
type report struct {
	Invite string

	Checksum               uint64
	Kills, Rewinds         int
	Rollbacks, MaxRollback int
	DelayTicks             int
	StalledPercent         float64
	BytesPerSecond         float64
	AllocationsPerTick     float64
	Recovery               time.Duration // the longest
}

// child is one side's process.
type child struct {
	command *exec.Cmd
	reports *json.Decoder
}

func startChild(ctx context.Context, t trial) (*child, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	orders, err := json.Marshal(t)
	if err != nil {
		return nil, err
	}
	command := exec.CommandContext(ctx, self, "--peer", string(orders))
	command.Stderr = os.Stderr
	stdout, err := command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	return &child{command, json.NewDecoder(stdout)}, command.Start()
}

func (c *child) finish() (last report, err error) {
	err = c.reports.Decode(&last)
	return last, errors.Join(err, c.command.Wait())
}

// playTrial plays one match, and returns the worse of the two sides' figures.
func playTrial(ctx context.Context, t trial) (report, error) {
	host, err := startChild(ctx, t)
	if err != nil {
		return report{}, err
	}
	var first report
	if err := host.reports.Decode(&first); err != nil {
		return report{}, fmt.Errorf("the host gave no invite: %w", err)
	}
	t.Invite = first.Invite
	guest, err := startChild(ctx, t)
	if err != nil {
		return report{}, err
	}
	b, err := guest.finish()
	if err != nil {
		return report{}, err
	}
	a, err := host.finish()
	if err == nil && a.Checksum != b.Checksum {
		err = errors.New("the two sides ended in different worlds")
	}
	return report{
		Kills: a.Kills, Rewinds: a.Rewinds,
		Rollbacks: max(a.Rollbacks, b.Rollbacks), MaxRollback: max(a.MaxRollback, b.MaxRollback),
		DelayTicks: max(a.DelayTicks, b.DelayTicks), StalledPercent: max(a.StalledPercent, b.StalledPercent),
		BytesPerSecond:     max(a.BytesPerSecond, b.BytesPerSecond),
		AllocationsPerTick: max(a.AllocationsPerTick, b.AllocationsPerTick),
		Recovery:           max(a.Recovery, b.Recovery),
	}, err
}
