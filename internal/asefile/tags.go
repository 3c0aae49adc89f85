package asefile

import "fmt"

func (p *parser) readTags(f *fields) error {
	count := f.word()
	f.skip(8)
	if len(p.file.Tags)+count > MaxEntries {
		return fmt.Errorf("the sprite is over the limit of %d tags", MaxEntries)
	}
	for ; count > 0 && !f.ranOut; count-- {
		tag := Tag{From: f.word(), To: f.word(), Direction: Direction(f.byte()), Repeat: f.word()}
		f.skip(10)
		tag.Name = f.text()
		if tag.To < tag.From {
			return fmt.Errorf("tag %q ends at frame %d, before its start at %d", tag.Name, tag.To, tag.From)
		}
		if tag.Direction > PingPongReverse {
			tag.Direction = Forward // as Aseprite takes it
		}
		p.file.Tags = append(p.file.Tags, tag)
	}
	return nil
}

func (p *parser) readSlice(f *fields) error {
	count, flags := f.dword(), f.dword()
	f.skip(4)
	slice := Slice{Name: f.text(), HasPivot: flags&SliceHasPivot != 0}
	switch {
	case len(p.file.Slices) == MaxEntries:
		return fmt.Errorf("the sprite is over the limit of %d slices", MaxEntries)
	case count > MaxEntries:
		return fmt.Errorf("slice %q is over the limit of %d keys", slice.Name, MaxEntries)
	}
	for ; count > 0 && !f.ranOut; count-- {
		key := SliceKey{Frame: f.long(), At: f.point(), Size: f.point()}
		if flags&SliceHasCenter != 0 {
			f.skip(16)
		}
		if slice.HasPivot {
			key.Pivot = f.point()
		}
		slice.Keys = append(slice.Keys, key)
	}
	p.file.Slices = append(p.file.Slices, slice)
	return nil
}

// readBetaSlices reads the chunk in which two betas of 1.2 kept all the slices.
func (p *parser) readBetaSlices(f *fields) error {
	count := f.dword()
	f.skip(8)
	for ; count > 0 && !f.ranOut; count-- {
		if err := p.readSlice(f); err != nil {
			return err
		}
	}
	return nil
}
