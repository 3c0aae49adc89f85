package asefile

import "image/color"

// blackPalette is what a file has before its first palette chunk.
func blackPalette(colors int) *Palette {
	var palette Palette
	for i := range palette {
		// Old files write 0 for 256.
		if colors == 0 || i < colors {
			palette[i].A = 255
		}
	}
	return &palette
}

// editPalette returns the palette of the current frame, to be changed. It makes
// a copy if earlier frames have the same one.
func (p *parser) editPalette() *Palette {
	frames := p.file.Frames
	if len(frames) > 1 && frames[len(frames)-2].Palette == p.palette {
		own := *p.palette
		p.palette = &own
	}
	return p.palette
}

func (p *parser) readPalette(f *fields) {
	if p.file.Mode != Indexed {
		return
	}
	p.hasNewPalette = true
	palette := p.editPalette()
	size, first, last := f.dword(), f.dword(), f.dword()
	f.skip(8)
	// A pixel's one byte cannot name the entries past these.
	const entries = uint32(len(palette))
	for i := first; i <= last && i < entries; i++ {
		flags := f.word()
		palette[i] = color.NRGBA{R: f.byte(), G: f.byte(), B: f.byte(), A: f.byte()}
		if flags&colorHasName != 0 {
			f.skip(f.word())
		}
	}
	if size > 0 {
		clear(palette[min(size, entries):])
	}
}

// readOldPalette reads opaque colours. Files that have the new chunk repeat
// their colours in this one for old programs, without alpha.
func (p *parser) readOldPalette(f *fields, sixBits bool) {
	if p.file.Mode != Indexed || p.hasNewPalette {
		return
	}
	level := func() uint8 {
		v := f.byte()
		if sixBits {
			return v<<2 | v>>4
		}
		return v
	}
	palette := p.editPalette()
	first := 0
	for packets := f.word(); packets > 0 && !f.ranOut; packets-- {
		// Aseprite counts a packet's gap from the start of the packet before.
		first += int(f.byte())
		colors := int(f.byte())
		if colors == 0 {
			colors = len(palette)
		}
		for i := first; i < first+colors; i++ {
			entry := color.NRGBA{R: level(), G: level(), B: level(), A: 255}
			if i < len(palette) {
				palette[i] = entry
			}
		}
	}
}
