package paint

import "github.com/stance/stance/internal/geom"

// Icon is a small picture, 12 units square.
type Icon uint8

// The icons. The zero Icon is none.
const (
	IconPlay Icon = iota + 1
	IconPause
	IconStep
	IconStop
	IconClose
	IconPlus
	IconCheck
	IconUp
	IconDown
	IconRight
	IconFit
	IconDock
	IconLens
	IconLeft
	IconOpen
)

// Icon draws an icon around c.
func (p *Painter) Icon(icon Icon, c geom.Point, color Color) {
	path := func(xy ...float64) geom.Path {
		var points geom.Path
		for i := 0; i < len(xy); i += 2 {
			points = append(points, c.Add(geom.Pt(xy[i], xy[i+1])))
		}
		return points
	}
	line := func(xy ...float64) { p.Line(path(xy...), 1.6, color) }
	bar := func(x, w float64) { p.Rect(geom.R(c.X+x, c.Y-5, w, 10), color) }
	switch icon {
	case IconPlay:
		p.Polygon(path(-4, -5.5, 5.5, 0, -4, 5.5), color)
	case IconPause:
		bar(-4, 3)
		bar(1, 3)
	case IconStep:
		p.Polygon(path(-5, -5, 2.5, 0, -5, 5), color)
		bar(3, 2)
	case IconStop:
		bar(-5, 10)
	case IconClose:
		line(-4, -4, 4, 4)
		line(-4, 4, 4, -4)
	case IconPlus:
		line(-5, 0, 5, 0)
		line(0, -5, 0, 5)
	case IconCheck:
		line(-4.5, 0, -1.5, 3.5, 4.5, -3.5)
	case IconUp:
		line(-4, 2, 0, -2, 4, 2)
	case IconDown:
		line(-4, -2, 0, 2, 4, -2)
	case IconRight:
		line(-2, -4, 2, 0, -2, 4)
	case IconLeft:
		line(2, -4, -2, 0, 2, 4)
	case IconOpen:
		line(-3.5, 3.5, 3.5, -3.5)
		line(-2, -3.5, 3.5, -3.5, 3.5, 2)
	case IconFit:
		for _, d := range [4][2]float64{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
			line(2*d[0], 5*d[1], 5.5*d[0], 5*d[1], 5.5*d[0], 2*d[1])
		}
	case IconDock:
		p.Frame(geom.Around(c, 14, 12), 2, 1, color)
		bar(1, 5)
	case IconLens:
		p.Ring(c.Sub(geom.Pt(1, 1)), 6, 2, color)
		p.Line(path(3, 3, 7, 7), 2.2, color)
	}
}
