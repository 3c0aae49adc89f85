package aseprite

import (
	"encoding/json"
	"image"
	"io"
	"strconv"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/asedraw"
	"github.com/stance/stance/internal/asefile"
	"github.com/stance/stance/internal/imagefile"
)

// decodeRaw reads an .aseprite file. It describes the sprite as an export would,
// so that tags, slices and events have one meaning in both.
func decodeRaw(r io.Reader, choice Layers) (*component.Sheet, error) {
	data, err := imagefile.ReadAtMost(r, asefile.MaxBytes)
	if err != nil {
		return nil, err
	}
	file, err := asefile.Parse(data)
	if err != nil {
		return nil, err
	}
	drawn, err := choice.drawn(file.Layers)
	if err != nil {
		return nil, err
	}
	m := meta{FrameTags: rawTags(file), Slices: rawSlices(file)}
	if err := m.checkTags(); err != nil {
		return nil, err
	}
	pictures, err := asedraw.Frames(file, drawn)
	if err != nil {
		return nil, err
	}
	img, frames, err := packFrames(pictures)
	if err != nil {
		return nil, err
	}
	for i := range frames {
		frames[i].Canvas, frames[i].Duration = file.Size, file.Frames[i].Duration
	}
	sheet, err := m.newSheet(frames, m.wholeTimeline(len(frames)), rawEvents(file, drawn))
	if err != nil {
		return nil, err
	}
	return sheet, sheet.SetImage(img)
}

var directionNames = [...]string{
	asefile.Forward: "forward", asefile.Reverse: "reverse", asefile.PingPong: "pingpong", asefile.PingPongReverse: "pingpong_reverse",
}

// rawTags cuts tags off at the last frame. Aseprite opens files in which they go further.
func rawTags(file *asefile.File) (tags []tag) {
	for _, t := range file.Tags {
		from, to := t.From, min(t.To, len(file.Frames)-1)
		if from <= to {
			tags = append(tags, tag{
				Name: t.Name, From: &from, To: &to,
				Direction: directionNames[t.Direction], Repeat: json.Number(strconv.Itoa(t.Repeat)),
			})
		}
	}
	return tags
}

func rawSlices(file *asefile.File) []slice {
	all := make([]slice, len(file.Slices))
	for i, s := range file.Slices {
		all[i].Name = s.Name
		for _, k := range s.Keys {
			key := sliceKey{Frame: k.Frame, Bounds: rawRect(k.At, k.Size)}
			if s.HasPivot {
				key.Pivot = &point{X: float64(k.Pivot.X), Y: float64(k.Pivot.Y)}
			}
			all[i].Keys = append(all[i].Keys, key)
		}
	}
	return all
}

func rawRect(at, size image.Point) rect {
	return rect{X: int32(at.X), Y: int32(at.Y), W: int32(size.X), H: int32(size.Y)}
}

// rawEvents reads the user data of the cels that show.
func rawEvents(file *asefile.File, drawn []bool) (all []celEvents) {
	// Linked cels share their text, which is read once however many they are.
	read := map[*asefile.Content][]string{}
	for i, frame := range file.Frames {
		for _, cel := range frame.Cels {
			if !drawn[cel.Layer] || cel.UserData == "" {
				continue
			}
			events, known := read[cel.Content]
			if !known {
				events = eventsOrWord(cel.UserData)
				read[cel.Content] = events
			}
			all = append(all, celEvents{moment: i, events: events})
		}
	}
	return all
}
