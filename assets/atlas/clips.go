package atlas

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/framename"
)

// sheet makes a sheet with no image.
func (a *atlas) sheet() (*component.Sheet, error) {
	a.sortBareNumbers()
	clips, err := a.clips()
	if err != nil {
		return nil, err
	}
	frames := make([]component.Frame, len(a.regions))
	for i, r := range a.regions {
		frames[i] = r.Frame
	}
	sheet, err := component.NewSheet(nil, frames)
	if err != nil {
		return nil, err
	}
	for _, clip := range clips {
		if err := sheet.AddClip(clip); err != nil {
			return nil, err
		}
	}
	return sheet, nil
}

// sortBareNumbers orders an atlas whose names are all plain numbers. That is one
// animation, which a sprite plays as the whole sheet, and packers list it as
// 1, 10, 2. Any other atlas keeps the file's order.
func (a *atlas) sortBareNumbers() {
	for _, r := range a.regions {
		if stem, _ := framename.Split(r.name); stem != "" {
			return
		}
	}
	slices.SortStableFunc(a.regions, func(p, q region) int { return framename.Compare(p.name, q.name) })
}

func (a *atlas) clips() ([]component.Clip, error) {
	if len(a.animations) > 0 {
		return a.listedClips()
	}
	return a.namedClips(), nil
}

// listedClips makes a clip of each animation. Of two with one name the first
// wins, since the files of one atlas may each repeat the list.
func (a *atlas) listedClips() ([]component.Clip, error) {
	byName := map[string]int{}
	for i, r := range slices.Backward(a.regions) {
		byName[r.name] = i
	}
	var clips []component.Clip
	taken := map[string]bool{"": true}
	for _, listed := range a.animations {
		if taken[listed.name] {
			continue
		}
		taken[listed.name] = true
		clip := component.Clip{Name: listed.name}
		for _, name := range listed.frames {
			i, found := byName[name]
			if found {
				clip.Frames = append(clip.Frames, i)
			} else if len(a.related) == 0 {
				return nil, fmt.Errorf("animation %q: the atlas has no frame %q", listed.name, name)
			}
		}
		// A clip with frames in a file that was not read is left out, not cut short.
		if len(clip.Frames) == len(listed.frames) {
			clips = append(clips, clip)
		}
	}
	return clips, nil
}

// namedClips makes a clip of each run of names. Frames that are named only by a
// number take the name of the image.
func (a *atlas) namedClips() []component.Clip {
	runs := a.runs()
	imageName := framename.TrimExtension(path.Base(strings.ReplaceAll(a.pages[0].image, `\`, "/")))
	imageNameIsFree := a.pages[0].image != "" && imageName != "" &&
		!slices.ContainsFunc(runs, func(run framename.Run) bool { return run.Name == imageName })
	var clips []component.Clip
	for _, run := range runs {
		switch {
		case run.Name != "":
			clips = append(clips, component.Clip{Name: run.Name, Frames: run.Frames})
		case imageNameIsFree:
			clips = append(clips, component.Clip{Name: imageName, Frames: run.Frames})
		}
	}
	return clips
}

func (a *atlas) runs() []framename.Run {
	if a.indexed {
		names := make([]framename.Name, len(a.regions))
		for i, r := range a.regions {
			names[i] = framename.Name{Stem: r.name, Number: r.number}
		}
		return framename.Group(names)
	}
	names := make([]string, len(a.regions))
	for i, r := range a.regions {
		names[i] = r.name
	}
	return framename.Runs(names)
}
