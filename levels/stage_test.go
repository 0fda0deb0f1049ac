package levels

import (
	"encoding/hex"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"backpaw/net/wire"
)

func example(t testing.TB) *Arena {
	t.Helper()
	a, err := parseEmbedded("arenas", "example")
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestTheBuiltInStagesAreSound(t *testing.T) {
	for _, name := range stageNames() {
		a, err := Open(strings.ToUpper(name), "")
		if err != nil || a.Stage == nil {
			t.Fatalf("%s is no stage: %v", name, err)
		}
		wantRoundTrip(t, a)
		// Only a map that is a file reads its tileset.
		if file, err := Load(filepath.Join("stages", name+".tmx")); err != nil || file.Hash() != a.Hash() {
			t.Errorf("%s is another stage as a file: %v", name, err)
		}
	}
	for _, name := range []string{"", "grove", "../arenas/grove", "./mossback", "mossback.tmx"} {
		_, err := BuiltinStage(name)
		wantError(t, err, "no stage is called "+strconv.Quote(name)+"; choose one of ")
	}
}

// Replays hold these bytes, so they must never change.
func TestAStageHasOneEncoding(t *testing.T) {
	a := &Arena{
		Width: 3, Height: 3, BodyLimit: 128, Swarm: 100, Cells: make([]Cell, 9), Players: []Point{{16, 96}, {80, 96}}, Spawners: []Point{{48, 96}},
		Parts: []Part{
			{Class: "clock", At: Point{48, 64}, Width: 64, Height: 64, Targets: []int32{1}, Timeless: true, Ticks: 9, OnTicks: 8, DelayTicks: 7},
			{Class: "goal", At: Point{48, 96}, Width: 64, Height: 64, Either: true},
		},
		Stage: &Stage{"puzzle", 2, true, false, 60, "jumps", 3, "M", "H"},
	}
	const want = "9d02a0a00303cc8064c40300000094106050609230609090 94" +
		"20 92 9f 03 3040 4040 0000 01 090807000000 9101  9f 09 3060 4040 0000 08 000000000000 90" +
		"21 99 a670757a7a6c65 02 c3 c2 3c a56a756d7073 03 a14d a148"
	if got := hex.EncodeToString(encode(a)); got != strings.ReplaceAll(want, " ", "") {
		t.Errorf("it is %s", got)
	}
	wantRoundTrip(t, a)

	const order = "plate lever bell clock key gate spikes pit lift goal peach crate boulder plank pillar " +
		"hopper spiky spitter big golden shell flyer leech mimic mossback foreman angler timekeeper"
	for number, name := range strings.Fields(order) {
		if classNumber(name) != number {
			t.Errorf("%s is number %d", name, classNumber(name))
		}
	}
}

func TestAStageFromAHostIsCheckedLikeAFile(t *testing.T) {
	const plate, key, gate, lift, peach = 0, 2, 3, 6, 8
	hopper := Part{Class: "hopper", At: Point{100, 700}, Width: 32, Height: 32, Count: 1}
	for want, spoil := range map[string]func(*Arena){
		`class, "ufo", is unknown`: func(a *Arena) { a.Parts[key].Class = "ufo" },
		"must be at least 32×8":    func(a *Arena) { a.Parts[plate].Width = 0 },
		"over the limit of 32×32":  func(a *Arena) { a.Parts[key].Height++ },
		"not wholly inside":        func(a *Arena) { a.Parts[key].At.X = -1 << 31 },
		"whole tiles":              func(a *Arena) { a.Parts[gate].At.X++ },
		"only a lift":              func(a *Arena) { a.Parts[gate].To.X++ },
		`can't have "inverted"`:    func(a *Arena) { a.Parts[lift].Inverted = true },
		`can't have "count"`:       func(a *Arena) { a.Parts[lift].Count = 1 },
		`"seconds" is 0`:           func(a *Arena) { a.Parts[lift].Ticks = 0 },
		"gives no power":           func(a *Arena) { a.Parts[peach].Targets = []int32{gate} },
		"plate is wired to what":   func(a *Arena) { a.Parts[plate].Targets[0] = 9 },
		"key is wired to what":     func(a *Arena) { a.Parts[key].Targets[0] = -1 },
		"gate is wired to what":    func(a *Arena) { a.Parts[gate].Targets = []int32{key} },
		"out of order":             func(a *Arena) { a.Parts[key].Targets = []int32{gate, gate} },
		"has no loop":              func(a *Arena) { a.Parts[key].Class = "crate" },
		"hopper is in a wall":      func(a *Arena) { a.Parts = append(a.Parts, hopper) },
		"room for 120 crates":      func(a *Arena) { a.Crates = slices.Repeat(a.Players[:1], 112) },
		"only a stage":             func(a *Arena) { a.Stage = nil },
		"no goal":                  func(a *Arena) { a.Parts = nil },
		"kind of stage":            func(a *Arena) { a.Stage.Kind = "\x1b[2J" },
		"its level":                func(a *Arena) { a.Stage.Level = 0 },
		"its par":                  func(a *Arena) { a.Stage.ParTicks = 0 },
		`its feat, ""`:             func(a *Arena) { a.Stage.Feat = "" },
		"its featcount":            func(a *Arena) { a.Stage.FeatCount = -1 },
		"has no featcount":         func(a *Arena) { a.Stage.FeatCount = 1 },
	} {
		a := example(t)
		spoil(a)
		wantError(t, a.Validate(), want)
		wantPrintable(t, a.Problems()...)
		if _, err := Decode(wire.NewDecoder(encode(a))); err == nil {
			t.Errorf("%s: it is accepted from a host", want)
		}
	}
	good := encode(example(t))
	for length := range good {
		if _, err := Decode(wire.NewDecoder(good[:length])); err == nil {
			t.Fatalf("%d bytes of %d were accepted", length, len(good))
		}
	}
}

func TestTheHashCoversAllOfAStageButItsWords(t *testing.T) {
	a := example(t)
	for _, value := range []reflect.Value{reflect.ValueOf(a.Stage).Elem(), reflect.ValueOf(&a.Parts[0]).Elem()} {
		for field, setting := range value.Fields() {
			before := a.Hash()
			switch setting.Kind() {
			case reflect.Bool:
				setting.SetBool(!setting.Bool())
			case reflect.Int32:
				setting.SetInt(setting.Int() + 1)
			case reflect.String:
				setting.SetString("key")
			case reflect.Struct:
				setting.Set(reflect.ValueOf(Point{1, 2}))
			default:
				setting.SetZero()
			}
			if moved, cosmetic := a.Hash() != before, field.Name == "Motto" || field.Name == "Hint"; moved == cosmetic {
				t.Errorf("changing %s: the hash moved is %t", field.Name, moved)
			}
		}
	}
	if a.Stage.Motto != "key" {
		t.Error("Hash wiped the motto")
	}
}

func TestTheTilesetHasEveryClassWithItsUsualSettings(t *testing.T) {
	tileset, _ := embedded.ReadFile("arenas/backpaw.tsx")
	for _, word := range words(newestFormat) {
		tile := regexp.MustCompile(`<tile id="(\d+)" type="` + word + `"`).FindSubmatch(tileset)
		if tile == nil {
			t.Fatalf("%s has no tile", word)
		}
		var to []string
		if word == "lift" {
			to = []string{"to=92"}
		}
		plain := hallWith("stage=fight", object(1, word, "84 256 32 32", to...), aStop, aWave)
		fromTile := strings.NewReplacer(
			"<objectgroup>", `<tileset firstgid="100" source="set.tsx"/><objectgroup>`,
			`id="1" type="`+word+`" x="84" y="256"`, fmt.Sprintf(`id="1" gid="1%02s" x="84" y="288"`, tile[1]),
		).Replace(plain)
		if got, want := load(t, fromTile, "set.tsx", string(tileset)), load(t, plain); got.Hash() != want.Hash() || !slices.Equal(got.Problems(), want.Problems()) {
			t.Errorf("the %s tile gives %+v and %q", word, got.Parts, got.Problems())
		}
	}
}

func TestTheExampleLoadsBesideAnOldTileset(t *testing.T) {
	dir := filepath.Dir(writeFiles(t, "backpaw.tsx", `<tileset tilecount="6"><tile id="2" type="player"/></tileset>`))
	if _, err := WriteStarter(dir); err != nil {
		t.Fatal(err)
	}
	a, err := Open("example", dir)
	if err != nil || a.Hash() != example(t).Hash() {
		t.Fatalf("it is %+v: %v", a, err)
	}
	wantProblems(t, a)
}

// The editor keeps the layer format that it finds, so each is first put in by hand.
func TestTheRealEditorKeepsAStage(t *testing.T) {
	skipWithout(t, "tiled")
	paths, err := WriteStarter(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	path, want := paths[len(paths)-1], example(t)
	original, _ := os.ReadFile(path)
	check := func(how string, a *Arena) {
		if a.Hash() != want.Hash() || *a.Stage != *want.Stage || len(a.Problems()) > 0 {
			t.Errorf("%s: it has %+v, %+v and %q", how, a.Stage, a.Parts, a.Problems())
		}
	}
	check("all resolved", export(t, path, "json", "--embed-tilesets", "--resolve-types-and-properties", "--minimize"))
	for _, format := range layerFormats {
		saved := regexp.MustCompile(`(?s)<data.*?</data>`).ReplaceAllStringFunc(string(original), func(data string) string {
			var ids []uint32
			for _, id := range regexp.MustCompile(`\d+`).FindAllString(data, -1) {
				ids = append(ids, uint32(id[0]-'0'))
			}
			return saving{encoding: format[0], compression: format[1]}.xmlData(ids)
		})
		if err := os.WriteFile(path, []byte(saved), 0o644); err != nil {
			t.Fatal(err)
		}
		for _, kind := range []string{"tmx", "json"} {
			check(fmt.Sprint(kind, format), export(t, path, kind))
			if out, _ := os.ReadFile(path + "." + kind); !strings.Contains(string(out), format[1]) {
				t.Errorf("the editor saved %s with no %s", kind, format[1])
			}
		}
	}
}
