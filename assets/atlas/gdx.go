package atlas

import (
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"
)

// gdxBlock is a line with a name, and the "key: value" lines under it. It is a
// page if it starts the file or follows a blank line, and otherwise a region.
type gdxBlock struct {
	name   string
	line   int
	isPage bool

	corner, size, offset, canvas image.Point
	hasCorner, hasSize           bool
	turns                        int
	number                       string
	premultiplied                bool
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// parseGDX reads the text of libGDX and Spine, in its old and new forms.
func parseGDX(text []byte) (*atlas, error) {
	a := &atlas{indexed: true}
	var block *gdxBlock
	lineNumber, pageIsNext, sawField := 0, true, false
	for line := range strings.Lines(lineEnds.Replace(string(text))) {
		lineNumber++
		line = strings.TrimSpace(line)
		key, value, isField := strings.Cut(line, ":")
		switch {
		case line == "":
			pageIsNext = true
		case isField && block == nil:
			// The new form allows fields before the first page, and defines none.
		case isField:
			key = strings.ToLower(strings.TrimSpace(key))
			// A key in quotes is JSON with something before it, and is no sign of this format.
			sawField = sawField || !strings.Contains(key, `"`)
			if err := block.set(key, strings.TrimSpace(value)); err != nil {
				return nil, fmt.Errorf("line %d: %s: %w", lineNumber, key, err)
			}
		default:
			if block != nil && !block.isPage && !sawField {
				return nil, errNoAtlas
			}
			if err := a.addBlock(block); err != nil {
				return nil, err
			}
			block = &gdxBlock{name: line, line: lineNumber, isPage: pageIsNext}
			pageIsNext = false
		}
	}
	if !sawField {
		return nil, errNoAtlas
	}
	if err := a.addBlock(block); err != nil {
		return nil, err
	}
	if len(a.regions) == 0 {
		return nil, errNoAtlas
	}
	return a, nil
}

// set reads a field. It passes over those that say nothing about frames.
func (b *gdxBlock) set(key, value string) error {
	switch key {
	case "xy":
		b.hasCorner = true
		return parsePoints(value, &b.corner)
	case "size":
		b.hasSize = true
		return parsePoints(value, &b.size)
	case "bounds":
		b.hasCorner, b.hasSize = true, true
		return parsePoints(value, &b.corner, &b.size)
	case "offset":
		return parsePoints(value, &b.offset)
	case "orig":
		return parsePoints(value, &b.canvas)
	case "offsets":
		return parsePoints(value, &b.offset, &b.canvas)
	case "rotate":
		turns, known := gdxTurns[strings.ToLower(value)]
		if !known {
			return fmt.Errorf("%.40q is not true, false, 0, 90, 180 or 270", value)
		}
		b.turns = turns
	case "index":
		index, err := strconv.Atoi(value)
		if err != nil {
			return fmt.Errorf("%.40q is not a whole number", value)
		}
		if index >= 0 {
			b.number = strconv.Itoa(index)
		}
	case "pma":
		b.premultiplied = strings.EqualFold(value, "true")
	}
	return nil
}

// The format's degrees count counter-clockwise.
var gdxTurns = map[string]int{
	"false": 0, "0": 0, "true": counterClockwise, "90": counterClockwise, "180": upsideDown, "270": clockwise,
}

func parsePoints(value string, points ...*image.Point) error {
	if strings.Count(value, ",") != 2*len(points)-1 {
		return fmt.Errorf("expected %d numbers with commas between them, not %.40q", 2*len(points), value)
	}
	var numbers []float64
	for text := range strings.SplitSeq(value, ",") {
		n, err := parseNumber(text)
		if err != nil {
			return err
		}
		numbers = append(numbers, n)
	}
	for i, point := range points {
		*point = pixel(numbers[2*i], numbers[2*i+1])
	}
	return nil
}

// addBlock adds a finished block, if there is one.
func (a *atlas) addBlock(b *gdxBlock) error {
	var err error
	switch {
	case b == nil:
	case b.isPage && b.hasCorner:
		err = errors.New("this region stands where an image's name should: only a page comes first, or after a blank line")
	case b.isPage:
		err = a.addPage(page{image: b.name, size: b.size, premultiplied: b.premultiplied})
	case !b.hasCorner || !b.hasSize:
		err = errors.New(`a libGDX region needs "bounds", or "xy" and "size"`)
	default:
		err = a.addRegion(b.region(len(a.pages) - 1))
	}
	if err != nil {
		return fmt.Errorf("line %d: %.80q: %w", b.line, b.name, err)
	}
	return nil
}

func (b *gdxBlock) region(page int) region {
	r := region{name: b.name, number: b.number, page: page}
	r.Rect, r.Turns, r.Canvas = stored(b.corner, b.size, b.turns), b.turns, b.canvas
	if r.Canvas == (image.Point{}) {
		r.Canvas = b.size
	}
	// The format's offset counts up from the bottom of the canvas.
	r.Offset = image.Pt(b.offset.X, r.Canvas.Y-b.size.Y-b.offset.Y)
	return r
}
