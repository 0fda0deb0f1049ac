package label

import "testing"

func TestClean(t *testing.T) {
	for text, want := range map[string]string{
		"Mei":                 "Mei",
		"  two \t\r\n words ": "two words",
		"\x1b[2Jred\a":        "[2Jred",
		"\u202eevil\u009b":    "evil",
		"علی\u200cرضا \u200c\u200dH\u200dH": "علی\u200cرضا HH",
		"bad\xffbyte": "badbyte",
		"熊猫熊猫熊猫熊猫熊猫熊猫熊猫熊猫熊猫":       "熊猫熊猫熊猫熊猫熊猫熊猫熊猫熊猫",
		"fifteen letters and more": "fifteen letters",
		"\x00\n":                   "",
	} {
		if got := Clean(text, 16); got != want {
			t.Errorf("Clean(%q) = %q, want %q", text, got, want)
		}
	}
}
