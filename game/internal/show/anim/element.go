package anim

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
)

// The limits of a file.
const (
	maxFileBytes = 1 << 20
	maxDepth     = 4
	maxNumber    = 10000
)

// element is an XML element that is being made sense of. Its methods note the
// file's first fault and carry on, so their callers check once, at the end.
type element struct {
	name     string
	unread   []xml.Attr
	children []*element
	line     int
	file     *file
}

type file struct {
	name  string
	fault error
}

// parseXML returns a file's one top element, which must have the given name.
func parseXML(fileName string, data []byte, rootName string) (*element, error) {
	if len(data) > maxFileBytes {
		return nil, fmt.Errorf("%s: the file is larger than %d bytes", fileName, maxFileBytes)
	}
	document := &element{file: &file{name: fileName}}
	open := []*element{document}
	decoder := xml.NewDecoder(bytes.NewReader(data))
	for {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", fileName, err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			if len(open) > maxDepth {
				return nil, fmt.Errorf("%s:%d: elements are nested more than %d deep", fileName, line, maxDepth)
			}
			parent, child := open[len(open)-1], &element{name: token.Name.Local, unread: token.Attr, line: line, file: document.file}
			parent.children = append(parent.children, child)
			open = append(open, child)
		case xml.EndElement:
			open = open[:len(open)-1]
		}
	}
	if len(document.children) != 1 || document.children[0].name != rootName {
		return nil, fmt.Errorf("%s: the file must hold one <%s> element", fileName, rootName)
	}
	return document.children[0], nil
}

func (e *element) fail(format string, args ...any) {
	if e.file.fault == nil {
		e.file.fault = fmt.Errorf("%s:%d: <%s>: %s", e.file.name, e.line, e.name, fmt.Sprintf(format, args...))
	}
}

// text takes an attribute, or returns the fallback.
func (e *element) text(name, fallback string) string {
	i := slices.IndexFunc(e.unread, func(a xml.Attr) bool { return a.Name.Local == name })
	if i < 0 {
		return fallback
	}
	value := e.unread[i].Value
	e.unread = slices.Delete(e.unread, i, i+1)
	return value
}

func (e *element) required(name string) string {
	value := e.text(name, "")
	if strings.TrimSpace(value) == "" {
		e.fail("it needs the attribute %s", name)
	}
	return value
}

func (e *element) number(name string, fallback float64) float64 {
	if text := e.text(name, ""); text != "" {
		return e.parseNumber(name, text)
	}
	return fallback
}

func (e *element) parseNumber(name, text string) float64 {
	value, err := strconv.ParseFloat(text, 64)
	if err != nil || !(math.Abs(value) <= maxNumber) {
		e.fail("%s has %q, which is not a number from -%d to %d", name, text, maxNumber, maxNumber)
		return 0
	}
	return value
}

// choice takes an attribute that must be one of some words, and returns its place among them.
// The first is the default.
func (e *element) choice(name string, words ...string) int {
	word := e.text(name, words[0])
	if !slices.Contains(words, word) {
		e.fail("%s is %q; it must be one of %s", name, word, strings.Join(words, ", "))
		return 0
	}
	return slices.Index(words, word)
}

// childrenNamed returns the children, which must each have one of the names.
func (e *element) childrenNamed(names ...string) []*element {
	for _, child := range e.children {
		if !slices.Contains(names, child.name) {
			child.fail("it doesn't belong in <%s>, which holds only %s", e.name, strings.Join(names, ", "))
			return nil
		}
	}
	return e.children
}

// finish returns the file's first fault. An attribute that nobody took is one, since it is likely a typo.
func (e *element) finish() error {
	if len(e.unread) > 0 {
		e.fail("the attribute %s is unknown or repeated", e.unread[0].Name.Local)
	}
	for _, child := range e.children {
		if child.finish() != nil {
			break
		}
	}
	return e.file.fault
}
