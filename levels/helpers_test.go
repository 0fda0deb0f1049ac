package levels

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
)

// This file makes and loads maps for the other tests, and checks what is said of them.

// room is 8×6 cells, with a floor.
const room = `
........
........
........
........
........
########`

// tileIDs turns a picture into cells, painted where it has the symbol.
func tileIDs(picture string, symbol rune, id uint32) (ids []uint32, width, height int) {
	rows := strings.Fields(picture)
	for _, c := range strings.Join(rows, "") {
		if c == symbol {
			ids = append(ids, id)
		} else {
			ids = append(ids, 0)
		}
	}
	return ids, len(rows[0]), len(rows)
}

func csv(ids []uint32) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(ids), "[]"), " ", ",")
}

func packed(ids []uint32, compression string) string {
	var out bytes.Buffer
	encoder := base64.NewEncoder(base64.StdEncoding, &out)
	packer := encoder
	switch compression {
	case "gzip":
		packer = gzip.NewWriter(encoder)
	case "zlib":
		packer = zlib.NewWriter(encoder)
	case "zstd":
		packer, _ = zstd.NewWriter(encoder, zstd.WithEncoderConcurrency(1))
	}
	_ = binary.Write(packer, binary.LittleEndian, ids)
	for _, closer := range []io.Closer{packer, encoder} {
		closer.Close()
	}
	return out.String()
}

// layer paints the # of a picture.
func layer(attrs, picture string) string {
	ids, width, height := tileIDs(picture, '#', 1)
	return fmt.Sprintf(`<layer %s width="%d" height="%d"><data encoding="csv">%s</data></layer>`, attrs, width, height, csv(ids))
}

// chunked is an infinite map's layer, which paints the # of a picture from a corner.
func chunked(name string, x, y int, picture string) string {
	ids, width, height := tileIDs(picture, '#', 1)
	return fmt.Sprintf(`<layer name=%q><data encoding="csv"><chunk x="%d" y="%d" width="%d" height="%d">%s</chunk></data></layer>`,
		name, x, y, width, height, csv(ids))
}

// tmx is a map of the room's size, with each part on a line of its own from line 2.
func tmx(parts ...string) string {
	return `<map orientation="orthogonal" width="8" height="6" tilewidth="32" tileheight="32" infinite="0">` +
		"\n" + strings.Join(parts, "\n") + "\n</map>"
}

func infinite(parts ...string) string {
	return strings.Replace(tmx(parts...), `infinite="0"`, `infinite="1"`, 1)
}

func roomWith(objects ...string) string {
	return tmx(layer(`name="solid"`, room), "<objectgroup>"+strings.Join(objects, "\n")+"</objectgroup>")
}

// writeFiles takes names and contents in turn, and returns the first one's path.
func writeFiles(t *testing.T, namesAndContents ...string) string {
	t.Helper()
	dir := t.TempDir()
	for i := 0; i < len(namesAndContents); i += 2 {
		path := filepath.Join(dir, namesAndContents[i])
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(namesAndContents[i+1]), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return filepath.Join(dir, namesAndContents[0])
}

// load reads a map from a file, with other files beside it.
func load(t *testing.T, text string, otherFiles ...string) *Arena {
	t.Helper()
	a, err := Load(writeFiles(t, append([]string{"test.tmx", text}, otherFiles...)...))
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func builtin(t testing.TB, name string) *Arena {
	t.Helper()
	a, err := Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// wantProblems takes a part of each problem. An empty part stands for none.
func wantProblems(t *testing.T, a *Arena, parts ...string) {
	t.Helper()
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	problems := a.Problems()
	if len(problems) != len(parts) {
		t.Fatalf("the problems are %q; want %q", problems, parts)
	}
	for i, part := range parts {
		if !strings.Contains(problems[i], part) {
			t.Errorf("the problem is %q; want %q in it", problems[i], part)
		}
	}
}

func wantError(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("the error is %v; want %q in it", err, part)
	}
}

// skipWithout skips a test that lacks a program, except where all must run.
func skipWithout(t *testing.T, program string) {
	t.Helper()
	if _, err := exec.LookPath(program); err == nil {
		return
	}
	if os.Getenv("BACKPAW_NO_SKIP") == "1" {
		t.Fatalf("%s is not installed", program)
	}
	t.Skipf("%s is not installed", program)
}

func wantPrintable(t *testing.T, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if strings.ContainsFunc(text, isUnprintable) {
			t.Errorf("%q is not safe to print", text)
		}
	}
}
