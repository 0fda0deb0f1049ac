package tiled

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
)

// xmlTags gives the XML tag for the members of a JSON list, and for a JSON
// layer's type.
var xmlTags = map[string]string{
	"layers": "layer", "objects": "object", "chunks": "chunk",
	"tilesets": "tileset", "tiles": "tile", "properties": "property",
	"polygon": "corner", "polyline": "corner", // XML has these in one attribute
	"tilelayer": "layer", "objectgroup": "objectgroup", "group": "group", "imagelayer": "imagelayer",
}

// jsonTree builds elements from JSON: a plain member becomes an attribute,
// an object a child, and a layer's data its text.
type jsonTree struct {
	census
	decoder *json.Decoder
	data    []byte
	counted int // the offset up to which lines are counted
	line    int
}

func parseJSON(data []byte) (*element, error) {
	tree := jsonTree{decoder: json.NewDecoder(bytes.NewReader(data)), data: data, line: 1}
	tree.decoder.UseNumber()

	var holder element
	var offset int64
	// Syntax is checked first, since a stream of tokens can't say where in a value it broke.
	err := json.Unmarshal(data, new(struct{}))
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = syntax.Offset
	} else {
		err = tree.readValue(&holder, "", 0)
		offset = tree.decoder.InputOffset()
	}
	if err != nil {
		before := data[:offset]
		line := 1 + bytes.Count(before, []byte("\n"))
		return nil, brokenDocument("JSON", line, len(before)-1-bytes.LastIndexByte(before, '\n'), err.Error())
	}

	root := holder.children[0]
	root.tag = root.attrs["type"]
	if root.tag == "" && root.attrs["orientation"] != "" {
		root.tag = "map" // from before Tiled 1.0, or from another tool
	}
	return root, nil
}

// readValue reads the value of one of parent's members.
func (t *jsonTree) readValue(parent *element, key string, depth int) error {
	if depth > maxDepth {
		return errTooDeep
	}
	token, err := t.decoder.Token()
	switch {
	case err != nil:
		return err
	case token == json.Delim('{'):
		return t.readObject(parent, key, depth)
	case token == json.Delim('['):
		for t.decoder.More() {
			if err := t.readValue(parent, xmlTags[key], depth+1); err != nil {
				return err
			}
		}
		_, err = t.decoder.Token()
	case token != nil:
		parent.set(key, fmt.Sprint(token))
	}
	return err
}

func (t *jsonTree) readObject(parent *element, tag string, depth int) error {
	e, err := t.newElement(tag, t.currentLine(), depth)
	if err != nil {
		return err
	}
	for t.decoder.More() {
		token, err := t.decoder.Token()
		if err != nil {
			return err
		}
		if key, _ := token.(string); key == "data" {
			err = t.readData(e)
		} else {
			err = t.readValue(e, key, depth+1)
		}
		if err != nil {
			return err
		}
	}
	if kind, ok := xmlTags[e.attrs["type"]]; ok && tag == "layer" {
		e.tag = kind
	}
	parent.children = append(parent.children, e)
	_, err = t.decoder.Token()
	return err
}

// readData keeps a layer's cells as text: base64, or a list, which is CSV
// once its brackets are off.
func (t *jsonTree) readData(e *element) error {
	var raw json.RawMessage
	if err := t.decoder.Decode(&raw); err != nil {
		return err
	}
	var text string
	if json.Unmarshal(raw, &text) == nil {
		e.text = []byte(text)
	} else {
		e.text = bytes.Trim(raw, "[]")
	}
	return nil
}

func (t *jsonTree) currentLine() int {
	offset := int(t.decoder.InputOffset())
	t.line += bytes.Count(t.data[t.counted:offset], []byte("\n"))
	t.counted = offset
	return t.line
}
