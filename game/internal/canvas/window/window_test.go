package window

import "testing"

func TestTheShadersCompile(t *testing.T) {
	if copyShader() == nil || rippleShader() == nil {
		t.Error("a shader is missing")
	}
}
