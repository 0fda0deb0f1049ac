package levels

import (
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"backpaw/levels/internal/tiled"
)

func brokenMaps() map[string]string {
	data := func(attrs, text string) string {
		return tmx(`<layer name="floor"><data ` + attrs + ">" + text + "</data></layer>")
	}
	changed := func(from, to string) string { return strings.Replace(roomWith(), from, to, 1) }
	property := func(name, value string) string {
		return tmx(fmt.Sprintf(`<properties><property name=%q value=%q/></properties>`, name, value))
	}
	chunk := `<chunk x="0" y="0" width="1" height="1">1</chunk>`
	return map[string]string{
		"the file is empty":                            " \n",
		"not a Tiled map":                              "\x89PNG\r\n",
		"not a Tiled map; save":                        `{"name": "a package"}`,
		"a Tiled tileset, not a map":                   `<tileset name="x"/>`,
		"a Tiled template, not a map":                  `{"type": "template"}`,
		"line 2, column 4: broken XML: the file ends":  "<map>\n<la",
		"line 3, column 7: broken XML: element <layer": tmx("<layer>"),
		"line 2, column 10: broken JSON: invalid char": "{\n\"width\": x}",
		"broken JSON: the file ends too soon":          `{"layers": [`,
		`line 1, map: the orientation is "isometric"`:  changed("orthogonal", "isometric"),
		`the orientation is "\u009bhex"`:               changed("orthogonal", "&#x9b;hex"),
		"line 1, map: 129×6 tiles is over the limit":   changed(`width="8"`, `width="129"`),
		`layer "solid": 8×9999 tiles is over`:          changed(`height="6"><data`, `height="9999"><data`),
		"tilewidth is 0; it must be at least 1":        changed(`tilewidth="32"`, `tilewidth="0"`),
		"tileheight is missing":                        changed(`tileheight="32"`, ""),
		`width is "8px"; it must be a number`:          changed(`width="8"`, `width="8px"`),
		"width is 8.5; it must be a whole number":      changed(`width="8"`, `width="8.5"`),
		`infinite is "maybe"`:                          changed(`infinite="0"`, `infinite="maybe"`),
		`line 3, object 4 "a": x is "NaN"`:             roomWith(`<object id="4" name="a" x="NaN"/>`),
		`gid is "99999999999"`:                         roomWith(`<object gid="99999999999"/>`),
		`line 2, layer "floor": it has 3 tiles, but`:   data(`encoding="csv"`, "1,2,3"),
		"more than the 48 tiles that 8×6 calls for":    data(`encoding="csv"`, strings.Repeat("1,", 49)),
		`at tile 1,1, "x" is not a tile number`:        data(`encoding="csv"`, strings.Repeat("1,", 9)+"x"),
		`the encoding "hex" is unknown`:                data(`encoding="hex"`, "00"),
		`the compression "lzma" is unknown`:            data(`encoding="base64" compression="lzma"`, "AAAA"),
		"its base64 is broken":                         data(`encoding="base64"`, "AA!A"),
		"in the middle of a tile":                      data(`encoding="base64"`, "AAAA"),
		"its gzip data is broken":                      data(`encoding="base64" compression="gzip"`, packed(make([]uint32, 48), "zlib")),
		"its zlib data is broken":                      data(`encoding="base64" compression="zlib"`, packed(make([]uint32, 48), "zlib")[:16]),
		"its zstd data is broken":                      data(`encoding="base64" compression="zstd"`, "AAAAAAAA"),
		"chunks overlap":                               data(`encoding="csv"`, chunk+chunk),
		"chunks span at least 5001×1 tiles":            data(`encoding="csv"`, chunk+strings.Replace(chunk, `x="0"`, `x="5000"`, 1)),
		"chunk at 0,0: it has 0 tiles":                 data(`encoding="csv"`, strings.Replace(chunk, ">1<", "><", 1)),
		"spans 129×7 tiles, from -1,-6":                infinite(chunked("solid", -1, 0, "#"), chunked("solid", 127, 0, "#")),
		`line 2, property "bodylimit": it is "769"`:    property("bodylimit", "769"),
		`it is "lots", but must be a whole number`:     property("swarm", "lots"),
		"at most 256 tile layers":                      tmx(strings.Repeat(layer("", "#"), 257)),
		"XML: elements are nested over 64":             tmx(strings.Repeat("<group>", 100)),
		"JSON: elements are nested over 64":            `{"a":` + strings.Repeat("[", 100) + strings.Repeat("]", 100) + "}",
	}
}

func TestABrokenMapNamesTheFileThePlaceAndTheCause(t *testing.T) {
	cases := brokenMaps()
	cases["at most 10000 objects"] = roomWith(strings.Repeat("<object/>", 10_001))
	cases["over 200000 elements"] = tmx(strings.Repeat("<a/>", 200_000))
	for want, text := range cases {
		path := writeFiles(t, "bad.tmx", text)
		_, err := Load(path)
		wantError(t, err, path+": ")
		wantError(t, err, want)
	}
}

func TestOnlySmallRegularFilesAreRead(t *testing.T) {
	path := writeFiles(t, "big.tmx", roomWith())
	if err := os.Truncate(path, tiled.MaxFileBytes+1); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{path: "over the limit of 8 MB", t.TempDir(): "a folder", os.DevNull: "not a regular file"} {
		_, err := Load(path)
		wantError(t, err, want)
	}
	_, err := Load("no\x1bsuch.tmx")
	wantError(t, err, `"no\x1bsuch.tmx": `)
}

func TestALayerIsUnpackedNoFurtherThanItsSize(t *testing.T) {
	zeros := make([]uint32, 2<<20)
	for _, compression := range []string{"gzip", "zlib", "zstd"} {
		text := []byte(tmx(`<layer><data encoding="base64" compression="` + compression + `">` + packed(zeros, compression) + "</data></layer>"))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := parse(text, "bomb")
		runtime.ReadMemStats(&after)
		wantError(t, err, "more than")
		if used := after.TotalAlloc - before.TotalAlloc; used > 1<<20 {
			t.Errorf("8 MB of %s took %d bytes to refuse", compression, used)
		}
	}
}

func TestACutMapIsRefused(t *testing.T) {
	for _, json := range []bool{false, true} {
		text := saving{json, false, "csv", "", 32, 32, 1}.text()
		for length := range len(text) {
			if _, err := parse([]byte(text[:length]), "cut"); err == nil {
				t.Fatalf("this was read:\n%s", text[:length])
			}
		}
	}
}

// Whatever is read can be shown, and if it can be played a guest accepts it.
func FuzzMap(f *testing.F) {
	for _, s := range everySaving() {
		f.Add([]byte(s.text()))
	}
	for _, text := range brokenMaps() {
		f.Add([]byte(text))
	}
	for _, flawed := range flawedMaps() {
		f.Add([]byte(flawed.text))
	}
	f.Add([]byte(roomWith(`<object type="boulder" gid="1" x="9" y="190" width="40" height="9" rotation="30" template="a.tx"/>`)))
	f.Fuzz(func(t *testing.T, data []byte) {
		a, err := parse(data, "fuzz")
		if err != nil {
			wantPrintable(t, err.Error())
			return
		}
		wantPrintable(t, slices.Concat(a.Problems(), a.Describe(), []string{a.Name, a.Theme})...)
		if len(a.Grid()) != int((a.Width+1)*a.Height) {
			t.Errorf("the grid is\n%s", a.Grid())
		}
		if hasRoom := len(a.standingPlaces()) >= playerStarts; hasRoom != (a.groundFault() == nil) {
			t.Errorf("room to stand is %t, but: %v", hasRoom, a.groundFault())
		} else if a.Validate() == nil {
			wantRoundTrip(t, a)
		}
	})
}
