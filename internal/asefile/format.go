package asefile

// The numbers of the format, which package asewrite shares.
const (
	FileMagic  = 0xA5E0
	FrameMagic = 0xF1FA

	HeaderBytes      = 128
	FrameHeaderBytes = 16
	ChunkHeaderBytes = 6
)

// Types of chunk. Others are passed over.
const (
	ChunkOldPalette = 0x0004
	ChunkLayer      = 0x2004
	ChunkCel        = 0x2005
	ChunkTags       = 0x2018
	ChunkPalette    = 0x2019
	ChunkUserData   = 0x2020
	ChunkSlice      = 0x2022
	ChunkTileset    = 0x2023

	// The specification numbers the palette of 6-bit levels 0x11, and Aseprite 11.
	chunkSixBitPalette          = 11
	chunkSixBitPaletteSpecified = 0x11
	chunkCelExtra               = 0x2006
	chunkBetaSlices             = 0x2021
)

// Types of cel.
const (
	CelUncompressed = iota
	CelLinked
	CelCompressed
	CelTilemap
)

// Flags, each named after the part of the file that has it.
const (
	HeaderHasOpacity    = 1
	HeaderIsolateGroups = 2

	LayerVisible    = 1
	LayerBackground = 8
	LayerReference  = 64

	TilesetLinked      = 1
	TilesetEmbedded    = 2
	TilesetZeroIsEmpty = 4

	SliceHasCenter = 1
	SliceHasPivot  = 2

	UserDataHasText = 1

	colorHasName = 1
)
