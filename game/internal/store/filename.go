package store

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

const forbiddenInNames = `/\:*?"<>|`

var deviceName = regexp.MustCompile(`(?i)^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)`)

// checkFileName holds a name to the rules of every system, since files get sent to friends.
func checkFileName(name string) error {
	switch {
	case strings.ContainsAny(name, forbiddenInNames):
		return fmt.Errorf("a file's name can't have any of %s", strings.Join(strings.Split(forbiddenInNames, ""), " "))
	case strings.HasPrefix(name, "."):
		return errors.New("a name that starts with a dot would hide the file; start with a letter")
	case deviceName.MatchString(name):
		return errors.New("that name is a device's on Windows; choose another")
	}
	return nil
}
