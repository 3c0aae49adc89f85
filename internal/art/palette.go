package main

import "image/color"

// ink is a colour of the palette, named by the letter that stands for it in
// stencils. The zero value is transparent.
type ink = byte

const outline ink = 'k'

// ramp is a material's dark, middle and light ink.
type ramp = string

var palette = map[ink]uint32{
	'k': 0x150f24, 'w': 0xffffff,
	'g': 0x7c86b0, 'h': 0xbcc6e4, 'H': 0xf0f4ff, // silver
	's': 0xd98a6a, 'S': 0xffcb9e, // skin
	'n': 0x1f3f86, 'b': 0x2f7fd6, 'B': 0x62c4f5, 'C': 0xc4f6ff, // blue
	'q': 0x8c1c42, 'r': 0xe03a4a, 'R': 0xff8272, // red
	'd': 0x47283a, 'u': 0x7c4a3c, 'U': 0xb57a4c, // leather
	'o': 0xe8742a, 'y': 0xffbc3c, 'Y': 0xfff2a0, // fire
	'e': 0x24704e, 'f': 0x58b648, 'F': 0xaee868, // green
	'i': 0x2c2a48, 'j': 0x4c4f76, // iron
	'm': 0x8e3638, 'M': 0xcf6244, 'N': 0xf59e64, // the brute's hide
	'p': 0x5a2c7c, 'P': 0x9450b4, // purple
	'x': 0xb8a490, 'X': 0xf4e8cc, // bone

	// The scenery, which is duller than what moves in front of it.
	'0': 0x1d1838, '1': 0x2b2050, '2': 0x422863, '3': 0x643273, '4': 0x91407c,
	'5': 0xc25579, '6': 0xe87a72, '7': 0xf8a878, '8': 0xffdca0,
	'(': 0x73396f, ')': 0x55306a, '[': 0x3b2859, ']': 0x2c2148,
	'-': 0x231b38, '=': 0x372e50, '+': 0x4e4468, '*': 0x7a6a8a, '^': 0xc09aa0,
	'%': 0x2f5a58, '&': 0x4f8a68,
	'a': 0x101a33, 'c': 0x16284a, 'l': 0x1e3a5f, 't': 0x2b5273, 'v': 0x437389, 'z': 0x7fa9ad, 'Z': 0xdcebd6, // night
	'<': 0x3a2434, '>': 0x553340, '?': 0x74484a, '!': 0x96645a, // wood
}

func rgba(i ink) color.NRGBA {
	if i == 0 {
		return color.NRGBA{}
	}
	c, ok := palette[i]
	if !ok {
		panic("art: no ink " + string(rune(i)))
	}
	return color.NRGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 255}
}
