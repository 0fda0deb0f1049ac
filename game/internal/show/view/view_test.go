package view_test

import (
	"bytes"
	"image"
	"reflect"
	"runtime"
	"slices"
	"testing"
	"time"

	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/view"
	"backpaw/game/internal/show/view/internal/fight"
	"backpaw/levels"
	"backpaw/rewind"
)

// noDisplay is a backend that draws nothing, which leaves the view's own work.
type noDisplay struct{}

func (noDisplay) Draw(*canvas.Batch) {}

func drawOn(screen *canvas.Screen, size image.Point, v *view.View, scene view.Scene) {
	v.Draw(screen.Begin(size), scene)
	screen.End()
}

var coop = sim.DefaultRules(sim.NewestVersion, sim.Coop)

func start(t *testing.T, rules sim.Rules) *fight.Fight {
	t.Helper()
	f, err := fight.New(levels.Default, rules)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func snapshot(v *view.View, scene view.Scene) []byte {
	picture := canvas.NewPicture(320, 180)
	picture.Draw(func(c canvas.Canvas) { v.Draw(c, scene) })
	return picture.Image.Pix
}

func TestFightsTakeFewDrawCallsAndLeaveTheFrameAlone(t *testing.T) {
	for _, rules := range []sim.Rules{
		sim.DefaultRules(1, sim.Coop), sim.DefaultRules(1, sim.Tutorial),
		sim.DefaultRules(sim.NewestVersion, sim.Coop).WithPlayers(4), sim.DefaultRules(sim.NewestVersion, sim.Versus).WithPlayers(3),
	} {
		f, mode := start(t, rules), rules.Mode
		v, screen, hits, rewinds := view.New(f.Arena), canvas.NewScreen(noDisplay{}), 0, 0
		var before sim.Frame
		for range 1800 {
			scene := f.Step()
			before.CopyFrom(scene.Frame)
			drawOn(screen, image.Pt(320, 180), v, scene)
			if calls := screen.DrawCalls(); calls > 6 {
				t.Fatalf("mode %d took %d draw calls", mode, calls)
			}
			if !reflect.DeepEqual(before.Figures, scene.Frame.Figures) {
				t.Fatal("drawing changed the frame")
			}
			for _, event := range scene.Events {
				switch event.Kind {
				case sim.Hit:
					hits++
				case sim.RewindStarted:
					rewinds++
				}
			}
		}
		if hits == 0 || rewinds == 0 {
			t.Errorf("mode %d had %d hits and %d rewinds", mode, hits, rewinds)
		}
	}
}

func TestAllThatAPlayerMustKnowCanBeSeen(t *testing.T) {
	f := start(t, coop)
	first := f.Step()
	base := func() view.Scene {
		scene := view.Scene{Frame: new(sim.Frame), Elapsed: 100 * time.Millisecond, Net: &view.NetInfo{}, Local: [sim.MaxSeats]bool{true}}
		scene.Frame.CopyFrom(first.Frame)
		return scene
	}
	event := func(kind sim.EventKind) func(*view.Scene) {
		return func(s *view.Scene) { s.Events = []sim.Event{{Kind: kind, Pos: fixed.V(600, 300), Amount: 3}} }
	}
	changes := map[string]func(*view.Scene){
		"nothing":    func(*view.Scene) {},
		"health":     func(s *view.Scene) { s.Frame.Players[0].Health /= 2 },
		"meter":      func(s *view.Scene) { s.Frame.Players[1].Meter /= 2 },
		"notch":      func(s *view.Scene) { s.Frame.Players[1].MeterFloor = fixed.One * 3 / 4 },
		"score":      func(s *view.Scene) { s.Frame.Score = 8 },
		"best":       func(s *view.Scene) { s.Best = 8 },
		"name":       func(s *view.Scene) { s.Names[1] = "Mei" },
		"local":      func(s *view.Scene) { s.Local = [sim.MaxSeats]bool{false, true} },
		"ripple":     func(s *view.Scene) { s.Frame.Players[0].Rewinding = true },
		"rewinding":  func(s *view.Scene) { s.Frame.Figures[1].Time = rewind.Rewinding },
		"replaying":  func(s *view.Scene) { s.Frame.Figures[1].Time = rewind.Replaying },
		"bubble":     func(s *view.Scene) { s.Frame.BubbleRadius = fixed.FromInt(200) },
		"defeat":     func(s *view.Scene) { s.Frame.DefeatTicks = 100 },
		"downed":     func(s *view.Scene) { s.Frame.Figures[1].Action = sim.Downed },
		"help":       func(s *view.Scene) { s.Frame.Figures[1].Action, s.Frame.Players[1].Help = sim.Downed, fixed.One/2 },
		"versus":     func(s *view.Scene) { s.Frame.Mode = sim.Versus },
		"round won":  func(s *view.Scene) { s.Frame.Mode, s.Frame.Players[0].Rounds = sim.Versus, 1 },
		"bolt":       func(s *view.Scene) { s.Frame.Mode, s.Frame.Players[0].BoltReady = sim.Versus, true },
		"lesson":     func(s *view.Scene) { s.Frame.Mode, s.Frame.Lesson = sim.Tutorial, sim.LessonOwn },
		"key":        func(s *view.Scene) { s.Frame.Mode, s.Frame.Lesson, s.Keys.Punch = sim.Tutorial, sim.LessonOwn, "J" },
		"buttons":    func(s *view.Scene) { s.ShowButtons, s.Frame.Players[0].Buttons = true, 0 },
		"held":       func(s *view.Scene) { s.ShowButtons, s.Frame.Players[0].Buttons = true, sim.Rewind },
		"ping":       func(s *view.Scene) { s.Net.Ping = time.Second },
		"panel":      func(s *view.Scene) { s.ShowNet = true },
		"graph":      func(s *view.Scene) { s.ShowNet, s.Net.Depths = true, append([]uint8{5}, make([]uint8, 100)...) },
		"no HUD":     func(s *view.Scene) { s.HideHUD = true },
		"kills":      func(s *view.Scene) { s.Frame.Scoring, s.Frame.Kills = false, 9 },
		"third seat": func(s *view.Scene) { s.Frame.Players[2].Present = true },
		"leech":      func(s *view.Scene) { s.Frame.Players[0].Leeched = true },
		"card":       func(s *view.Scene) { s.Frame.Newcomer = sim.Shell },
		"echo":       func(s *view.Scene) { s.Frame.Figures[1].Kind = sim.Echo },
		"teams":      func(s *view.Scene) { s.Frame.Mode, s.Frame.Teams = sim.Versus, true },
		"clock":      func(s *view.Scene) { s.Frame.Mode, s.Frame.ClockTicks = sim.Versus, 900 },
		"sudden":     func(s *view.Scene) { s.Frame.Mode, s.Frame.SuddenDeath = sim.Versus, true },
		"slow":       func(s *view.Scene) { s.Frame.Mode, s.Frame.SlowMotion = sim.Versus, true },
		"landing": func(s *view.Scene) {
			figure := &s.Frame.Figures[0]
			figure.Lands, figure.Landing.Pos, figure.Rewinder = true, fixed.V(600, 300), 0
		},
		"echo born": event(sim.EchoBorn),
		"scored":    event(sim.Scored),
		"cracked":   event(sim.Cracked),
		"quick":     event(sim.QuickClear),
		"hit":       event(sim.Hit),
		"pop":       event(sim.Popped),
		"wave":      event(sim.WaveStarted),
	}
	seen := map[string]string{}
	for name, change := range changes {
		scene, v := base(), view.New(f.Arena)
		change(&scene)
		snapshot(v, scene)
		scene.Events = nil
		picture := string(snapshot(v, scene))
		if other, same := seen[picture]; same {
			t.Errorf("%q looks just like %q", name, other)
		}
		seen[picture] = name
	}
}

func TestPauseHoldsAndResetForgets(t *testing.T) {
	f := start(t, coop)
	v, scene := view.New(f.Arena), f.Step()
	scene.Elapsed, scene.Events = 0, nil
	clean := snapshot(v, scene)
	scene.Events = []sim.Event{{Kind: sim.KnockedOut, Pos: fixed.V(600, 300)}}
	busy := snapshot(v, scene)
	if scene.Events = nil; bytes.Equal(busy, clean) || !bytes.Equal(snapshot(v, scene), busy) {
		t.Error("a paused effect should show, and stand still")
	}
	if v.Reset(); !bytes.Equal(snapshot(v, scene), clean) {
		t.Error("an effect outlived Reset")
	}
}

func TestLowEffectsShowsTheSameArena(t *testing.T) {
	arena, err := levels.Builtin("horde")
	if err != nil {
		t.Fatal(err)
	}
	all, low := snapshot(view.New(arena), view.Scene{}), snapshot(view.New(arena), view.Scene{Options: view.Options{LowEffects: true}})
	different := 0
	for i := range all {
		if max(all[i], low[i])-min(all[i], low[i]) > 24 {
			different++
		}
	}
	if different > len(all)/200 {
		t.Errorf("%d of %d bytes differ", different, len(all))
	}
}

func TestAnyArenaFillsAnyWindow(t *testing.T) {
	themes := []string{"grove", "tower", "quarry", "temple", "cavern", "horde", "moon base"}
	for i, side := range []image.Point{{1, 1}, {3, 2}, {128, 3}, {2, 128}, {40, 23}, {64, 36}, {128, 128}} {
		arena := &levels.Arena{Theme: themes[i], Width: int32(side.X), Height: int32(side.Y), Cells: make([]levels.Cell, side.X*side.Y)}
		for cell := range arena.Cells {
			arena.Cells[cell] = levels.Cell(cell / 5 % 7 % 3)
		}
		for _, size := range []image.Point{{1, 1}, {97, 55}, {30, 85}, {125, 25}} {
			picture := canvas.NewPicture(size.X, size.Y)
			picture.Draw(func(c canvas.Canvas) { view.New(arena).Draw(c, view.Scene{}) })
			for alpha := range slices.Chunk(picture.Image.Pix, 4) {
				if alpha[3] < 250 {
					t.Fatalf("an arena of %v leaves a hole in a window of %v", side, size)
				}
			}
		}
	}
}

func TestAViewportIsNotOverrun(t *testing.T) {
	f := start(t, coop)
	picture := canvas.NewPicture(320, 180)
	picture.Draw(func(c canvas.Canvas) { view.New(f.Arena).Draw(c.Viewport(canvas.XYWH(640, 0, 640, 720)), f.Step()) })
	for y := range 180 {
		if picture.Image.RGBAAt(159, y).A != 0 || picture.Image.RGBAAt(160, y).A != 255 {
			t.Fatalf("row %d doesn't start at the viewport's edge", y)
		}
	}
}

func benchmarkScenes(b *testing.B, name string) (*view.View, []view.Scene) {
	b.Helper()
	arena, scenes, err := fight.Busiest(name, 2, 600)
	if err != nil {
		b.Fatal(err)
	}
	return view.New(arena), scenes
}

// BenchmarkDraw is the view's own share of a frame, without Ebitengine's or OpenGL's.
func BenchmarkDraw(b *testing.B) {
	for _, name := range []string{levels.Default, "horde"} {
		b.Run(name, func(b *testing.B) {
			v, scenes := benchmarkScenes(b, name)
			screen, size := canvas.NewScreen(noDisplay{}), image.Pt(canvas.Width, canvas.Height)
			for _, scene := range scenes {
				drawOn(screen, size, v, scene)
			}
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				drawOn(screen, size, v, scenes[i%len(scenes)])
			}
		})
	}
}

// BenchmarkHour draws every tick of an hour's match, and reports the heap after a minute and at the end.
func BenchmarkHour(b *testing.B) {
	for b.Loop() {
		f, err := fight.New(levels.Default, sim.DefaultRules(sim.NewestVersion, sim.Practice))
		if err != nil {
			b.Fatal(err)
		}
		v, screen := view.New(f.Arena), canvas.NewScreen(noDisplay{})
		for _, stretch := range []struct {
			minutes int
			unit    string
		}{{1, "MB-at-1min"}, {9, "MB-at-10min"}, {50, "MB-at-60min"}} {
			for range stretch.minutes * 60 * sim.TickRate {
				drawOn(screen, image.Pt(canvas.Width, canvas.Height), v, f.Step())
			}
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			b.ReportMetric(float64(stats.HeapAlloc)/1e6, stretch.unit)
		}
		runtime.KeepAlive([]any{f, v, screen})
	}
}
