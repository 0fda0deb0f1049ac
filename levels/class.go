package levels

import (
	"slices"
	"strings"
)

// The limits of parts.
const (
	maxParts       = 120
	maxWires       = 8 // from one part
	maxWaves       = 20
	maxCount       = 20 // of the foes of one part
	ticksPerSecond = 60
	maxTicks       = 60 * ticksPerSecond
	minLoopTicks   = ticksPerSecond / 2
	maxLoopTicks   = 5 * ticksPerSecond
	usualLiftSpeed = 2 // pixels a tick
	maxLiftSpeed   = 8
	maxPixels      = MaxSide * TileSize
)

type family uint8

const (
	device family = iota
	prize         // a device that only a stage has
	prop
	slime
	boss
)

// wiring is which ends of a wire a class can be.
type wiring uint8

const (
	sends wiring = 1 << iota
	takes
)

type size struct{ width, height int32 }

// class is what a Part can be.
type class struct {
	name        string
	family      family
	least, most size // in pixels; most is zero if it has one size
	wiring      wiring
	symbol      byte   // in Grid
	settings    string // the names of those that it has
}

const (
	propSettings  = "timeless loop"
	slimeSettings = "wave count delay card timeless loop"
	bossSettings  = "wave count delay card"

	slimeSymbol = 's'
	bossSymbol  = 'B'
	stopSymbol  = 'l'
)

// A class's index is its number in the encoding, so a new one goes last.
var classes = [...]class{
	{"plate", device, size{32, 8}, size{320, 8}, sends, '_', "latches"},
	{"lever", device, size{32, 48}, size{}, sends, '/', "timeless latches"},
	{"bell", device, size{48, 48}, size{}, sends, 'A', "seconds latches"},
	{"clock", device, size{64, 64}, size{}, sends, '@', "seconds on delay timeless"},
	{"key", device, size{32, 32}, size{}, sends, 'k', ""},
	{"gate", device, size{32, 32}, size{192, 192}, sends | takes, 'H', "inverted latches either timeless"},
	{"spikes", device, size{32, 16}, size{maxPixels, 16}, takes, '^', "inverted latches either timeless"},
	{"pit", device, size{32, 32}, size{maxPixels, maxPixels}, 0, 'v', ""},
	{"lift", device, size{96, 16}, size{}, sends | takes, 'L', "seconds latches either timeless"},
	{"goal", prize, size{64, 64}, size{}, takes, 'G', "latches either"},
	{"peach", prize, size{32, 32}, size{}, 0, '*', ""},
	crate.asClass(), boulder.asClass(), plank.asClass(), pillar.asClass(),
	slimeClass("hopper"), slimeClass("spiky"), slimeClass("spitter"), slimeClass("big"), slimeClass("golden"),
	slimeClass("shell"), slimeClass("flyer"), slimeClass("leech"), slimeClass("mimic"),
	bossClass("mossback"), bossClass("foreman"), bossClass("angler"), bossClass("timekeeper"),
}

func (r role) asClass() class {
	return class{r.name, prop, size{r.width, r.height}, size{}, 0, r.symbol, propSettings}
}

func slimeClass(name string) class {
	return class{name, slime, size{spawner.width, spawner.height}, size{}, sends, slimeSymbol, slimeSettings}
}

func bossClass(name string) class {
	return class{name, boss, size{128, 128}, size{}, sends, bossSymbol, bossSettings}
}

// classNumber returns -1 for a name that no class has.
func classNumber(name string) int {
	return slices.IndexFunc(classes[:], func(c class) bool { return c.name == name })
}

// classNamed returns a class with no name if there is no such class.
func classNamed(name string) class {
	if number := classNumber(name); number >= 0 {
		return classes[number]
	}
	return class{}
}

func (c class) has(setting string) bool { return slices.Contains(strings.Fields(c.settings), setting) }
func (c class) isFoe() bool             { return c.family == slime || c.family == boss }
func (c class) needsStage() bool        { return c.family == prize || c.isFoe() }

// isBody reports whether it must be clear of the walls.
func (c class) isBody() bool { return c.family == prop || c.isFoe() }
func (c class) room() role   { return role{name: c.name, width: c.least.width, height: c.least.height} }

// classNames lists the classes that are one end of a wire, but for foes.
func classNames(end wiring) string {
	var names []string
	for _, c := range classes {
		if c.wiring&end != 0 && !c.isFoe() {
			names = append(names, c.name)
		}
	}
	return oneOf(names)
}

// oneOf joins two or more words, for a message.
func oneOf(words []string) string {
	return strings.Join(words[:len(words)-1], ", ") + " or " + words[len(words)-1]
}
