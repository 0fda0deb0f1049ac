package store

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// table is TOML of any shape. It carries from the old file to the new both the
// keys that a later release wrote, and the values that another copy of the game changed.
type table map[string]any

func tableOf(doc document) (all table, err error) {
	text, err := toml.Marshal(doc)
	if err == nil {
		err = toml.Unmarshal(text, &all)
	}
	return all, err
}

func (t table) into(doc document) error {
	text, err := toml.Marshal(t)
	if err != nil {
		return err
	}
	return toml.Unmarshal(text, doc)
}

// unknownPart returns what is in text, and not in the doc that was decoded from it.
func unknownPart(text []byte, doc document) (table, error) {
	var all table
	if err := toml.Unmarshal(text, &all); err != nil {
		return nil, locate(err)
	}
	known, err := tableOf(doc)
	return all.without(known), err
}

func encode(doc document, unknown table) ([]byte, error) {
	if len(unknown) == 0 {
		return toml.Marshal(doc) // in the fields' order, which a table loses
	}
	all, err := tableOf(doc)
	if err != nil {
		return nil, err
	}
	all.add(unknown)
	return toml.Marshal(all)
}

// without returns the part of t that known has no key for. As for the decoder,
// a key's letter case doesn't matter.
func (t table) without(known table) table {
	rest := table{}
	for key, value := range t {
		counterpart, isKnown := known[key]
		if !isKnown {
			counterpart, isKnown = known[strings.ToLower(key)]
		}
		if inner, isTable := value.(map[string]any); isTable {
			knownInner, _ := counterpart.(map[string]any)
			if innerRest := table(inner).without(knownInner); len(innerRest) > 0 {
				rest[key] = innerRest
			}
		} else if !isKnown {
			rest[key] = value
		}
	}
	return rest
}

// add puts back what without returned.
func (t table) add(rest table) {
	for key, value := range rest {
		innerRest, isTable := value.(table)
		if inner, exists := t[key].(map[string]any); isTable && exists {
			table(inner).add(innerRest)
		} else {
			t[key] = value
		}
	}
}

// change makes in t the changes that lead from before to after.
func (t table) change(before, after table) {
	for key := range before {
		if _, kept := after[key]; !kept {
			t.changeKey(key, before[key], nil)
		}
	}
	for key, value := range after {
		t.changeKey(key, before[key], value)
	}
}

func (t table) changeKey(key string, before, after any) {
	innerBefore, wasTable := before.(map[string]any)
	innerAfter, isTable := after.(map[string]any)
	switch inner, exists := t[key].(map[string]any); {
	case reflect.DeepEqual(before, after):
	case exists && (wasTable || isTable):
		if table(inner).change(innerBefore, innerAfter); len(inner) == 0 {
			delete(t, key)
		}
	case after == nil:
		delete(t, key)
	default:
		t[key] = after
	}
}

// firstKey returns the dotted name of one of the values that without returned,
// or "" if there are none.
func (t table) firstKey() string {
	if len(t) == 0 {
		return ""
	}
	key := slices.Min(slices.Collect(maps.Keys(t)))
	if inner, isTable := t[key].(table); isTable {
		return key + "." + inner.firstKey()
	}
	return key
}
