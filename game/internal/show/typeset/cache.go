package typeset

// cacheSize is several screens' worth of text.
const cacheSize = 1024

type request struct {
	text  string
	width float64
}

// cache keeps what was asked for lately, in two generations.
type cache[V any] struct{ young, old map[request]V }

func (c *cache[V]) get(key request, work func(request) V) V {
	value, known := c.young[key]
	if known {
		return value
	}
	if value, known = c.old[key]; !known {
		value = work(key)
	}
	if c.young == nil || len(c.young) == cacheSize {
		c.old, c.young = c.young, map[request]V{}
	}
	c.young[key] = value
	return value
}
