package script

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

const sample = `{"tick":3,"inputs":[2,null]}
{"tick":40,"inputs":[64,1]}
{"tick":50,"inputs":[0]}
`

func decode(t *testing.T, text string) *Script {
	t.Helper()
	s, err := Decode(strings.NewReader(text), 2)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return s
}

func TestButtonsAreHeldUntilTheNextLine(t *testing.T) {
	s, bot := decode(t, sample), order{}
	holds := func(buttons sim.Buttons) order { return order{true, buttons} }
	for tick, want := range map[rewind.Tick][sim.MaxSeats]order{
		1: {holds(0), bot}, 2: {holds(0), bot}, 3: {holds(sim.Right), bot}, 39: {holds(sim.Right), bot},
		40: {holds(sim.Rewind), holds(sim.Left)}, 50: {holds(0), bot}, setup.MaxTicks: {holds(0), bot},
	} {
		for seat := range sim.Seat(2) {
			if buttons, scripted := s.At(tick, seat); (order{scripted, buttons}) != want[seat] {
				t.Errorf("tick %d, seat %d: got %d, %v", tick, seat, buttons, scripted)
			}
		}
	}
	if !s.Plays(1) || decode(t, example).Plays(1) {
		t.Error("Plays is wrong about the second seat")
	}
}

func TestAScriptReadsTheSameHoweverItWasSaved(t *testing.T) {
	powerShell, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(sample, "\n", "\r\n"))
	for _, text := range []string{
		"\ufeff" + sample, powerShell, strings.TrimSpace(sample), "\n" + strings.ReplaceAll(sample, "\n", " \t\r\n\r\n"),
		strings.NewReplacer(":", ": ", ",", " , ", "40", "40.0", "64", "6.4e1").Replace(sample),
		strings.ReplaceAll(sample, "{", `{"note":"run!","buttons":[["left"]],`),
		sample + `{"tick":51,"inputs":[0,null]}`,
	} {
		if got := decode(t, text); !reflect.DeepEqual(got, decode(t, sample)) {
			t.Errorf("%q became %+v", text, got)
		}
	}
}

func TestABadLineIsNamedWithItsCause(t *testing.T) {
	for line, cause := range map[string]string{
		`{"tick":60,`:                       "broken JSON",
		`[60,2]`:                            "no JSON object",
		`{"inputs":[1,1]}`:                  `"tick" is missing`,
		`{"tick":0,"inputs":[1,1]}`:         "from 1 to",
		`{"tick":60.5,"inputs":[1,1]}`:      "whole number",
		`{"tick":"60","inputs":[1,1]}`:      "whole number",
		`{"tick":5184001,"inputs":[1,1]}`:   "24 hours",
		`{"tick":50,"inputs":[1,1]}`:        "doesn't come after tick 50",
		`{"tick":60}`:                       `"inputs" is missing`,
		`{"tick":60,"inputs":2}`:            "must list",
		`{"tick":60,"inputs":[]}`:           "must list",
		`{"tick":60,"inputs":[1,1,1]}`:      "2 seats",
		`{"tick":60,"inputs":[1,32768]}`:    "Blue's input is 32768",
		`{"tick":60,"inputs":[-1,1]}`:       "Red's input is -1",
		`{"tick":60,"inputs":["jump",1]}`:   "jump 16",
		strings.Repeat("x", maxLineBytes+1): "over 64 kB",
	} {
		_, err := Decode(strings.NewReader(sample+"\n"+line+"\n"), 2)
		if text := fmt.Sprint(err); !strings.HasPrefix(text, "line 5: ") || !strings.Contains(text, cause) {
			t.Errorf("%.40s gave %v", line, err)
		}
	}
	if _, err := Decode(strings.NewReader(" \n"), 2); !strings.Contains(fmt.Sprint(err), "empty") {
		t.Errorf("an empty script gave %v", err)
	}
}

func TestAReplayIsNoScript(t *testing.T) {
	if _, err := Read("../../e2e/regression/testdata/rules1/tutorial.paw", 2); !strings.Contains(fmt.Sprint(err), "--inputs") {
		t.Errorf("got %v", err)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(sample)
	f.Add("{\"tick\":\"\u202e\u009b\"}")
	f.Add("\x1b[2J")
	f.Fuzz(func(t *testing.T, text string) {
		s, err := Decode(strings.NewReader(text), 2)
		if err != nil {
			if strings.ContainsFunc(err.Error(), func(r rune) bool { return !strconv.IsPrint(r) }) {
				t.Fatalf("the error %q isn't safe to print", err)
			}
			return
		}
		for _, tick := range []rewind.Tick{1, 45, setup.MaxTicks} {
			if buttons, _ := s.At(tick, 1); buttons&^sim.AllButtons != 0 {
				t.Fatalf("tick %d has the buttons %b", tick, buttons)
			}
		}
	})
}
