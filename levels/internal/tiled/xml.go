package tiled

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"

	"backpaw/net/label"
)

func parseXML(data []byte) (*element, error) {
	decoder := xml.NewDecoder(bytes.NewReader(data))
	// The text is UTF-8 by now, whatever its declaration says.
	decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
	root, err := buildXMLTree(decoder)
	if err != nil {
		cause := err.Error()
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			cause = syntax.Msg
		}
		line, column := decoder.InputPos()
		return nil, brokenDocument("XML", line, column, cause)
	}
	return root, nil
}

func brokenDocument(format string, line, column int, cause string) error {
	if strings.Contains(cause, "EOF") || strings.Contains(cause, "end of JSON") {
		cause = "the file ends too soon"
	}
	return fmt.Errorf("line %d, column %d: broken %s: %s; mend it there, or save it again from Tiled",
		line, column, format, label.Clean(cause, 120)) // it may quote the file
}

func buildXMLTree(decoder *xml.Decoder) (*element, error) {
	var count census
	var open []*element
	for {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		if err != nil {
			return nil, err
		}
		switch token := token.(type) {
		case xml.StartElement:
			if len(open) > 0 && open[len(open)-1].absorbTile(token) {
				open = append(open, &element{})
				continue
			}
			e, err := count.newElement(token.Name.Local, line, len(open))
			if err != nil {
				return nil, err
			}
			for _, attr := range token.Attr {
				e.set(attr.Name.Local, attr.Value)
			}
			if len(open) > 0 {
				parent := open[len(open)-1]
				parent.children = append(parent.children, e)
			}
			open = append(open, e)
		case xml.CharData:
			if len(open) > 0 {
				e := open[len(open)-1]
				e.text = append(e.text, token...)
			}
		case xml.EndElement:
			if len(open) == 1 {
				return open[0], nil
			}
			open = open[:len(open)-1]
		}
	}
}

// absorbTile rewrites the oldest layer encoding, an element for each cell, as
// CSV. It reports whether start was such a cell.
func (e *element) absorbTile(start xml.StartElement) bool {
	if start.Name.Local != "tile" || (e.tag != "data" && e.tag != "chunk") {
		return false
	}
	var gid string
	for _, attr := range start.Attr {
		if attr.Name.Local == "gid" {
			gid = attr.Value
		}
	}
	e.text = append(append(e.text, cmp.Or(gid, "0")...), ',')
	return true
}
