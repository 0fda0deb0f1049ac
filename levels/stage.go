package levels

// Stage is what makes an arena something to win.
type Stage struct {
	Kind     string // "puzzle", "fight" or "boss"
	Level    int32  // its foes are as quick and tough as in this wave of endless play
	Bubble   bool   // a rewind takes what is near, and not what is owned
	Backlash bool   // Rewinding bodies knock others away

	ParTicks  int32  // to clear it within, for the second medal
	Feat      string // for the third: "peach", "rewinds" and so on, as in docs/stages.md
	FeatCount int32

	Motto, Hint string // for people; they don't affect play
}

// BuiltinStage returns a fresh copy of one of the quest's stages.
func BuiltinStage(name string) (*Arena, error) {
	data, err := embedded.ReadFile("stages/" + fold(name) + ".tmx")
	if err != nil {
		return nil, err
	}
	return parse(data, name)
}
