package replay

import (
	"bytes"
	"errors"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/store"
	"backpaw/levels"
	"backpaw/rewind"
	"backpaw/rollback"
)

func testHeader(t *testing.T) setup.Match {
	t.Helper()
	arena, err := levels.Builtin(levels.Default)
	if err != nil {
		t.Fatal(err)
	}
	return setup.Match{
		World: sim.Setup{Rules: sim.DefaultRules(sim.NewestVersion, sim.Coop), Arena: arena, Seed: math.MaxUint64},
		Names: [sim.MaxSeats]string{"One", "Два"}, Date: time.Unix(1_800_000_000, 0),
		Build: "v1", Sync: rollback.Lockstep, MaxTicks: 900,
	}
}

// disk is a file that can fill up, or hang until stuck is closed.
type disk struct {
	data      bytes.Buffer
	freeBytes int
	stuck     chan struct{}
}

func (d *disk) Write(data []byte) (int, error) {
	if d.stuck != nil {
		<-d.stuck
	}
	written, _ := d.data.Write(data[:min(len(data), d.freeBytes)])
	if d.freeBytes -= written; written < len(data) {
		return written, &fs.PathError{Op: "write", Path: "x.paw", Err: syscall.ENOSPC}
	}
	return written, nil
}

func (d *disk) Close() error { return nil }

func writerOn(t *testing.T, file *disk) *Writer {
	w, start := newWriter(testHeader(t))
	w.begin("x.paw", file, start)
	return w
}

// mash adds ticks in which each player changes buttons twenty times a second.
func mash(w *Writer, ticks rewind.Tick) {
	for tick := rewind.Tick(1); tick <= ticks; tick++ {
		count := sim.Buttons(tick / 3 % 256)
		held := count ^ count>>1 // a Gray code changes one bit at a time
		w.Add(sim.Inputs{held, ^held})
		if tick%CheckpointTicks == 0 {
			w.Checkpoint(math.MaxUint64 - uint64(tick))
		}
	}
}

func TestAnHourOfMashingFitsIn250kB(t *testing.T) {
	file := &disk{freeBytes: 250_000}
	w := writerOn(t, file)
	mash(w, setup.MaxTicks/24)
	if err := w.Finish(Footer{End: Left, Ticks: setup.MaxTicks / 24}); err != nil {
		t.Error(err)
	}
}

func TestAnyInputsSurvive(t *testing.T) {
	file, random := &disk{freeBytes: math.MaxInt}, rand.New(rand.NewPCG(1, 1))
	w := writerOn(t, file)
	var want []sim.Inputs
	var held sim.Inputs
	for tick := 1; tick <= 6030; tick++ {
		if random.IntN(1+tick/60) == 0 {
			held = sim.Inputs{sim.Buttons(random.Uint32()), ^held[1]}
		}
		want = append(want, held)
		w.Add(held)
		if tick%CheckpointTicks == 0 {
			w.Checkpoint(0)
		}
	}
	if err := w.Finish(Footer{End: Left, Ticks: 6030}); err != nil {
		t.Fatal(err)
	}
	if r, err := Decode(&file.data, ""); err != nil || r.Damage != nil || !slices.Equal(r.Inputs, want) {
		t.Errorf("the inputs changed: %v, %v", err, r.Damage)
	}
}

func TestAKilledGameLosesUnderASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		file := &disk{freeBytes: math.MaxInt}
		w := writerOn(t, file)
		defer w.spool.Close()
		mash(w, 299)
		synctest.Wait()
		if r, err := Decode(&file.data, ""); err != nil || r.Ticks() != 240 || !r.Damage.Cut() {
			t.Errorf("got %+v, %v", r, err)
		}
	})
}

func TestRecordingAllocatesNothing(t *testing.T) {
	file := &disk{freeBytes: math.MaxInt}
	file.data.Grow(1 << 20)
	w := writerOn(t, file)
	defer w.spool.Close()
	if allocations := testing.AllocsPerRun(500, func() { mash(w, CheckpointTicks) }); allocations != 0 {
		t.Errorf("%v allocations a second", allocations)
	}
}

func TestAFullDiskEndsOnlyTheRecording(t *testing.T) {
	file := &disk{freeBytes: 2000}
	w := writerOn(t, file)
	mash(w, 6000)
	err := w.Finish(Footer{End: Finished, Ticks: 6000})
	if !errors.Is(err, syscall.ENOSPC) || !errors.Is(w.Err(), syscall.ENOSPC) || strings.Count(err.Error(), "x.paw") != 1 {
		t.Errorf("got %v", err)
	}
	if r, err := Decode(&file.data, ""); err != nil || r.Ticks() == 0 || !r.Damage.Cut() {
		t.Errorf("what was written doesn't play: %v", err)
	}
}

func TestAStuckDiskNeverHoldsUpTheMatch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		file := &disk{freeBytes: math.MaxInt, stuck: make(chan struct{})}
		defer close(file.stuck)
		start := time.Now()
		w := writerOn(t, file)
		mash(w, 6000)
		if time.Since(start) != 0 || w.Err() != nil {
			t.Errorf("play took %v: %v", time.Since(start), w.Err())
		}
		if err := w.Finish(Footer{End: Left, Ticks: 6000}); !errors.Is(err, store.ErrSlowDisk) || time.Since(start) != store.CloseWait {
			t.Errorf("finishing took %v: %v", time.Since(start), err)
		}
	})
}

func TestMisuseIsAnErrorAndNeverABadFile(t *testing.T) {
	for name, misuse := range map[string]func(*Writer){
		"an early checkpoint": func(w *Writer) { w.Checkpoint(1) },
		"a wrong footer":      func(w *Writer) { w.Add(sim.Inputs{}) },
		"no checkpoint": func(w *Writer) {
			for range 2 * CheckpointTicks {
				w.Add(sim.Inputs{})
			}
		},
	} {
		file := &disk{freeBytes: math.MaxInt}
		w := writerOn(t, file)
		mash(w, 60)
		misuse(w)
		err := w.Finish(Footer{End: Left, Ticks: 60})
		mash(w, 60)
		if r, _ := Decode(&file.data, ""); err == nil || w.Finish(Footer{}) == nil || r.Ticks() != 60 || !r.Damage.Cut() {
			t.Errorf("%s: got %v and %v", name, err, r.Damage)
		}
	}
}

func TestCreateOverwritesOnlyWhenAsked(t *testing.T) {
	path := filepath.Join(t.TempDir(), "mine.paw")
	precious := bytes.Repeat([]byte("precious"), 1000)
	if err := os.WriteFile(path, precious, 0o600); err != nil {
		t.Fatal(err)
	}
	_, err := Create(path, false, testHeader(t))
	if data, _ := os.ReadFile(path); !errors.Is(err, fs.ErrExist) || !bytes.Equal(data, precious) {
		t.Errorf("got %v, and %d bytes are left", err, len(data))
	}
	if _, err := CreateIn(path, testHeader(t)); err == nil {
		t.Error("a file passes as a folder")
	}
	w, err := Create(path, true, testHeader(t))
	if err != nil {
		t.Fatal(err)
	}
	if err := w.Finish(Footer{End: Left}); err != nil {
		t.Fatal(err)
	}
	if r, err := Read(path); err != nil || r.Damage != nil {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestCreateInGivesEachMatchItsOwnSafeName(t *testing.T) {
	dir, header := filepath.Join(t.TempDir(), "new"), testHeader(t)
	header.World.Arena.Name = `../..\Évil: <CON>`
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			w, err := CreateIn(dir, header)
			if err == nil {
				err = w.Finish(Footer{End: Left})
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if names, _ := fs.Glob(os.DirFS(dir), "2027-01-1?_??-??-??_vil-con*.paw"); len(names) != 8 {
		t.Errorf("got %q", names)
	}
}
