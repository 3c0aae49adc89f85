package editor

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/chartdoc"
)

// path is a field for another file's path. It edits only once the path is complete,
// since half of one would take the other file's states off the canvas.
func (f form[T]) path(label, tip, value string, command func(path string) draft.Command) {
	f.e.u.Field(f.key+label, f.row(label, tip), ui.Field{
		Value: value, Hint: "a file, from this one's folder",
		Commit: func(text string) { f.e.do(command(strings.TrimSpace(text))) },
	})
}

// showSource says which file declares a state or an edge, if it is not the one being edited.
func showSource(c *ui.Column, place chartdoc.Place) {
	way := map[chartdoc.From]string{chartdoc.Inherited: "Inherited", chartdoc.Included: "Included"}[place.From]
	if way != "" {
		c.Text(fmt.Sprintf("%s from %s:%d. Changes are saved in this file, as overrides.", way, filepath.Base(place.File), place.Line), aside())
	}
}
