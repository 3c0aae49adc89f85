// Package pack puts many pictures into one roughly square image, or into
// several of a bounded size.
package pack

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// Gap is how many transparent pixels lie between two pictures, so that linear
// filtering at the edge of one does not pick up the next.
const Gap = 1

// Page is one image's worth of pictures.
type Page struct {
	Size image.Point
	// Pictures has the indices of the pictures on this page.
	Pictures []int
}

// Layout finds a place for a picture of each size, on as many pages of at most
// side×side pixels as it takes. A picture larger than that makes its page larger.
// One with no pixels is on no page, and its place is the zero rectangle.
//
// The pictures stand in rows, the tallest first. That wastes little on frames
// of animation, which are alike in size, and takes only a sort.
func Layout(sizes []image.Point, side int) (places []image.Rectangle, pages []Page) {
	order := tallestFirst(sizes)
	width := rowWidth(sizes, order, side)
	places = make([]image.Rectangle, len(sizes))
	var page Page
	var at image.Point
	for _, i := range order {
		size := sizes[i]
		if at.X > 0 && size.X > width-at.X {
			at = image.Pt(0, page.Size.Y+Gap)
		}
		if at.X == 0 && at.Y > 0 && size.Y > side-at.Y {
			pages = append(pages, page)
			page, at = Page{}, image.Point{}
		}
		places[i] = image.Rectangle{Min: at, Max: at.Add(size)}
		page.Pictures = append(page.Pictures, i)
		page.Size = image.Pt(max(page.Size.X, places[i].Max.X), max(page.Size.Y, places[i].Max.Y))
		at.X += size.X + Gap
	}
	if len(page.Pictures) > 0 {
		pages = append(pages, page)
	}
	return places, pages
}

// tallestFirst returns the indices of the sizes that have pixels.
func tallestFirst(sizes []image.Point) []int {
	order := make([]int, 0, len(sizes))
	for i, size := range sizes {
		if size.X > 0 && size.Y > 0 {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(sizes[b].Y, sizes[a].Y) })
	return order
}

// rowWidth is the side of a square with the pictures' area, or the widest
// picture if that is more, but no more than side.
func rowWidth(sizes []image.Point, order []int, side int) int {
	area, widest := 0.0, 0
	for _, i := range order {
		area += float64(sizes[i].X+Gap) * float64(sizes[i].Y+Gap)
		widest = max(widest, sizes[i].X)
	}
	square := int(min(math.Ceil(math.Sqrt(area)), math.MaxInt32))
	return min(max(square, widest), side)
}
