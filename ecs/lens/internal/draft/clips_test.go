package draft

import (
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/chartbuild"
	"github.com/stance/stance/internal/chartdoc"
)

// swingSheets has clips that last twelve ticks.
func swingSheets(t *testing.T) Sheets {
	sheet, err := component.NewGridSheet(image.NewRGBA(image.Rect(0, 0, 2, 1)), 1, 1, 100*time.Millisecond)
	require.NoError(t, err)
	require.NoError(t, sheet.AddClip(component.Clip{Name: "swing", Frames: []int{0, 1}}))
	require.NoError(t, sheet.AddClip(component.Clip{Name: "walk_left", Frames: []int{0, 1}}))
	return Sheets{"": sheet}
}

func setClip(id, name string) Command {
	return ChangeState(id, func(s *chartdoc.State) error { s.Clips = []chartdoc.Clip{{Name: name}}; return nil })
}

func TestAMisspeltClipAndAnEndWithNoWaitAreWarnedOf(t *testing.T) {
	b := openGuard(t)
	warnings := func(code *chartbuild.Code) (texts []string) {
		for _, p := range ClipWarnings(b.tree(), code, swingSheets(t)) {
			texts = append(texts, p.Where+": "+p.Text)
		}
		return texts
	}
	b.do(SetTrigger(sees, Trigger{AtEnd: true}), setClip("attack", "swnig"))
	assert.Equal(t, []string{
		`Combat/Attack: the sheet has no clip "swnig" (did you mean "swing"?)`,
		"Patrol → Chase: Patrol has nothing to wait for, so At end holds at once; give it a clip or a Done when, or give the edge a delay",
	}, warnings(nil))
	b.do(setClip("attack", "wlak"))
	assert.Contains(t, warnings(nil), `Combat/Attack: the sheet has no clip "wlak" (did you mean "walk"?)`)
	b.do(setClip("attack", "leap"))
	assert.Contains(t, warnings(nil), `Combat/Attack: the sheet has no clip "leap"`)
	b.do(setClip("attack", "swing"))
	assert.Empty(t, warnings(&chartbuild.Code{States: []chartbuild.StateCode{{ID: "patrol"}}}), "the game's code may give it a wait")
	b.do(rename("patrol", "Walk"))
	assert.Empty(t, warnings(nil), "it plays the clip of its name, in some variant")
}

func TestInPlayAClipLastsAsLongAsItsSheetSays(t *testing.T) {
	b := openGuard(t)
	b.do(SetTrigger(sees, Trigger{AtEnd: true}), rename("patrol", "Walk"))
	p, err := Play(b.Doc(), swingSheets(t))
	require.NoError(t, err)
	for len(p.Log) == 1 && p.Ticks < 100 {
		require.NoError(t, p.Tick())
	}
	assert.Equal(t, 12, p.Ticks)
}
