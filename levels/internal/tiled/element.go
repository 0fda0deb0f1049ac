package tiled

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var (
	errNotTiled = errors.New("this is not a Tiled map; save it from Tiled as .tmx or .tmj")
	errTooDeep  = fmt.Errorf("elements are nested over %d deep", maxDepth)
)

// element is a part of a document. XML and JSON both become a tree of these,
// tagged as the XML is, so one reader serves both and can always name a line.
type element struct {
	tag      string
	line     int
	attrs    map[string]string
	text     []byte
	children []*element
}

// parseDocument tells XML from JSON by the first character.
func parseDocument(data []byte) (*element, error) {
	data = toUTF8(data)
	switch start := bytes.TrimSpace(data); {
	case len(start) == 0:
		return nil, errors.New("the file is empty; save it again from Tiled")
	case start[0] == '<':
		return parseXML(data)
	case start[0] == '{':
		return parseJSON(data)
	}
	return nil, errNotTiled
}

// toUTF8 undoes what a text editor may have done: a byte order mark, UTF-16,
// or the Windows code page.
func toUTF8(data []byte) []byte {
	var unmarked transform.Transformer = transform.Nop
	if !utf8.Valid(data) {
		unmarked = charmap.Windows1252.NewDecoder()
	}
	// These decoders replace what they can't read, and never fail.
	text, _, _ := transform.Bytes(unicode.BOMOverride(unmarked), data)
	return text
}

// census bounds the size of a tree while it is built.
type census struct{ elements int }

func (c *census) newElement(tag string, line, depth int) (*element, error) {
	c.elements++
	if c.elements > maxElements {
		return nil, fmt.Errorf("the file has over %d elements", maxElements)
	}
	if depth > maxDepth {
		return nil, errTooDeep
	}
	return &element{tag: tag, line: line, attrs: map[string]string{}}, nil
}

func (e *element) set(name, value string) { e.attrs[name] = value[:min(len(value), maxAttrBytes)] }

// all returns the children with a tag.
func (e *element) all(tag string) []*element {
	var found []*element
	for _, child := range e.children {
		if child.tag == tag {
			found = append(found, child)
		}
	}
	return found
}

// childOrSelf steps into a wrapper that XML has and JSON does without.
func (e *element) childOrSelf(tag string) *element {
	if i := slices.IndexFunc(e.children, func(child *element) bool { return child.tag == tag }); i >= 0 {
		return e.children[i]
	}
	return e
}

// labels returns those of some attributes that are set, folded.
func (e *element) labels(names ...string) []string {
	var labels []string
	for _, name := range names {
		if label := fold(e.attrs[name]); label != "" {
			labels = append(labels, label)
		}
	}
	return labels
}

// place says where an element is, in words that find it in Tiled or a text editor.
func (e *element) place() string {
	place := fmt.Sprintf("line %d, %s", e.line, e.tag)
	if id := e.id(); id != 0 && e.tag == "object" {
		place += " " + strconv.Itoa(id)
	}
	if name := e.attrs["name"]; name != "" {
		place += " " + Quote(name)
	}
	return place
}

// fold makes letter case and surrounding spaces not matter.
func fold(word string) string { return strings.ToLower(strings.TrimSpace(word)) }

// Quote makes text from a map short, and safe to print in a message.
func Quote(text string) string { return fmt.Sprintf("%.60q", text) }
