package asefile

import (
	"encoding/binary"
	"errors"
	"fmt"
	"time"
)

// SignatureBytes is how much of a file's start [Is] and [CheckSize] need.
const SignatureBytes = 6

// Is reports whether a file that starts with these bytes is a sprite.
func Is(start []byte) bool {
	return len(start) >= SignatureBytes && binary.LittleEndian.Uint16(start[4:]) == FileMagic
}

// CheckSize refuses a sprite by the length that its start declares, so that a
// caller need not read the rest.
func CheckSize(start []byte) error {
	declared := binary.LittleEndian.Uint32(start)
	if declared > MaxBytes {
		return fmt.Errorf("the file says that it has %d bytes, which is over the limit of %d MiB", declared, MaxBytes>>20)
	}
	return nil
}

// parser holds what one chunk leaves for later ones.
type parser struct {
	file       File
	hasOpacity bool
	speed      int // the milliseconds of a frame that has no duration of its own

	openGroups []int // around the next layer, the outermost first
	contents   map[celPlace]*Content
	// lastCel owns the next user data, unless it is nil.
	lastCel    *Content
	tilePixels int64

	palette       *Palette
	hasNewPalette bool
}

type celPlace struct{ frame, layer int }

// Parse reads a whole file. The result keeps parts of data.
func Parse(data []byte) (*File, error) {
	if !Is(data) {
		return nil, errors.New("this is not an Aseprite file")
	}
	p := parser{contents: map[celPlace]*Content{}}
	body := fields{rest: data}
	frames, err := p.readHeader(&fields{rest: body.take(HeaderBytes)})
	if err != nil {
		return nil, err
	}
	for i := range frames {
		if err := p.readFrame(&body); err != nil {
			return nil, fmt.Errorf("frame %d: %w", i, err)
		}
	}
	return &p.file, nil
}

var errCut = errors.New("the file is cut short")

func (p *parser) readHeader(f *fields) (frames int, err error) {
	f.skip(SignatureBytes)
	frames = f.word()
	p.file.Size = f.size()
	depth, flags := f.word(), f.dword()
	p.speed = f.word()
	f.skip(8)
	p.file.Transparent = f.byte()
	f.skip(3)
	colors := f.word()
	switch {
	case f.ranOut:
		return 0, fmt.Errorf("header: %w", errCut)
	case depth != 8 && depth != 16 && depth != 32:
		return 0, fmt.Errorf("header: a pixel has 8, 16 or 32 bits, not %d", depth)
	case frames == 0 || Area(p.file.Size) == 0:
		return 0, fmt.Errorf("header: %d frames of %d×%d pixels are no sprite", frames, p.file.Size.X, p.file.Size.Y)
	}
	if err := checkArea(p.file.Size); err != nil {
		return 0, fmt.Errorf("canvas: %w", err)
	}
	p.file.Mode = ColorMode(depth / 8)
	p.file.IsolateGroups = flags&HeaderIsolateGroups != 0
	p.hasOpacity = flags&HeaderHasOpacity != 0
	if p.file.Mode == Indexed {
		p.palette = blackPalette(colors)
	}
	return frames, nil
}

func (p *parser) readFrame(body *fields) error {
	length, magic := body.long(), body.word()
	chunks, milliseconds := body.word(), body.word()
	body.skip(2)
	// Old files have only the count of 16 bits.
	wideCount := body.dword()
	if wideCount != 0 {
		chunks = int(min(wideCount, MaxBytes))
	}
	switch {
	case body.ranOut:
		return errCut
	case magic != FrameMagic || length < FrameHeaderBytes:
		return errors.New("its header is damaged")
	}
	frame := fields{rest: body.take(length - FrameHeaderBytes)}
	if body.ranOut {
		return errCut
	}
	if milliseconds == 0 {
		milliseconds = max(p.speed, 1)
	}
	p.file.Frames = append(p.file.Frames, Frame{Duration: time.Duration(milliseconds) * time.Millisecond})
	for i := range chunks {
		length, kind := frame.long(), frame.word()
		chunk := fields{rest: frame.take(length - ChunkHeaderBytes)}
		if frame.ranOut {
			return fmt.Errorf("chunk %d of %d is damaged: it does not fit in the frame", i, chunks)
		}
		err := p.readChunk(kind, &chunk)
		// What a short chunk gave is made up, so its shortness is the cause.
		if chunk.ranOut {
			return fmt.Errorf("chunk %d, of type %#04x, is damaged: it ends too early", i, kind)
		}
		if err != nil {
			return err
		}
	}
	p.currentFrame().Palette = p.palette
	return nil
}

func (p *parser) currentFrame() *Frame { return &p.file.Frames[len(p.file.Frames)-1] }

func (p *parser) readChunk(kind int, f *fields) error {
	cel := p.lastCel
	if kind != chunkCelExtra {
		p.lastCel = nil
	}
	switch kind {
	case ChunkLayer:
		return p.readLayer(f)
	case ChunkCel:
		return p.readCel(f)
	case ChunkTileset:
		return p.readTileset(f)
	case ChunkTags:
		return p.readTags(f)
	case ChunkSlice:
		return p.readSlice(f)
	case chunkBetaSlices:
		return p.readBetaSlices(f)
	case ChunkPalette:
		p.readPalette(f)
	case ChunkOldPalette:
		p.readOldPalette(f, false)
	case chunkSixBitPalette, chunkSixBitPaletteSpecified:
		p.readOldPalette(f, true)
	case ChunkUserData:
		if cel != nil && f.dword()&UserDataHasText != 0 {
			cel.UserData = f.text()
		}
	}
	return nil
}
