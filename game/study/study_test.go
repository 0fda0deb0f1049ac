package main

import (
	"bytes"
	"image/png"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"backpaw/rollback"
)

// Student's own sleep data (Cushny and Peebles, 1905), whose paired test is well known.
func TestPairedTestOnStudentsData(t *testing.T) {
	got := testPairs(
		[]float64{0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0, 2},
		[]float64{1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4})
	for _, pair := range [][2]float64{{got.gain(), 1.58}, {got.t, 4.0621}, {got.p, 0.002833}, {got.low, 0.70011}, {got.high, 2.45989}} {
		if math.Abs(pair[0]/pair[1]-1) > 1e-3 {
			t.Errorf("got %v, want %v", pair[0], pair[1])
		}
	}
	if same := testPairs([]float64{1, 2}, []float64{1, 2}); same.p != 1 {
		t.Errorf("equal arms give p = %v", same.p)
	}
	if shifted := testPairs([]float64{1, 2}, []float64{2, 3}); shifted.p != 0 {
		t.Errorf("a constant gain gives p = %v", shifted.p)
	}
}

func TestRunsRepeatAndTheirArmsDifferInRewind(t *testing.T) {
	for _, sync := range syncModes {
		runs := []run{{rewind: false}, {rewind: true}, {rewind: true}}
		for i := range runs {
			runs[i].sync, runs[i].latencyMS, runs[i].seed = sync, 160, 1
			if err := runs[i].play(3600); err != nil {
				t.Fatal(err)
			}
		}
		without, with := runs[0], runs[1]
		if with != runs[2] || without.rewinds > 0 || with.rewinds == 0 || with.kills == 0 || with.healthMean <= 0 ||
			(with.driftPixels > 0) != (sync == rollback.Unsynced) || (with.rollbacks > 0) != (sync == rollback.Rollback) {
			t.Errorf("%+v", runs)
		}
	}
}

func TestWithNoLatencyNoRunStallsOrCountsAsLost(t *testing.T) {
	for _, sync := range syncModes {
		r := run{sync: sync, seed: 1}
		if err := r.play(300); err != nil || r.stalledPercent > 1 || r.healthEnd == 0 {
			t.Errorf("%+v, %v", r, err)
		}
	}
}

func TestAStudyWritesItsFilesAndKeepsOldOnes(t *testing.T) {
	o := options{seeds: 2, seconds: 2, out: t.TempDir()}
	if err := study(t.Context(), o, io.Discard, io.Discard); err != nil {
		t.Fatal(err)
	}
	for name, rows := range map[string]int{runsFile: 3 * 6 * 2 * 2, testsFile: 3 * 3 * 7} {
		if data, err := os.ReadFile(filepath.Join(o.out, name)); err != nil || bytes.Count(data, []byte("\n")) != 1+rows {
			t.Errorf("%s hasn't %d rows: %v", name, rows, err)
		}
	}
	for _, m := range slices.Concat(outcomes, costs) {
		data, _ := os.ReadFile(filepath.Join(o.out, m.name+".png"))
		if _, err := png.Decode(bytes.NewReader(data)); err != nil {
			t.Errorf("the chart of %s: %v", m.name, err)
		}
	}
	if err := study(t.Context(), o, io.Discard, io.Discard); err == nil || !strings.Contains(err.Error(), "--force") {
		t.Errorf("a second study in the folder gave: %v", err)
	}
}
