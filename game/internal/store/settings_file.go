package store

import (
	"cmp"
	"reflect"
	"slices"
)

// LoadSettings reads the player's settings. With an error, which is for the player to
// see, it returns the defaults.
func LoadSettings(folders Folders) (Settings, error) {
	settings, unknown, err := readSettings(folders.SettingsFile())
	if err != nil {
		return DefaultSettings(), err
	}
	settings.UnknownKey = unknown.firstKey()
	return settings, settings.markSaved()
}

func readSettings(path string) (settings Settings, unknown table, err error) {
	settings = DefaultSettings()
	settings.Input.forgetDash()
	unknown, err = read(path, &settings)
	settings.DashDisplaced = settings.Input.giveDash()
	return settings, unknown, err
}

// Save puts into the file what has changed since the settings were loaded or
// last saved, unless the file can't be read. All else in it stays, also what
// another copy of the game has changed meanwhile.
func (s *Settings) Save(folders Folders) error {
	path := folders.SettingsFile()
	return locked(path, func() error {
		stored, unknown, err := readSettings(path)
		if err != nil {
			return err
		}
		// DashDisplaced alone makes the two differ, so its keys are saved, and told of only once.
		merged, err := s.changesOver(&stored)
		if err == nil && (!reflect.DeepEqual(merged, &stored) || !Exists(path)) { // writing drops comments
			err = write(path, merged, unknown)
		}
		if err != nil {
			return err
		}
		return s.markSaved()
	})
}

// changesOver returns stored with this copy's changes.
func (s *Settings) changesOver(stored *Settings) (*Settings, error) {
	saved := cmp.Or(s.saved, new(DefaultSettings()))
	before, errBefore := tableOf(saved)
	after, errAfter := tableOf(s)
	all, errAll := tableOf(stored)
	if err := cmp.Or(errBefore, errAfter, errAll); err != nil {
		return nil, err
	}
	all.change(before, after)
	merged := new(Settings)
	err := all.into(merged)

	// Both copies may have joined a game, so this list is added to and not replaced.
	merged.Network.Recent = stored.Network.Recent
	for _, address := range slices.Backward(rememberedSince(saved.Network.Recent, s.Network.Recent)) {
		merged.Network.Remember(address)
	}
	return merged, err
}

// rememberedSince returns the fewest addresses at the head of after that make it of before.
func rememberedSince(before, after []string) []string {
	for count := range after {
		again := Network{Recent: before}
		for _, address := range slices.Backward(after[:count]) {
			again.Remember(address)
		}
		if slices.Equal(again.Recent, after) {
			return after[:count]
		}
	}
	return after
}

func (s *Settings) markSaved() error {
	all, err := tableOf(s)
	if err != nil {
		return err
	}
	s.saved = new(Settings)
	return all.into(s.saved) // a copy that shares no list with s
}
