package quest

import (
	"testing"

	"backpaw/levels"
)

func TestAStageIsFoundAsPeopleTypeIt(t *testing.T) {
	for typed, want := range map[string]string{
		"hold-the-door": "hold-the-door", " Hold the DOOR ": "hold-the-door", "hold_the_door": "hold-the-door",
		"The Picnic": "picnic", "2-6": "foreman", "4.6": "timekeeper", "": "", "the": "", "5-1": "", "picnic.tmx": "",
	} {
		if stage, found := Find(typed); stage.Name != want || found != (want != "") {
			t.Errorf("%q finds %q, want %q", typed, stage.Name, want)
		}
	}
	for _, stage := range Stages() {
		if found, _ := Find(stage.Arena.Name); found.Name != stage.Name {
			t.Errorf("the title of %s finds %q", stage.Name, found.Name)
		}
	}
}

func TestOnlyTheStageItselfHasItsName(t *testing.T) {
	arena, err := levels.BuiltinStage("picnic")
	if err != nil {
		t.Fatal(err)
	}
	if arena.Name = "Renamed"; StageOf(arena).Name != "picnic" {
		t.Error("a title changed which stage it is")
	}
	if arena.Stage.ParTicks *= 2; StageOf(arena).Name != "" {
		t.Error("a map with an easier par passes for the stage")
	}
}

func TestATimeOverParNeverLooksLevelWithIt(t *testing.T) {
	for ticks, want := range map[int]string{0: "0:00.0", 840: "0:14.0", 841: "0:14.1", 3599: "1:00.0", 36006: "10:00.1"} {
		if got := Clock(ticks); got != want {
			t.Errorf("%d ticks are %s, want %s", ticks, got, want)
		}
	}
}
