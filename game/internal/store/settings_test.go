package store

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
)

func sampleSettings() Settings {
	s := DefaultSettings()
	s.Name = "Bao Bão"
	s.Sound = Sound{Effects: 70}
	s.Display = Display{Fullscreen: true, Calm: true, LowEffects: true, LagFilter: true}
	s.Network = Network{2, "turn:bao:secret@relay.example:3478", "", false, []string{"192.0.2.7:7777", "[2001:db8::1]:7777"}}
	s.Match = Match{"grove", "versus", "bubble", "backlash", "lockstep", "local", []string{}, false, 0}
	s.Input.StickDeadZone, s.Input.TriggerDeadZone = 25, 10
	s.Input.Keys.Jump, s.Input.Keys.Bolt = []string{"K"}, []string{}
	s.Input.LeftKeys.Punch = []string{"Q"}
	s.Input.RightKeys.Rewind = []string{"ShiftRight", "Numpad2"}
	s.Input.Pad.Menu = []string{"Select"}
	s.Input.RightKeys.Dash = []string{"Numpad4"}
	var other Bindings
	for i, name := range strings.Fields("Axis0- Axis0+ Axis1- Axis1+ Button2 Button3 Button5 Button1 Button9 Button0") {
		*other.lists()[i] = []string{name}
	}
	other.Dash = append(other.Dash, "Button4")
	s.Input.OtherPads = map[string]Bindings{"03000000790000000600000010010000": other}
	return s
}

func TestVersion1SettingsAsEditorsSaveThem(t *testing.T) {
	sample := content(t, "testdata/v1/settings.toml")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(sample)
	for name, text := range map[string][]byte{
		"as is":      sample,
		"BOM":        append([]byte("\ufeff"), sample...),
		"CRLF":       bytes.ReplaceAll(sample, []byte("\n"), []byte("\r\n")),
		"UTF-16":     utf16,
		"bare delay": bytes.Replace(sample, []byte("'2'"), []byte("2"), 1),
		"no version": bytes.Replace(sample, []byte("version = 1"), nil, 1),
	} {
		t.Run(name, func(t *testing.T) {
			folders := FoldersIn(t.TempDir())
			put(t, folders.SettingsFile(), text)
			want := sampleSettings()
			want.DashDisplaced = true
			wantSettings(t, folders, want)
		})
	}
}

func TestSettingsSurviveSaving(t *testing.T) {
	folders := FoldersIn(filepath.Join(t.TempDir(), "new", "home"))
	wantSettings(t, folders, DefaultSettings())
	settings, reset := sampleSettings(), DefaultSettings()
	save(t, folders, &settings)
	wantSettings(t, folders, sampleSettings())
	reset.saved, reset.Network.Recent = settings.saved, settings.Network.Recent
	save(t, folders, &reset)
	wantSettings(t, folders, reset)
	if entries, _ := os.ReadDir(folders.Config); len(entries) != 2 { // the file, and its lock
		t.Errorf("saving left %v", entries)
	}
}

func TestUnreadableSettingsAreKeptAndReported(t *testing.T) {
	for text, cause := range map[string]string{
		"name = 'Bao'\n[sound\n":                         "line 2",
		"version = 2\nhats = true\n":                     "newer Backpaw",
		"version = 0\n":                                  "no version 0",
		"[sound]\nmusic = 101\n":                         "sound.music is 101",
		"[sound]\nmusic = 'loud'\n":                      "line 2: the wrong kind",
		"[network]\ninput_delay = 99\n":                  "input_delay",
		"[network]\ninput_delay = 'soon'\n":              "input_delay",
		"[input.keys]\nup = ['A','B','C','D','E']\n":     "input.keys",
		"name = '" + strings.Repeat("o", 600) + "'":      "name is longer",
		"name = " + strings.Repeat("[", maxFileBytes-10): "line 1",
		strings.Repeat("#", maxFileBytes+1):              "1 MB",
	} {
		folders := FoldersIn(t.TempDir())
		put(t, folders.SettingsFile(), []byte(text))
		got, err := LoadSettings(folders)
		if err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), folders.SettingsFile()) {
			t.Errorf("%.40q: error %v, want the path and %q", text, err, cause)
		}
		if !reflect.DeepEqual(got, DefaultSettings()) {
			t.Errorf("%.40q: got %+v, want the defaults", text, got)
		}
		if got.Save(folders) == nil || string(content(t, folders.SettingsFile())) != text {
			t.Errorf("%.40q was overwritten", text)
		}
	}
}

func TestALaterReleasesKeysSurviveThisOne(t *testing.T) {
	folders := FoldersIn(t.TempDir())
	put(t, folders.SettingsFile(), []byte("Name = 'Bao'\nsound = {music = 5, voices = 30}\n[hats]\nworn = ['fez']\n"))
	want := DefaultSettings()
	want.Name, want.Sound.Music, want.UnknownKey = "Bao", 5, "hats.worn"
	wantSettings(t, folders, want)

	want.Name, want.Sound.Music = "Mei", 10
	save(t, folders, &want)
	wantSettings(t, folders, want)
	var later struct {
		Sound struct{ Voices int }
		Hats  struct{ Worn []string }
	}
	if err := toml.Unmarshal(content(t, folders.SettingsFile()), &later); err != nil || later.Sound.Voices != 30 || len(later.Hats.Worn) != 1 {
		t.Errorf("the later release reads %+v, %v", later, err)
	}
}

func TestSavingKeepsASymbolicLink(t *testing.T) {
	folders, dotfiles := FoldersIn(t.TempDir()), FoldersIn(t.TempDir())
	put(t, dotfiles.SettingsFile(), nil)
	if err := os.Symlink(dotfiles.SettingsFile(), folders.SettingsFile()); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	save(t, folders, new(sampleSettings()))
	wantSettings(t, dotfiles, sampleSettings())
}

func TestRememberKeepsTheNewestOnce(t *testing.T) {
	var network Network
	for _, address := range strings.Fields("a b c d e f c") {
		network.Remember(address)
	}
	if got := strings.Join(network.Recent, " "); got != "c f e d b" {
		t.Errorf("recent = %s", got)
	}
}
