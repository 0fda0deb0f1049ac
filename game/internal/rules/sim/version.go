package sim

import "fmt"

// Version names the rules as one release played them. A replay is only its
// inputs, so each version must play the same for good.
//
// There is one simulation for all of them. A new behaviour is a new rule whose
// old value turns it off, or a kind of body that old matches never make. Only
// ruletable.go and the encoding look at the version.
type Version int32

// NewestVersion is what a match plays unless it asks for an older one.
const NewestVersion Version = 2

// VersionOf returns the version with a number, if this build plays it.
func VersionOf(number int) (Version, error) {
	if number < 1 || number > int(NewestVersion) {
		return 0, fmt.Errorf("this build has no rules %d; its newest are rules %d", number, NewestVersion)
	}
	return Version(number), nil
}
