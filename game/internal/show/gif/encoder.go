package gif

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"image"
	"io"
	"slices"
)

// unchanged is the transparent index: it lets the picture before show through.
const unchanged = paletteSize

// encoder writes a looping GIF89a a picture at a time, each as only the pixels
// that changed. Package image/gif can't: it needs all the pictures at once.
type encoder struct {
	out     io.Writer
	unsent  []byte
	palette *palette
	shown   *image.Paletted // what a player shows by now
	next    *image.Paletted
	row     []uint8
	packed  bytes.Buffer
	packer  lzw.Writer
}

func newEncoder(out io.Writer, bounds image.Rectangle, colors *palette) *encoder {
	e := &encoder{
		out: out, palette: colors,
		shown: image.NewPaletted(bounds, nil), next: image.NewPaletted(bounds, nil),
	}
	for i := range e.shown.Pix {
		e.shown.Pix[i] = unchanged
	}
	const fullColorTable = 0xf7
	header := append(withNumbers([]byte("GIF89a"), bounds.Dx(), bounds.Dy()), fullColorTable, 0, 0)
	for _, c := range colors.colors {
		header = append(header, uint8(c[0]), uint8(c[1]), uint8(c[2]))
	}
	header = append(header, 0, 0, 0) // for unchanged
	const loopForever = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	e.unsent = slices.Concat(header, []byte(loopForever))
	return e
}

func withNumbers(data []byte, numbers ...int) []byte {
	for _, n := range numbers {
		data = binary.LittleEndian.AppendUint16(data, uint16(n))
	}
	return data
}

// add writes a picture that is shown for some hundredths of a second.
func (e *encoder) add(picture *image.RGBA, hundredths int) error {
	e.palette.convert(e.next, picture)
	area := e.changedArea()
	if err := e.pack(area); err != nil {
		return err
	}
	e.shown, e.next = e.next, e.shown

	const keepAndSeeThrough = 0x05
	e.put(withNumbers([]byte{0x21, 0xf9, 4, keepAndSeeThrough}, hundredths)...)
	e.put(unchanged, 0)
	e.put(withNumbers([]byte{0x2c}, area.Min.X, area.Min.Y, area.Dx(), area.Dy())...)
	e.put(0, 8) // no colour table of its own; 8 bits a pixel
	for block := range slices.Chunk(e.packed.Bytes(), 255) {
		e.put(uint8(len(block)))
		e.put(block...)
	}
	e.put(0)
	return e.send()
}

func (e *encoder) put(data ...byte) { e.unsent = append(e.unsent, data...) }

func (e *encoder) send() error {
	_, err := e.out.Write(e.unsent)
	e.unsent = e.unsent[:0]
	return err
}

// changedArea returns the rectangle around all that differs from what is shown: a pixel at least.
func (e *encoder) changedArea() image.Rectangle {
	var area image.Rectangle
	for i, index := range e.next.Pix {
		if index != e.shown.Pix[i] {
			x, y := i%e.next.Stride, i/e.next.Stride
			area = area.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	if area.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return area
}

// pack compresses an area of the next picture.
func (e *encoder) pack(area image.Rectangle) error {
	e.packed.Reset()
	e.packer.Reset(&e.packed, lzw.LSB, 8)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		start := e.next.PixOffset(area.Min.X, y)
		e.row = append(e.row[:0], e.next.Pix[start:start+area.Dx()]...)
		for x, index := range e.row {
			if index == e.shown.Pix[start+x] {
				e.row[x] = unchanged
			}
		}
		if _, err := e.packer.Write(e.row); err != nil {
			return err
		}
	}
	return e.packer.Close()
}

func (e *encoder) close() error {
	const trailer = 0x3b
	e.put(trailer)
	return e.send()
}
