package script

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/store"
	"backpaw/net/label"
	"backpaw/rewind"
)

// The limits of a script. The lines of a 24-hour match fit, with all their keys.
const (
	maxLineBytes = 64 << 10
	maxFileBytes = 1 << 30
)

const example = `{"tick":1,"inputs":[2,null]}`

// Read loads the script at path, for a match with so many seats.
func Read(path string, seats int) (*Script, error) {
	file, err := store.Open(path)
	if err != nil {
		return nil, fmt.Errorf("can't open the script %s: %w", path, err)
	}
	defer file.Close()
	s, err := Decode(file, seats)
	if err != nil {
		if strings.EqualFold(filepath.Ext(path), ".paw") {
			err = errors.New("it is a replay; `backpaw replay FILE --inputs` prints its script")
		}
		return nil, fmt.Errorf("the script %s: %w", path, err)
	}
	return s, nil
}

// Decode is [Read] for a file that is already open. An error names the line.
func Decode(src io.Reader, seats int) (*Script, error) {
	limited := &io.LimitedReader{R: src, N: maxFileBytes + 1}
	lines := bufio.NewScanner(transform.NewReader(limited, unicode.BOMOverride(transform.Nop)))
	lines.Buffer(nil, maxLineBytes)
	s, number, last := new(Script), 1, rewind.Tick(0)
	for ; lines.Scan() && limited.N > 0; number++ {
		text := bytes.TrimSpace(lines.Bytes())
		if len(text) == 0 {
			continue
		}
		line, err := parseLine(text, seats)
		if err == nil && line.tick <= last {
			err = fmt.Errorf("tick %d doesn't come after tick %d; put the lines in order, one for a tick", line.tick, last)
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
		s.add(line)
		last = line.tick
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return nil, fmt.Errorf("line %d: it is over 64 kB; write one object a line, like %s", number, example)
	case err != nil:
		return nil, err
	case limited.N == 0:
		return nil, fmt.Errorf("line %d: the file is over 1 GB; leave out the lines that change nothing", number)
	case last == 0:
		return nil, fmt.Errorf("it is empty; write a line for each change of buttons, like %s", example)
	}
	return s, nil
}

func parseLine(text []byte, seats int) (line change, err error) {
	var keys struct{ Tick, Inputs json.RawMessage }
	if err := json.Unmarshal(text, &keys); err != nil {
		cause := "it is no JSON object"
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			cause = fmt.Sprintf("broken JSON at byte %d: %v", syntax.Offset, syntax)
		}
		return line, fmt.Errorf("%s; write one whole object a line, like %s", cause, example)
	}
	tick, ok := wholeNumber(keys.Tick, 1, int(setup.MaxTicks))
	if !ok {
		return line, fmt.Errorf(`"tick" is %s, but must be a whole number from 1 to %d (24 hours)`, shown(keys.Tick), setup.MaxTicks)
	}
	line.tick = rewind.Tick(tick)

	var inputs []json.RawMessage
	if json.Unmarshal(keys.Inputs, &inputs) != nil || len(inputs) == 0 || len(inputs) > sim.MaxSeats {
		return line, fmt.Errorf(`"inputs" is %s, but must list a number or null for each panda, such as [34,null]; there are at most %d`, shown(keys.Inputs), sim.MaxSeats)
	}
	for seat, input := range inputs {
		if string(input) == "null" {
			continue
		}
		if seat >= seats {
			return line, fmt.Errorf(`"inputs" is %s, but the match has %d seats; add --players %d`, shown(keys.Inputs), seats, len(inputs))
		}
		buttons, ok := wholeNumber(input, 0, int(sim.AllButtons))
		if !ok {
			return line, fmt.Errorf("%s's input is %s, but must be null or a sum of buttons: %s", sim.Seat(seat).Name(), shown(input), buttonValues())
		}
		line.seats[seat] = order{scripted: true, buttons: sim.Buttons(buttons)}
	}
	return line, nil
}

// wholeNumber also takes 2.0, as data tools write it.
func wholeNumber(value json.RawMessage, least, most int) (int, bool) {
	number, err := strconv.ParseFloat(string(value), 64)
	if err != nil || number != math.Trunc(number) || number < float64(least) || number > float64(most) {
		return 0, false
	}
	return int(number), true
}

func shown(value json.RawMessage) string { return cmp.Or(label.Clean(string(value), 40), "missing") }

func buttonValues() string {
	var values []string
	for bit, name := range sim.AllButtons.Names() {
		values = append(values, fmt.Sprint(name, " ", 1<<bit))
	}
	return strings.Join(values, ", ")
}
