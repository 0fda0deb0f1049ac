package window

import (
	"testing"
)

func TestTheShadersCompile(t *testing.T) {
	if copyShader() == nil || rippleShader() == nil {
		t.Error("a shader is missing")
	}
}

func TestThePictureHasWholePixelsAtAnyDisplayScale(t *testing.T) {
	for _, try := range []struct{ size, scale, want float64 }{
		{1280, 1, 1280}, {1229, 1.25, 1536}, {1001 / 1.1, 1.1, 1001}, {691, 1.5, 1037}, {0, 2, 1},
	} {
		if got := inPixels(try.size, try.scale); got != try.want {
			t.Errorf("%+v: got %v", try, got)
		}
	}
}
