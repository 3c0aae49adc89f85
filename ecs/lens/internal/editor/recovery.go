package editor

import (
	"path/filepath"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/geom"
)

// KeepRecovery makes the editor copy its unsaved work into a folder, and offer any that it finds there.
// With "" it does neither.
func (e *Editor) KeepRecovery(folder string) {
	if folder != "" {
		e.recovery, e.recoveryFolder = draft.NewRecovery(e.file, folder), folder
		e.noticeLostWork()
	}
}

// noticeLostWork warns of unsaved work on the base or a part, which only that file's editor can restore.
func (e *Editor) noticeLostWork() {
	if e.recovery == nil {
		return
	}
	e.lostWork, e.checked = nil, nil
	for _, path := range draft.LostWork(e.file, e.recoveryFolder) {
		e.lostWork = append(e.lostWork, draft.Problem{Where: filepath.Base(path), Text: "it has work that was never saved; open it to restore that", Warning: true})
	}
}

// keepRecovery runs in the frame of each edit, since a game may exit in the next.
func (e *Editor) keepRecovery() {
	if e.recovery == nil || e.gesture != nil {
		return
	}
	if err := e.recovery.Keep(); err != nil {
		e.say(true, "No recovery copy could be kept: "+err.Error())
	}
}

func (e *Editor) discardRecovery() {
	if e.recovery == nil {
		return
	}
	if err := e.recovery.Discard(); err != nil {
		e.say(true, "The recovery copy could not be removed: "+err.Error())
	}
}

func (e *Editor) offeringRecovery() bool { return e.recovery != nil && e.recovery.Found != nil }

// showRecovery asks about found work. It has no Cancel, since the next edit would replace the copy.
func (e *Editor) showRecovery() {
	u, found := e.u, e.recovery.Found
	text := "The editor was closed with changes that were never saved. The last is from " + found.When.Format("2 January, 15:04") + "."
	if found.Stale {
		text += " The file has changed since; Undo brings it back."
	}
	u.Modal(460, 170, func(r geom.Rect) {
		buttons := r.CutBottom(ui.RowHeight)
		u.Label(r.CutTop(30), "Restore unsaved work on "+e.fileName()+"?", paint.Style{Font: paint.Bold, Size: 15})
		for _, line := range u.Wrap(text, r.W, paint.Style{}) {
			u.Label(r.CutTop(18), line, paint.Style{Color: paint.Muted})
		}
		switch {
		case u.ButtonRight("edit/restore", &buttons, ui.Look{Text: "Restore", On: true}), u.Key(ebiten.KeyEnter):
			e.recovery.Restore()
			e.startAfresh()
		case u.ButtonLeft("edit/forget", &buttons, ui.Look{Text: "Discard it", Color: paint.Danger}):
			e.discardRecovery()
		}
	})
}
