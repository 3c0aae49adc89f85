package atlas

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"io"
	"strings"

	"github.com/stance/stance/internal/framename"
	"github.com/yohamta/donburi/features/math"
)

// maxDepth bounds the decoder's stack of open elements. The format needs two.
const maxDepth = 32

// parseSparrow reads the XML of Sparrow and Starling.
func parseSparrow(text []byte) (*atlas, error) {
	decoder := xml.NewDecoder(bytes.NewReader(text))
	// The text is UTF-8 by now, though Adobe Animate's still declares UTF-16.
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	a := &atlas{}
	depth := 0
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, err
		}
		switch token := token.(type) {
		case xml.EndElement:
			depth--
		case xml.StartElement:
			depth++
			if err := a.addElement(token, depth); err != nil {
				line, _ := decoder.InputPos()
				return nil, fmt.Errorf("line %d: %w", line, err)
			}
		}
	}
	if len(a.regions) == 0 {
		return nil, errors.New("there is no <SubTexture>: export the atlas as Sparrow or Starling XML")
	}
	a.spreadPivots()
	return a, nil
}

func (a *atlas) addElement(element xml.StartElement, depth int) error {
	e := &attributes{list: element.Attr}
	switch name := element.Name.Local; {
	case depth > maxDepth:
		return fmt.Errorf("elements are nested over the limit of %d deep", maxDepth)
	case strings.EqualFold(name, "TextureAtlas"):
		p := page{image: e.text("imagePath"), size: e.point("width", "height")}
		if e.err != nil {
			return e.err
		}
		return a.addPage(p)
	case depth == 1:
		return fmt.Errorf("expected <TextureAtlas>, not <%s>: export the atlas as Sparrow or Starling XML", name)
	case strings.EqualFold(name, "SubTexture"):
		if err := a.addSubTexture(e); err != nil {
			return fmt.Errorf("frame %q: %w", e.text("name"), err)
		}
	}
	return nil
}

func (a *atlas) addSubTexture(e *attributes) error {
	if e.text("width") == "" || e.text("height") == "" {
		return errors.New("it needs a width and a height")
	}
	if e.flag("flipX") || e.flag("flipY") {
		return errors.New("it is stored mirrored: turn off flipping in the packer")
	}
	r := region{name: e.text("name"), page: len(a.pages) - 1}
	if e.flag("rotated") {
		r.Turns = clockwise
	}
	// Unlike the other formats, this one gives the size as it is stored.
	r.Canvas = turned(e.point("width", "height"), r.Turns)
	r.Rect = stored(e.point("x", "y"), r.Canvas, r.Turns)
	if canvas := e.point("frameWidth", "frameHeight"); canvas.X > 0 && canvas.Y > 0 {
		r.Canvas, r.Offset = canvas, e.point("frameX", "frameY").Mul(-1)
	}
	r.HasPivot = e.text("pivotX") != "" || e.text("pivotY") != ""
	r.Pivot = math.NewVec2(e.number("pivotX"), e.number("pivotY"))
	if e.err != nil {
		return e.err
	}
	return a.addRegion(r)
}

// spreadPivots gives a frame with no pivot that of the frame before it in its
// clip, because Adobe Animate writes it on the first frame alone.
func (a *atlas) spreadPivots() {
	for _, run := range a.runs() {
		spreadPivot(a.regions, run)
	}
}

func spreadPivot(regions []region, run framename.Run) {
	for i := 1; i < len(run.Frames); i++ {
		before, r := regions[run.Frames[i-1]], &regions[run.Frames[i]]
		if !r.HasPivot {
			r.Pivot, r.HasPivot = before.Pivot, before.HasPivot
		}
	}
}

// attributes reads an element's attributes, and keeps the first error. One that
// is absent is zero.
type attributes struct {
	list []xml.Attr
	err  error
}

func (e *attributes) text(name string) string {
	for _, attribute := range e.list {
		if strings.EqualFold(attribute.Name.Local, name) {
			return attribute.Value
		}
	}
	return ""
}

func (e *attributes) flag(name string) bool {
	value := strings.ToLower(strings.TrimSpace(e.text(name)))
	switch value {
	case "true", "1":
		return true
	case "false", "0", "":
	default:
		e.fail(name, fmt.Errorf("%.40q is not true or false", value))
	}
	return false
}

func (e *attributes) number(name string) float64 {
	text := e.text(name)
	if text == "" {
		return 0
	}
	n, err := parseNumber(text)
	e.fail(name, err)
	return n
}

func (e *attributes) point(x, y string) image.Point { return pixel(e.number(x), e.number(y)) }

func (e *attributes) fail(name string, err error) {
	if e.err == nil && err != nil {
		e.err = fmt.Errorf("%s: %w", name, err)
	}
}
