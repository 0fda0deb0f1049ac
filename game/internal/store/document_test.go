package store

import (
	"testing"
)

func FuzzDecode(f *testing.F) {
	f.Add(content(f, "testdata/v1/settings.toml"))
	f.Add(content(f, "testdata/v1/scores.toml"))
	f.Add([]byte(laterProgress))
	f.Fuzz(func(t *testing.T, text []byte) {
		settings := DefaultSettings()
		settings.Input.forgetDash()
		for _, doc := range []document{&settings, &scoresFile{Version: formatVersion}, &notesFile{Version: formatVersion}, &Progress{Version: formatVersion}} {
			if decode(text, doc) != nil {
				continue
			}
			settings.Input.giveDash()
			unknown, err := unknownPart(text, doc)
			if err != nil {
				continue
			}
			saved, err := encode(doc, unknown)
			if err == nil {
				err = decode(saved, doc)
			}
			if err != nil {
				t.Fatal("what was read can't be saved and read again:", err)
			}
		}
	})
}
