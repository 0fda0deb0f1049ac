package levels

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

const sample = `
........
........
........
....==..
.P.S..P#
########
`

// saving is one way to save the sample.
type saving struct {
	json, infinite        bool
	encoding, compression string
	tileWidth, tileHeight int
	id                    uint32
}

func (s saving) text() string {
	var layers, objects []string
	for name, symbol := range map[string]rune{"solid": '#', "platforms": '='} {
		ids, _, _ := tileIDs(sample, symbol, s.id)
		layers = append(layers, s.layer(name, ids))
	}
	slices.Sort(layers)
	for i, class := range []string{"player", "spawner", "player"} {
		format := `<object id="%d" type=%q x="%g" y="%d"><point/></object>`
		if s.json {
			format = `{"id":%d, "type":%q, "x":%g, "y":%d, "point":true, "visible":true}`
		}
		objects = append(objects, fmt.Sprintf(format, i+1, class, []float64{6.5, 3.5, 1.5}[i]*float64(s.tileWidth), 5*s.tileHeight))
	}
	if s.json {
		return fmt.Sprintf(`{"type":"map", "orientation":"orthogonal", "width":8, "height":6, "tilewidth":%d, "tileheight":%d, "infinite":%t,
"properties":[{"name":"name", "type":"string", "value":"Café"}], "tilesets":[{"firstgid":1, "source":"backpaw.tsx"}],
"layers":[%s, {"type":"objectgroup", "objects":[%s]}]}`, s.tileWidth, s.tileHeight, s.infinite, strings.Join(layers, ",\n"), strings.Join(objects, ",\n"))
	}
	return fmt.Sprintf(`<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="8" height="6" tilewidth="%d" tileheight="%d" infinite="%d">
<properties><property name="name" value="Café"/></properties><tileset firstgid="1" source="backpaw.tsx"/>
%s<objectgroup>%s</objectgroup></map>`, s.tileWidth, s.tileHeight, map[bool]int{true: 1}[s.infinite], strings.Join(layers, "\n"), strings.Join(objects, "\n"))
}

func (s saving) layer(name string, ids []uint32) string {
	if s.json {
		data := fmt.Sprintf(`"data":%q`, strings.ReplaceAll(packed(ids, s.compression), "/", "\x00"))
		data = strings.ReplaceAll(data, `\x00`, `\/`) // as Tiled escapes it
		if s.encoding != "base64" {
			data = `"data":[` + csv(ids) + "]"
		}
		if s.infinite {
			data = `"chunks":[{"x":0, "y":0, "width":8, "height":6, ` + data + "}]"
		}
		return fmt.Sprintf(`{%s, "name":%q, "type":"tilelayer", "width":8, "height":6, "encoding":%q, "compression":%q}`, data, name, s.encoding, s.compression)
	}
	return fmt.Sprintf(`<layer name=%q width="8" height="6">%s</layer>`, name, s.xmlData(ids))
}

func (s saving) xmlData(ids []uint32) string {
	cells := packed(ids, s.compression)
	switch s.encoding {
	case "csv":
		cells = csv(ids)
	case "":
		cells = strings.ReplaceAll(`<tile gid="`+strings.ReplaceAll(csv(ids), ",", `"/><tile gid="`)+`"/>`, ` gid="0"`, "")
	}
	if s.infinite {
		cells = `<chunk x="0" y="0" width="8" height="6">` + cells + "</chunk>"
	}
	return fmt.Sprintf("<data encoding=%q compression=%q>\n  %s\n</data>", s.encoding, s.compression, cells)
}

// layerFormats holds each encoding, with its compression.
var layerFormats = [][2]string{{"", ""}, {"csv", ""}, {"base64", ""}, {"base64", "gzip"}, {"base64", "zlib"}, {"base64", "zstd"}}

func everySaving() []saving {
	var all []saving
	for _, format := range layerFormats {
		for _, json := range []bool{false, true} {
			all = append(all,
				saving{json, false, format[0], format[1], 32, 32, 1},
				saving{json, true, format[0], format[1], 16, 16, 0xe000_0002},
				saving{json, false, format[0], format[1], 70, 21, 0x9000_0001})
		}
	}
	return all
}

func wantSample(t *testing.T, how string, a *Arena) {
	t.Helper()
	const hash = "933cf8d9f3fba34b"
	if a.Grid() != sample[1:] || a.Hash() != hash || a.Name != "Café" || len(a.Problems()) > 0 {
		t.Errorf("%s: %q has the hash %s, the problems %q and the grid\n%s", how, a.Name, a.Hash(), a.Problems(), a.Grid())
	}
}

func TestEveryWayToSaveAMapReadsTheSame(t *testing.T) {
	for _, s := range everySaving() {
		wantSample(t, fmt.Sprintf("%+v", s), load(t, s.text()))
	}
}

func TestTextEditorsDoNoHarm(t *testing.T) {
	encodings := map[string]encoding.Encoding{
		"UTF-8 with a mark": unicode.UTF8BOM,
		"UTF-16LE":          unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":          unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"windows-1252":      charmap.Windows1252,
	}
	for _, name := range slices.Sorted(maps.Keys(encodings)) {
		for _, json := range []bool{false, true} {
			text := saving{json, false, "base64", "zlib", 32, 32, 1}.text()
			text = "\r\n" + strings.NewReplacer("\n", "\r\n", "UTF-8", name).Replace(text)
			text, err := encodings[name].NewEncoder().String(text)
			if err != nil {
				t.Fatal(err)
			}
			wantSample(t, name, load(t, text))
		}
	}
}

// export has the real editor read a map and save it beside itself.
func export(t *testing.T, path, format string, options ...string) *Arena {
	t.Helper()
	out := path + "." + format
	command := exec.CommandContext(t.Context(), "tiled", append(options, "--export-map", format, path, out)...)
	home := t.TempDir()
	command.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen", "XDG_CONFIG_HOME="+home, "XDG_DATA_HOME="+home, "XDG_RUNTIME_DIR="+home)
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	a, err := Load(out)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestTheRealEditorAgrees(t *testing.T) {
	skipWithout(t, "tiled")
	dir := t.TempDir()
	if err := os.CopyFS(dir, embedded); err != nil {
		t.Fatal(err)
	}
	write := func(name, text string) string {
		path := filepath.Join(dir, "arenas", name)
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		return path
	}

	for _, name := range Names() {
		a := export(t, filepath.Join(dir, "arenas", name+".tmx"), "json", "--embed-tilesets")
		if want := builtin(t, name); a.Hash() != want.Hash() || a.Name != want.Name || a.Theme != want.Theme {
			t.Errorf("%s comes out as %q\n%s", name, a.Name, a.Grid())
		}
	}
	wantSample(t, "infinite", export(t, write("a.tmx", saving{false, true, "base64", "zstd", 16, 16, 0xe000_0002}.text()), "json"))
	wantSample(t, "JSON", export(t, write("b.tmj", saving{true, true, "base64", "gzip", 70, 21, 1}.text()), "tmx"))

	write("big.tx", `<template><tileset firstgid="9" source="backpaw.tsx"/><object gid="14" width="48" height="48"/></template>`)
	path := write("c.tmx", tmx(`<tileset firstgid="1" source="backpaw.tsx"/>`,
		`<group name="solid" offsety="-32">`+layer("", room)+`<objectgroup offsetx="8"><object id="1" template="big.tx" x="32" y="160"/></objectgroup></group>`))
	for _, options := range [][]string{nil, {"--detach-templates"}} {
		if a := export(t, path, "json", options...); !slices.Equal(a.Boulders, []Point{{64, 128}}) || a.At(0, 4) != Solid {
			t.Errorf("with %v the boulders are %v in\n%s", options, a.Boulders, a.Grid())
		}
	}
}
