package lens

import (
	"fmt"
	"image"
	"maps"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/ecs/lens/internal/editor"
	"github.com/stance/stance/ecs/lens/internal/host"
	"github.com/stance/stance/ecs/lens/internal/ui"
)

// Edit opens a chart file in the graph editor, in a window of its own, and returns when that is closed.
// A missing or blank file starts a new chart, and one that does not parse is an error. Unsaved work is copied
// into the user's cache folder, and offered when the file is next opened.
//
// Edit calls ebiten.RunGame, so a program can call it once, from its main goroutine, in place of a game.
// Inside a game, Lens has an Edit tab for each chart that was loaded from a file.
func Edit(path string) error { return EditOptions{}.Edit(path) }

// EditorScreenshot returns the first frame that [Edit] would show, and writes nothing. It needs a display, and
// like Edit calls ebiten.RunGame.
func EditorScreenshot(path string) (image.Image, error) { return EditOptions{}.Screenshot(path) }

// EditOptions are the settings of an editor in a window of its own. The zero value is what [Edit] uses.
type EditOptions struct {
	// Sheets are what clips are checked against and played from, by the name of their sprite in the chart.
	// The usual sprite's name is "". Clips of a sprite with no sheet are not checked.
	Sheets map[string]*component.Sheet
}

// Edit is [Edit] with these options.
func (o EditOptions) Edit(path string) error {
	w, err := o.newWindow(path)
	if err != nil {
		return err
	}
	w.editor.KeepRecovery(draft.RecoveryFolder())
	return w.run()
}

// Screenshot is [EditorScreenshot] with these options.
func (o EditOptions) Screenshot(path string) (image.Image, error) {
	w, err := o.newWindow(path)
	if err != nil {
		return nil, err
	}
	var shot *image.RGBA
	w.Drawn = func(picture *ebiten.Image) {
		if w.frame.Size == w.Frame().Size { // or it was laid out before the window had its size
			shot, w.closed = image.NewRGBA(picture.Bounds()), true
			picture.ReadPixels(shot.Pix)
		}
	}
	if err := w.run(); err != nil {
		return nil, err
	}
	if shot == nil {
		return nil, fmt.Errorf("lens: %s: the window was closed before it was drawn", path)
	}
	return shot, nil
}

// editWindow is the editor with a window to itself.
type editWindow struct {
	host.Host
	ui     *ui.UI
	editor *editor.Editor
	frame  ui.Frame
	title  string
	closed bool
}

func (o EditOptions) newWindow(path string) (*editWindow, error) {
	file, err := draft.Open(path)
	if err != nil {
		return nil, fmt.Errorf("lens: %w", err)
	}
	sheets := maps.Clone(o.Sheets)
	maps.DeleteFunc(sheets, func(_ string, sheet *component.Sheet) bool { return sheet == nil })
	w := &editWindow{ui: ui.New()}
	w.editor, w.Step = editor.New(w.ui, file), w.step
	w.editor.SetSheets(sheets)
	return w, nil
}

func (w *editWindow) run() error {
	ebiten.SetWindowSize(1280, 720)
	ebiten.SetWindowSizeLimits(480, 360, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	if err := ebiten.RunGame(w); err != nil {
		return fmt.Errorf("lens: the editor's window: %w", err)
	}
	return nil
}

func (w *editWindow) step() (*ui.UI, error) {
	if w.closed {
		return nil, ebiten.Termination
	}
	u := w.ui
	w.frame = w.Frame()
	u.Begin(w.frame)
	if ebiten.IsWindowBeingClosed() || u.Shortcut() == "q" {
		w.editor.Close(func() { w.closed = true })
	}
	w.editor.Show(u.Screen(), canvas.Marks{})
	u.End()
	if title := w.editor.Title() + " - Stance"; title != w.title {
		w.title = title
		ebiten.SetWindowTitle(title)
	}
	return u, nil
}
