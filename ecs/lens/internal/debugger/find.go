package debugger

import (
	"strings"

	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/ui"
)

// foundFrames is for how long the row of a prop stays lit once it has been found.
const foundFrames = 120

// foundProp is the prop that the search field last led to.
type foundProp struct {
	name     string
	until    int // the frame in which its light is out
	revealed bool
}

// propChoices offers the search field the chart's props, which the graph has only where an edge names them.
func (l *Lens) propChoices(query string) (choices []ui.Choice) {
	props := l.page.tables.Props
	for _, prop := range props[:min(len(props), maxRows)] {
		if strings.Contains(strings.ToLower(prop.Name), strings.ToLower(query)) {
			choices = append(choices, ui.Choice{Text: prop.Name, Hint: "prop", Do: func() {
				l.found, l.pane = foundProp{name: prop.Name, until: l.frames + foundFrames}, paneDetails
			}})
		}
	}
	return choices
}

// markFound lights the column's next row and scrolls to it, if it is that of the prop which was found.
func (l *Lens) markFound(u *ui.UI, c *ui.Column, prop string, height float64) {
	if prop != l.found.name || l.frames >= l.found.until {
		return
	}
	row := c.Row(0)
	row.H = height
	u.Round(row.Inset(-6, 0), 4, paint.Accent.Fade(0.3))
	if !l.found.revealed {
		u.ScrollToShow(row)
		l.found.revealed = true
	}
}
