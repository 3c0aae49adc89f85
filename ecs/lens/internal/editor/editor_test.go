package editor

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/assets/chartfile"
	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/engine/world"
	"github.com/stance/stance/internal/geom"
)

const door = `{"version": 1, "name": "door", "start": "shut", "states": [
  {"id": "shut", "edges": [{"to": "open", "when": "pushed"}, {"to": "open", "on": "kick"}]},
  {"id": "open", "start": "ajar", "edges": [{"to": "shut", "after": 9}], "states": [{"id": "ajar"}]}
]}`

// inGame returns the editor of a loaded chart.
func inGame(t *testing.T) *Editor {
	chart, err := chartfile.NewLoader(fstest.MapFS{"door": {Data: []byte(door)}}, "door").
		Bind(chartfile.Bindings{"pushed": func(*component.Machine) bool { return false }}).Load()
	require.NoError(t, err)
	origin := (*world.Chart)(chart).Tables().Origin
	file, err := draft.OpenLoaded(origin.FS, origin.Path, origin.Source)
	require.NoError(t, err)
	e := New(ui.New(), file)
	e.SetRunning(origin)
	e.refresh()
	require.Empty(t, e.problems)
	return e
}

func TestInAGameUnboundNamesAndRenamesAreFlagged(t *testing.T) {
	e := inGame(t)
	require.True(t, e.do(
		draft.ChangeEdge(draft.EdgeRef{Source: "shut"}, func(e *edge) error { e.When = "pulled"; return nil }),
		func(d *chartdoc.Doc) error { d.Name = "gate"; return nil }))
	e.refresh()
	require.Len(t, e.problems, 2)
	assert.Contains(t, e.problems[0].Text, `"pulled" is neither a prop nor bound`)
	assert.Contains(t, e.problems[1].Text, "cannot follow a new name")
	assert.Equal(t, canvas.Error, e.marks(canvas.Marks{}).Links["shut#0"].Badge)
}

func TestLiveMarksStayOffArrowsThatTheGameDoesNotRun(t *testing.T) {
	e := inGame(t)
	live := canvas.Marks{Links: map[string]canvas.LinkMark{"shut#0": {Flash: 1}, "open#0": {Flash: 1}}}
	assert.Equal(t, live.Links, e.marks(live).Links)
	require.True(t, e.do(draft.DeleteEdges(draft.EdgeRef{Source: "shut"})))
	e.refresh()
	assert.Equal(t, map[string]canvas.LinkMark{"open#0": {Flash: 1}}, e.marks(live).Links)
}

func TestStoppingPlayClearsItsMarksAndState(t *testing.T) {
	e := inGame(t)
	e.togglePlay()
	e.play.Ask(machine.Send, "kick")
	e.runPlay()
	marks := e.marks(canvas.Marks{})
	assert.True(t, marks.Nodes["ajar"].Strong)
	assert.Positive(t, marks.Links["shut#1"].Flash)

	e.togglePlay()
	marks = e.marks(canvas.Marks{})
	assert.Empty(t, marks.Nodes)
	assert.Empty(t, marks.Links)
	e.togglePlay()
	assert.Equal(t, "shut", e.play.Machine.Current().ID())
}

func TestADraggedStateLeavesItsParentOnlyWellPastTheBorder(t *testing.T) {
	e := inGame(t)
	parent := e.canvas.Layout.Box("open")
	d := newDrag(e, "ajar", geom.Point{})
	far := e.canvas.Layout.Bounds.Max().Add(geom.Pt(99, 99))
	assert.Same(t, parent, d.aim(parent.Rect.Max().Add(geom.Pt(5, 5)), false))
	assert.Nil(t, d.aim(far, false))
	assert.Same(t, parent, d.aim(far, true))
	assert.Equal(t, "shut", d.aim(e.canvas.Layout.Box("shut").Rect.Center(), false).ID)
}

func TestSnappingKeepsToTheGrid(t *testing.T) {
	e := inGame(t)
	assert.Equal(t, geom.Pt(20, -40), e.spot(nil, geom.Pt(27, -33)))
	e.snap = false
	assert.Equal(t, geom.Pt(27, -33), e.spot(nil, geom.Pt(27, -33)))
}
