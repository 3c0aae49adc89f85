package chartdoc

import "encoding/json"

// A cursor steps through text that encoding/json has found valid. Unlike that
// package's decoder, it knows the line and the extent of every value.
type cursor struct {
	data []byte
	at   int
	line int
}

// peek passes white space and returns the next byte, or 0 at the end.
func (c *cursor) peek() byte {
	for ; c.at < len(c.data); c.at++ {
		switch b := c.data[c.at]; b {
		case '\n':
			c.line++
		case ' ', '\t', '\r':
		default:
			return b
		}
	}
	return 0
}

// skip passes one value and returns its text.
func (c *cursor) skip() []byte {
	c.peek()
	start := c.at
	for depth := 0; ; {
		b := c.peek()
		c.at++
		switch b {
		case '{', '[':
			depth++
		case '}', ']':
			depth--
		case ',', ':':
		case '"':
			for ; c.data[c.at] != '"'; c.at++ {
				if c.data[c.at] == '\\' {
					c.at++
				}
			}
			c.at++
		default:
			for c.at < len(c.data) && inLiteral(c.data[c.at]) {
				c.at++
			}
		}
		if depth == 0 {
			return c.data[start:c.at]
		}
	}
}

func inLiteral(b byte) bool { return b > ' ' && b != ',' && b != ']' && b != '}' }

// next enters an object or array, or passes the comma after one of its items.
// It reports whether an item follows, and passes the closing bracket if not.
func (c *cursor) next() bool {
	b := c.peek()
	c.at++
	if b == '}' || b == ']' {
		return false
	}
	b = c.peek()
	if b == '}' || b == ']' {
		c.at++
		return false
	}
	return true
}

// key passes an object's key and the colon after it.
func (c *cursor) key() string {
	key := unquote(c.skip())
	c.peek()
	c.at++
	c.peek()
	return key
}

func unquote(quoted []byte) (s string) {
	_ = json.Unmarshal(quoted, &s) // a string in valid JSON cannot fail
	return s
}
