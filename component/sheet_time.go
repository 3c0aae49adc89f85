package component

import "time"

// SetFrameDuration sets how long each frame of a clip shows, for art whose files
// hold no times, such as an atlas or a folder of images. With the clip "" it sets
// every frame of the sheet, and so every clip that has no FrameDuration of its
// own. Call it before sprites play the sheet.
func (s *Sheet) SetFrameDuration(clip string, each time.Duration) error {
	return sheetError(s.latest().SetFrameDuration(clip, each))
}
