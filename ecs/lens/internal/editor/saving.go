package editor

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/geom"
)

// pollFrames is how often the file is looked at.
const pollFrames = 30

type dialog int

const (
	noDialog dialog = iota
	askClose
	askPath
)

// saving is what stands between the work and its file.
type saving struct {
	trouble error // shown in the banner
	dialog  dialog
	path    string // typed into the dialog
	refusal error  // of that path
	onClose func() // set while the user is asked about closing
}

// Unsaved reports whether closing would lose work.
func (e *Editor) Unsaved() bool { return e.file.Unsaved() || e.inner != nil && e.inner.Unsaved() }

// Close calls done at once if all is saved, and else when the user has saved the work or given it up.
func (e *Editor) Close(done func()) {
	if e.inner != nil {
		e.leave(func() { e.Close(done) })
		return
	}
	e.u.Reset()
	if e.dropGesture(); !e.Unsaved() {
		done()
		return
	}
	e.dialog, e.onClose = askClose, done
}

// watchDisk notices what other programs do to the file. With no work to lose, it follows them.
func (e *Editor) watchDisk() {
	if e.frames%pollFrames != 1 || e.gesture != nil || e.u.Busy() {
		return
	}
	e.followOthers()
	if !e.file.Touched() {
		return
	}
	e.trouble = e.file.Check()
	if errors.Is(e.trouble, draft.ErrChanged) && !e.Unsaved() && !e.u.Typing() {
		e.load()
	}
}

func (e *Editor) load() {
	e.u.Blur()
	e.trouble = e.file.Load()
	if e.trouble == nil {
		e.startAfresh()
		e.say(false, "Loaded the changed file. Undo brings back what was here.")
	}
}

// save writes the file in one of its ways, and goes on closing if that was asked for.
func (e *Editor) save(write func() error) {
	e.u.Blur()
	e.trouble, e.dialog = write(), noDialog
	switch {
	case errors.Is(e.trouble, draft.ErrNoPath):
		e.askWhere()
	case e.trouble != nil:
		e.onClose = nil
		e.say(true, "Not saved")
	default:
		e.saved()
	}
}

func (e *Editor) saved() {
	e.keepRecovery() // which removes the copy, before the window can close
	e.say(false, "Saved "+e.fileName())
	if len(e.problems) > 0 && !e.problems[0].Warning {
		e.say(false, "Saved "+e.fileName()+", with errors: a game will not load it")
	}
	e.finishClosing()
}

func (e *Editor) finishClosing() {
	done := e.onClose
	e.saving = saving{}
	if done != nil {
		done()
	}
}

func (e *Editor) askWhere() {
	e.u.Blur()
	name, _, _ := strings.Cut(e.fileName(), ".")
	e.dialog, e.refusal = askPath, nil
	e.path = filepath.Join(filepath.Dir(e.file.Path), name+"-copy.chart.json")
	e.u.Focus("edit/path")
}

// banner returns what to tell of the trouble, and the ways out of it.
func (e *Editor) banner() (string, []ui.Item) {
	saveAs := ui.Item{Text: "Save as…", Do: e.askWhere}
	var syntax *chartdoc.Error
	switch {
	case errors.Is(e.trouble, draft.ErrChanged):
		return "The file has changed on disk. Your work is still here.", []ui.Item{
			{Text: "Load the file", Do: e.load}, {Text: "Overwrite it", Do: func() { e.save(e.file.Overwrite) }}, saveAs}
	case errors.As(e.trouble, &syntax):
		return "The file on disk no longer parses, so it will not be overwritten. " + syntax.Error(), []ui.Item{saveAs}
	case errors.Is(e.trouble, draft.ErrNoPath):
		return "The game did not load this chart from a folder. Load it through os.DirFS to save in place.", []ui.Item{saveAs}
	}
	text := "The work is not saved, but is still here: " + e.trouble.Error()
	if errors.Is(e.trouble, fs.ErrNotExist) {
		text = "The file is gone from disk. Your work is still here."
	}
	return text, []ui.Item{{Text: "Save", Do: func() { e.save(e.file.Save) }}, saveAs}
}

func (e *Editor) bannerHeight(over geom.Rect) float64 {
	if e.trouble == nil {
		return 0
	}
	text, _ := e.banner()
	return 17*float64(len(e.u.Wrap(text, over.W-24, paint.Style{}))) + ui.RowHeight + 26
}

func (e *Editor) showBanner(over geom.Rect) {
	if e.trouble == nil {
		return
	}
	u, r := e.u, over.CutTop(e.bannerHeight(over))
	u.Fill(r, paint.Panel.Mix(paint.Warning, 0.14))
	r = r.Inset(12, 10)
	text, ways := e.banner()
	for _, line := range u.Wrap(text, r.W, paint.Style{}) {
		u.Label(r.CutTop(17), line, paint.Style{Color: paint.Warning})
	}
	r.CutTop(6)
	for _, way := range append(ways, ui.Item{Text: "Dismiss", Do: func() { e.trouble = nil }}) {
		if u.ButtonLeft("edit/banner/"+way.Text, &r, ui.Look{Text: way.Text}) {
			way.Do()
		}
	}
}

func (e *Editor) showDialog() {
	if e.dialog == noDialog {
		if e.offeringRecovery() {
			e.showRecovery()
		}
		return
	}
	u := e.u
	u.Modal(460, 150, func(r geom.Rect) {
		buttons, title := r.CutBottom(ui.RowHeight), r.CutTop(24)
		r.CutTop(6)
		accept, heading := func() { e.save(e.file.Save) }, "Save the changes to "+e.fileName()+"?"
		if e.dialog == askPath {
			accept, heading = e.saveAs, "Save as"
			u.Field("edit/path", r.CutTop(ui.RowHeight), ui.Field{
				Value: e.path, Invalid: e.refusal != nil,
				Change: func(text string) { e.path, e.refusal = text, nil }, Enter: func(string) { e.saveAs() },
			})
			if e.refusal != nil {
				u.Label(r, e.refusal.Error(), paint.Style{Size: 12, Color: paint.Danger})
			}
		} else {
			u.Label(r.CutTop(20), "They are lost if you close without saving.", paint.Style{Color: paint.Muted})
		}
		u.Label(title, heading, paint.Style{Font: paint.Bold, Size: 15})
		switch {
		case u.ButtonRight("edit/accept", &buttons, ui.Look{Text: "Save", On: true}), u.Key(ebiten.KeyEnter):
			accept()
		case u.ButtonRight("edit/cancel", &buttons, ui.Look{Text: "Cancel"}), u.Key(ebiten.KeyEscape):
			e.dialog, e.onClose = noDialog, nil
		case e.dialog == askClose && u.ButtonLeft("edit/discard", &buttons, ui.Look{Text: "Close without saving", Color: paint.Danger}):
			e.discardRecovery()
			e.finishClosing()
		}
	})
}

func (e *Editor) saveAs() {
	e.refusal = e.file.SaveAs(strings.TrimSpace(e.path))
	if e.refusal != nil {
		e.u.Focus("edit/path")
		return
	}
	e.u.Blur()
	e.saved()
}
