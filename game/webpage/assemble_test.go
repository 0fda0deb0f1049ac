package main

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// noise can't be compressed.
func noise(length int) []byte {
	data := make([]byte, length)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data)
	return data
}

func TestAPageOverTheLimitIsRefused(t *testing.T) {
	_, err := assemble(program{wasm: noise(maxPageBytes * groupBytes / groupDigits)})
	if err == nil || !strings.Contains(err.Error(), "the limit is 10000000") {
		t.Errorf("got %v", err)
	}
}

func TestThePageIsPlainASCIIAroundItsNotices(t *testing.T) {
	page, err := assemble(program{wasm: noise(2 * pieceBytes), notices: "<b>"})
	if err != nil {
		t.Fatal(err)
	}
	if i := slices.IndexFunc(page, func(b byte) bool { return b == 0 || b > 127 }); i >= 0 {
		t.Errorf("a server's charset could change %q", page[i:i+20])
	}
	if pieces := bytes.Count(page, []byte("<script>"+afterPiece)); pieces != 3 || bytes.Contains(page, []byte("<b>")) {
		t.Errorf("the page has %d pieces, or its notices are markup", pieces)
	}
}

func TestSevenDigitsHoldSixBytes(t *testing.T) {
	if math.Pow(float64(len(digits)), groupDigits) < 1<<(8*groupBytes) {
		t.Errorf("%d digits are too few", len(digits))
	}
	want := string([]byte{digits[0], digits[0], digits[0], digits[0], digits[0], digits[2], digits[24]})
	if got := toText([]byte{0, 0, 0, 0, 1}); got != want { // padded, that is 256
		t.Errorf("got %q, want %q", got, want)
	}
}
