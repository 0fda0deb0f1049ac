package sound

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestOpeningWithNoDevicePrintsNothing(t *testing.T) {
	if os.Getenv("BACKPAW_TEST_NO_DEVICE") != "" {
		p := Open()
		p.Cue(Go)
		p.Close()
		if device() != nil {
			t.Fatal("there is a device")
		}
		return
	}
	folder := t.TempDir()
	nowhere, onlyJACK := filepath.Join(folder, "missing"), filepath.Join(folder, "jack.conf")
	if err := os.WriteFile(onlyJACK, []byte("pcm.default { type jack; playback_ports { 0 left; 1 right } }"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, config := range []string{nowhere, onlyJACK} {
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), "BACKPAW_TEST_NO_DEVICE=1", "PULSE_SERVER=unix:"+nowhere,
			"ALSA_CONFIG_PATH="+config, "JACK_DEFAULT_SERVER=backpaw-missing", "JACK_NO_START_SERVER=1", "PIPEWIRE_REMOTE="+nowhere)
		var stderr bytes.Buffer
		child.Stderr = &stderr
		if stdout, err := child.Output(); err != nil || stderr.Len() > 0 {
			t.Errorf("with %s: %v\n%s%s", config, err, stdout, &stderr)
		}
	}
}
