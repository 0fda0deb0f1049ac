package newmatch

// The extensions of Tiled's maps, and of the tilesets and templates that those link to.
var (
	MapExtensions    = []string{".tmx", ".tmj", ".json", ".xml"}
	LinkedExtensions = []string{".tsx", ".tsj", ".tx", ".tj"}
)
