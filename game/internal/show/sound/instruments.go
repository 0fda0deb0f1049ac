package sound

// instrument is one rendered note, which is played faster or slower for the others.
type instrument uint8

const (
	flute instrument = iota
	zither
	marimba
	bell
	horn
	viols
	bass

	kick
	snare
	shaker
	woodblock
	taiko
)

// The melody instruments sound A4, the viols A3 and the bass A2.
var instruments = [...][]tone{
	flute: {
		{length: 3, hz: 440, gain: 0.36, attack: 0.035, hold: 0.8, wobbleHz: 5, wobble: 0.005},
		{length: 3, hz: 880, gain: 0.08, attack: 0.05, hold: 0.7, wobbleHz: 5, wobble: 0.005},
		{length: 2, hz: 1320, gain: 0.05, attack: 0.03, hold: 0.5, wobbleHz: 5, wobble: 0.005},
		{wave: breath, length: 0.25, hz: 1760, gain: 0.035, attack: 0.015},
	},
	zither: {
		{length: 1.6, hz: 440, gain: 0.42},
		{length: 1.1, hz: 881, gain: 0.24},
		{length: 0.7, hz: 1323, gain: 0.16},
		{length: 0.4, hz: 1766, gain: 0.09},
		{length: 0.3, hz: 2210, gain: 0.08},
		{length: 0.15, hz: 3100, gain: 0.05},
	},
	marimba: {
		{length: 0.8, hz: 440, gain: 0.6},
		{length: 0.2, hz: 1760, gain: 0.2},
		{length: 0.05, hz: 4150, gain: 0.06},
	},
	bell: {
		{length: 2.2, hz: 440, gain: 0.36},
		{length: 2.2, hz: 442, gain: 0.1},
		{length: 1.4, hz: 880, gain: 0.14},
		{length: 0.7, hz: 1326, gain: 0.07},
		{length: 0.4, hz: 2380, gain: 0.06},
	},
	horn: {
		{wave: brass, length: 2.4, hz: 440, gain: 0.26, attack: 0.015, hold: 0.65, wobbleHz: 5.5, wobble: 0.004},
		{wave: reed, length: 2.4, hz: 220, gain: 0.1, attack: 0.02, hold: 0.65},
	},
	viols: {
		{wave: brass, length: 3.6, hz: 219.4, gain: 0.18, attack: 0.35, hold: 0.85},
		{wave: brass, length: 3.6, hz: 220.6, gain: 0.12, attack: 0.45, hold: 0.85},
	},
	bass: {
		{length: 1.6, hz: 110, gain: 0.5, attack: 0.005, hold: 0.5},
		{wave: brass, length: 0.6, hz: 110, gain: 0.28, attack: 0.005},
		{length: 0.9, hz: 220, gain: 0.14, attack: 0.005},
	},
	kick: {
		{length: 0.22, hz: 120, toHz: 40, gain: 0.8, hold: 0.25},
		{length: 0.03, hz: 420, toHz: 120, gain: 0.3},
	},
	snare: {
		{wave: breath, length: 0.17, hz: 3000, toHz: 1900, gain: 0.42},
		{length: 0.1, hz: 230, toHz: 170, gain: 0.34},
	},
	shaker: {{wave: breath, length: 0.07, hz: 8500, gain: 0.2, attack: 0.006}},
	woodblock: {
		{length: 0.07, hz: 880, gain: 0.4},
		{length: 0.035, hz: 2150, gain: 0.16},
	},
	taiko: {
		{length: 0.5, hz: 110, toHz: 72, gain: 0.6},
		{length: 0.22, hz: 190, toHz: 140, gain: 0.3},
		{wave: breath, length: 0.08, hz: 700, toHz: 300, gain: 0.2},
	},
}
