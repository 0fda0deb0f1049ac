package levels

import (
	"fmt"
	"math"
	"unicode/utf8"

	"backpaw/net/label"
	"backpaw/net/wire"
)

const (
	shapeFields = 6
	partFields  = 1 + shapeFields + 1 + len(numberSettings) + 1 // class, shape, flags, numbers, targets
	stageFields = 9
	maxWordSize = 16 // bytes of a stage's kind or feat
)

func (p *Part) shape() [shapeFields]*int32 {
	return [...]*int32{&p.At.X, &p.At.Y, &p.Width, &p.Height, &p.To.X, &p.To.Y}
}

// numbers returns all of a part between its class and its targets, as encoded.
func (p *Part) numbers() []int32 {
	numbers := make([]int32, 0, partFields)
	for _, field := range p.shape() {
		numbers = append(numbers, *field)
	}
	numbers = append(numbers, p.flags())
	for _, s := range numberSettings {
		numbers = append(numbers, *s.in(p))
	}
	return numbers
}

func encodeParts(e *wire.Encoder, parts []Part) {
	e.Array(len(parts))
	for _, p := range parts {
		e.Array(partFields)
		e.Int(int64(classNumber(p.Class)))
		for _, number := range p.numbers() {
			e.Int(int64(number))
		}
		e.Array(len(p.Targets))
		for _, target := range p.Targets {
			e.Int(int64(target))
		}
	}
}

func decodeParts(d *wire.Decoder) (parts []Part) {
	for range d.Array(1, maxParts) {
		d.Array(partFields, partFields)
		number := int(d.Int(0, math.MaxUint8))
		if number >= len(classes) {
			d.Fail(fmt.Errorf("it has a class of part, number %d, that this Backpaw doesn't know; upgrade to play it", number))
			return nil
		}
		p := Part{Class: classes[number].name}
		for _, field := range p.shape() {
			*field = int32(d.Int(0, maxPixels))
		}
		flags := d.Int(0, 1<<len(flagSettings)-1)
		for i, s := range flagSettings {
			*s.in(&p) = flags>>i&1 != 0
		}
		for _, s := range numberSettings {
			*s.in(&p) = int32(d.Int(0, maxTicks))
		}
		for range d.Array(0, maxWires) {
			p.Targets = append(p.Targets, int32(d.Int(0, maxParts-1)))
		}
		parts = append(parts, p)
	}
	return parts
}

func encodeStage(e *wire.Encoder, s *Stage) {
	e.Array(stageFields)
	e.Text(s.Kind)
	e.Int(int64(s.Level))
	e.Bool(s.Bubble)
	e.Bool(s.Backlash)
	e.Int(int64(s.ParTicks))
	e.Text(s.Feat)
	e.Int(int64(s.FeatCount))
	e.Text(label.Clean(s.Motto, maxMottoRunes))
	e.Text(label.Clean(s.Hint, maxHintRunes))
}

func decodeStage(d *wire.Decoder) *Stage {
	d.Array(stageFields, stageFields)
	return &Stage{
		Kind:      d.Text(maxWordSize),
		Level:     int32(d.Int(1, maxLevel)),
		Bubble:    d.Bool(),
		Backlash:  d.Bool(),
		ParTicks:  int32(d.Int(1, maxParTicks)),
		Feat:      d.Text(maxWordSize),
		FeatCount: int32(d.Int(0, maxFeatCount)),
		Motto:     label.Clean(d.Text(maxMottoRunes*utf8.UTFMax), maxMottoRunes),
		Hint:      label.Clean(d.Text(maxHintRunes*utf8.UTFMax), maxHintRunes),
	}
}
