package wire_test

import (
	"errors"
	"fmt"

	"backpaw/net/wire"
)

// A message is an array, whose fields are read in the order they were written.
func Example() {
	var e wire.Encoder
	e.Array(3)
	e.Text("Ping")
	e.Uint(300)
	e.Bool(true)
	fmt.Printf("% x\n", e.Data())

	// Every read states its limit. The first error sticks, so one check will do.
	d := wire.NewDecoder(e.Data())
	d.Array(3, 3)
	name, score, ready := d.Text(16), d.Uint(999), d.Bool()
	if err := d.Finish(); err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(name, score, ready)
	// Output:
	// 93 a4 50 69 6e 67 cd 01 2c c3
	// Ping 300 true
}

// Hostile bytes give an error: never a panic, or an allocation of the size that they claim.
func ExampleDecoder_hostile() {
	for _, data := range []string{
		"\x92\xdb\x40\x00\x00\x00", // a name said to be 1 GiB long
		"\x92\xa4Pi",               // a name cut short
		"\x92\xa1\xff\x07",         // a name that isn't text
		"\x92\xa4Ping\xff",         // a score of -1
		"\x92\xa4Ping\xc0",         // nil for a score
		"\x92\xa4Ping\x07\x00\x00", // more than the message
	} {
		d := wire.NewDecoder([]byte(data))
		d.Array(2, 2)
		d.Text(16)
		d.Uint(999)
		if err := d.Finish(); errors.Is(err, wire.ErrMalformed) {
			fmt.Println(err)
		}
	}
	// Output:
	// malformed data: a length of 1073741824 is outside 0 to 16
	// malformed data: a length of 4 runs past the end
	// malformed data: text is not UTF-8
	// malformed data: a number is outside 0 to 999
	// malformed data: unexpected nil
	// malformed data: 2 bytes left over
}
