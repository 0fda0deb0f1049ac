package levels

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"backpaw/levels/internal/tiled"
)

// Default is the name of the arena to play when none is chosen.
const Default = "grove"

const (
	tutorial = "tutorial"

	maxListedMaps    = 200
	maxFolderEntries = 10_000 // that List looks at
)

//go:embed arenas stages/*.tmx
var embedded embed.FS

// Names returns the names of the built-in arenas of format 1, which all rules
// can play, in menu order. The tutorial's is not among them.
func Names() []string {
	return []string{Default, "tower", "quarry", "temple", "cavern", "horde"}
}

// AllNames returns [Names], and then the built-in arenas that need rules 2.
func AllNames() []string {
	return append(Names(), "ruins", "summit", "glade", "crusher", "chasm", "belfry")
}

// Builtin returns a fresh copy of one of [AllNames], or of "tutorial".
func Builtin(name string) (*Arena, error) {
	if !isBuiltin(name) {
		return nil, unknownArena(name, nil)
	}
	return parseEmbedded("arenas", name)
}

func parseEmbedded(folder, name string) (*Arena, error) {
	name = fold(name)
	data, err := embedded.ReadFile(folder + "/" + name + ".tmx")
	if err != nil {
		return nil, err
	}
	return parse(data, name)
}

// Load reads a Tiled map, in XML or JSON. A map that can be read but not
// played is no error here: [Arena.Validate] tells.
func Load(path string) (*Arena, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, inFile(path, err)
	}
	source, err := tiled.Read(absolute)
	if err != nil {
		return nil, inFile(path, err)
	}
	arena, err := build(source, stem(path))
	if err != nil {
		return nil, inFile(path, err)
	}
	arena.path = path
	return arena, nil
}

// Open returns the first that nameOrPath can mean: a built-in arena, a file,
// a map in userDir, with or without its extension, a built-in stage, or an arena's own name.
// A player's map may be older than a built-in arena of format 2, so it comes before that.
func Open(nameOrPath, userDir string) (*Arena, error) {
	if name := fold(nameOrPath); name == tutorial || slices.Contains(Names(), name) {
		return Builtin(nameOrPath)
	}
	info, err := os.Stat(nameOrPath)
	if err == nil && !info.IsDir() {
		return Load(nameOrPath)
	}
	userMaps := List(userDir)
	for _, path := range userMaps {
		if name := fold(nameOrPath); name == fold(stem(path)) || name == fold(filepath.Base(path)) {
			return Load(path)
		}
	}
	if isBuiltin(nameOrPath) {
		return Builtin(nameOrPath)
	}
	if slices.Contains(stageNames(), fold(nameOrPath)) {
		return BuiltinStage(nameOrPath)
	}
	if isBareName := stem(nameOrPath) == nameOrPath; (isBareName || nameOrPath == "") && errors.Is(err, fs.ErrNotExist) {
		return openByOwnName(nameOrPath, userMaps)
	}
	return Load(nameOrPath)
}

// openByOwnName finds an arena by the name that the menus show.
func openByOwnName(name string, userMaps []string) (*Arena, error) {
	for _, key := range slices.Concat(AllNames(), userMaps) {
		open := Load
		if isBuiltin(key) {
			open = Builtin
		}
		if arena, err := open(key); err == nil && name != "" && fold(arena.Name) == fold(name) {
			return arena, nil
		}
	}
	return nil, unknownArena(name, userMaps)
}

// List returns the paths of up to 200 maps in a folder, sorted by name. It goes
// by their extensions and opens none. A folder that can't be read has no maps.
func List(userDir string) []string {
	if info, err := os.Stat(userDir); err != nil || !info.IsDir() {
		return nil
	}
	folder, err := os.Open(userDir)
	if err != nil {
		return nil
	}
	defer folder.Close()
	entries, _ := folder.ReadDir(maxFolderEntries) // what came before an error still counts

	var paths []string
	for _, entry := range entries {
		name := entry.Name()
		isMap := slices.Contains([]string{".tmx", ".tmj", ".json", ".xml"}, fold(filepath.Ext(name)))
		if isMap && !entry.IsDir() && !strings.HasPrefix(name, ".") {
			paths = append(paths, filepath.Join(userDir, name))
		}
	}
	slices.SortFunc(paths, func(a, b string) int { return strings.Compare(fold(a)+a, fold(b)+b) })
	return paths[:min(len(paths), maxListedMaps)]
}

func parse(data []byte, name string) (*Arena, error) {
	source, err := tiled.Parse(data)
	if err != nil {
		return nil, err
	}
	return build(source, name)
}

func isBuiltin(name string) bool {
	return fold(name) == tutorial || slices.Contains(AllNames(), fold(name))
}

func unknownArena(name string, userMaps []string) error {
	known := AllNames()
	for _, path := range userMaps {
		known = append(known, cleanLabel(stem(path)))
	}
	return fmt.Errorf("no arena is called %s; choose one of %s, or give the path of a Tiled map", tiled.Quote(name), strings.Join(known, ", "))
}

// inFile names the file that an error is about, quoted if it would not print as itself.
func inFile(path string, err error) error {
	if strings.ContainsFunc(path, isUnprintable) {
		return fmt.Errorf("%q: %w", path, err)
	}
	return fmt.Errorf("%s: %w", path, err)
}

// stem returns a file's name without its folder and extension.
func stem(path string) string {
	return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
}

func fold(name string) string { return strings.ToLower(strings.TrimSpace(name)) }

func isUnprintable(c rune) bool { return !unicode.IsGraphic(c) }
