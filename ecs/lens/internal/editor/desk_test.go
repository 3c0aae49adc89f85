package editor

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/ecs/lens/internal/ui/uitest"
	"github.com/stance/stance/internal/geom"
)

const boss = `{"version": 1, "name": "boss", "start": "Sleep", "props": [{"name": "hp", "type": "int", "value": 9}], "states": [
  {"id": "Sleep", "at": [0, 0], "tags": ["calm", "slow"], "edges": [{"to": "Swipe", "on": "wake"}]},
  {"id": "Fight", "at": [0, 140], "start": "Swipe", "states": [
    {"id": "Swipe", "at": [20, 60], "tags": ["slow"], "edges": [{"to": "Stomp", "when": "hp < 5"}]},
    {"id": "Stomp", "at": [20, 200], "edges": [{"to": "Dead", "on": "fall"}]}
  ]},
  {"id": "Dead", "at": [340, 200], "end": true}
]}`

// desk is an editor under a pretended mouse and keyboard.
type desk struct {
	*uitest.Desk
	*Editor
	t *testing.T
}

func writeBoss(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "boss.chart.json")
	require.NoError(t, os.WriteFile(path, []byte(boss), 0o644))
	return path
}

// open opens a file, with recovery copies in a folder unless that is "".
func open(t *testing.T, path, recovery string) desk {
	file, err := draft.Open(path)
	require.NoError(t, err)
	d := desk{Desk: uitest.New(), t: t}
	d.Editor = New(d.UI, file)
	d.KeepRecovery(recovery)
	d.Desk.Show = func() { d.Editor.Show(d.UI.Screen(), canvas.Marks{}) }
	d.Frame()
	return d
}

func openBoss(t *testing.T) desk { return open(t, writeBoss(t), "") }

// box returns where a state is on the screen.
func (d desk) box(id string) geom.Rect { return d.canvas.RectToScreen(d.canvas.Layout.Box(id).Rect) }

func (d desk) name(id string) geom.Point {
	return d.canvas.ToScreen(d.canvas.Layout.Box(id).Head.Center())
}

func (d desk) label(link string) geom.Point {
	return d.canvas.ToScreen(d.canvas.Layout.Arrow(link).Plate.Center())
}

// rim returns a point just outside a state, near its top right corner.
func (d desk) rim(id string) geom.Point { return geom.Pt(d.box(id).Max().X+4, d.box(id).Y+4) }

func (d desk) enter(field, text string) {
	d.UI.Focus(field)
	d.Frame()
	require.Equal(d.t, field, d.UI.Focused())
	d.Type(text)
	d.Press(ebiten.KeyEnter)
}

// out describes the edges of a state.
func (d desk) out(id string) (lines []string) {
	for _, e := range d.tree.State(id).Edges {
		lines = append(lines, e.To+": "+draft.Label(e))
	}
	return lines
}

func (d desk) parent(id string) string { return d.tree.Parent(d.tree.State(id)).ID }

func TestAParentThatGrowsPushesItsNeighbourAside(t *testing.T) {
	d := openBoss(t)
	d.Holding(ebiten.KeyShift, func() { d.Drag(d.name("Swipe"), d.name("Dead")) })
	assert.Equal(t, "Fight", d.parent("Swipe"))
	assert.False(t, d.box("Fight").Overlaps(d.box("Dead")))
	d.Ctrl(ebiten.KeyZ)
	assert.False(t, d.Unsaved())
}

func TestOnlyADragIntoAStateNests(t *testing.T) {
	d := openBoss(t)
	require.NoError(t, d.file.Do(draft.ChangeState("Dead", func(s *state) error { s.At.X, s.At.Y = 20, 270; return nil }))) // as a file may have it
	d.Frame()
	require.True(t, d.box("Fight").Has(d.name("Dead")))
	d.Drag(d.name("Dead"), d.name("Dead").Add(geom.Pt(0, -20)))
	assert.Equal(t, draft.Root, d.parent("Dead"))
	assert.False(t, d.box("Fight").Overlaps(d.box("Dead")))

	d.canvas.Fit()
	d.Frame()
	d.Drag(d.name("Dead"), d.name("Fight"))
	assert.Equal(t, "Fight", d.parent("Dead"))
}

func TestTheBoxInAListOfEdgesTakesAnyTrigger(t *testing.T) {
	d := openBoss(t)
	d.Click(d.name("Sleep"))
	for text, want := range map[string]string{"2s": "after 2s", "hp < 2": "when hp < 2", "poke if hp > 1": "poke if hp > 1"} {
		d.enter("row/"+edgeKey(draft.EdgeRef{Source: "Sleep"})+"trigger", text)
		assert.Equal(t, []string{"Swipe: " + want}, d.out("Sleep"))
	}
}

func TestATypedRenameIsOneStepEverywhere(t *testing.T) {
	d := openBoss(t)
	d.enter("prop/0/name", "injury") // by way of "in", which no condition can say
	d.enter("event/wake", "rouse")
	assert.Equal(t, []string{"Stomp: when injury < 5"}, d.out("Swipe"))
	assert.Equal(t, []string{"Swipe: rouse"}, d.out("Sleep"))
	d.Ctrl(ebiten.KeyZ)
	d.Ctrl(ebiten.KeyZ)
	assert.False(t, d.Unsaved())
}

func TestAConditionIsCompleted(t *testing.T) {
	d := openBoss(t)
	d.Click(d.label("Sleep#0"))
	d.UI.Focus(edgeKey(d.edges...) + "Only if")
	d.Frame()
	d.Type("3 < h")
	d.Press(ebiten.KeyTab, ebiten.KeyEnter)
	assert.Equal(t, []string{"Swipe: wake if 3 < hp"}, d.out("Sleep"))
}

func TestADragFromARimMakesAnEdgeAndASlipDoesNot(t *testing.T) {
	d := openBoss(t)
	d.Drag(d.rim("Swipe"), d.rim("Swipe").Add(geom.Pt(8, 0)))
	d.Drag(d.rim("Swipe"), d.name("Swipe"))
	assert.False(t, d.Unsaved())
	d.Drag(d.rim("Sleep"), d.name("Dead"))
	d.Drag(d.rim("Sleep"), d.name("Dead"), d.name("Sleep"))
	assert.Equal(t, []string{"Swipe: wake", "Dead: ", "Sleep: "}, d.out("Sleep"))
}

func TestEitherEndOfAnArrowIsDraggedToAnotherState(t *testing.T) {
	d := openBoss(t)
	d.Click(d.label("Swipe#0"))
	d.Drag(d.handle(d.selectedEnds()[0]), d.name("Dead"))
	assert.Equal(t, []string{"Dead: when hp < 5"}, d.out("Swipe"))
	assert.Equal(t, "The edge Swipe → Stomp now leads to Dead", d.toast.text)
	d.Drag(d.handle(d.selectedEnds()[1]), d.name("Sleep"))
	assert.Empty(t, d.out("Swipe"))
	assert.Equal(t, []string{"Swipe: wake", "Dead: when hp < 5"}, d.out("Sleep"))
}

func TestSeveralStatesOrEdgesAreEditedAtOnce(t *testing.T) {
	d := openBoss(t)
	d.Holding(ebiten.KeyControl, func() { d.Click(d.name("Sleep")); d.Click(d.name("Swipe")) })
	d.enter("states/Tags", "heavy")
	assert.Equal(t, []string{"calm", "heavy"}, d.tree.State("Sleep").Tags, "only the tag that both had is replaced")
	assert.Equal(t, []string{"heavy"}, d.tree.State("Swipe").Tags)

	d.Holding(ebiten.KeyControl, func() { d.Click(d.label("Sleep#0")); d.Click(d.label("Stomp#0")) })
	d.enter(edgeKey(d.edges...)+"Delay", "6")
	assert.Equal(t, []string{"Swipe: wake after 6", "Dead: fall after 6"}, append(d.out("Sleep"), d.out("Stomp")...))
	d.Press(ebiten.KeyDelete)
	assert.Len(t, d.tree.Refs(), 1)
}

func TestUnfoldingMakesRoomAndFindingUnfolds(t *testing.T) {
	d := openBoss(t)
	hole := d.name("Stomp")
	d.Click(d.name("Stomp"))
	d.canvas.FoldAll()
	assert.Empty(t, d.states)
	assert.False(t, d.Unsaved(), "folding is no edit")
	d.canvas.Hold()
	d.Drag(d.name("Dead"), hole)
	d.Ctrl(ebiten.KeyF)
	d.Type("stom")
	d.Press(ebiten.KeyEnter)
	assert.Equal(t, []string{"Stomp"}, d.states)
	assert.False(t, d.box("Fight").Overlaps(d.box("Dead")))
}

func TestStatesGoThroughTheSystemsClipboardToAnotherEditor(t *testing.T) {
	from, into := openBoss(t), open(t, filepath.Join(t.TempDir(), "new.chart.json"), "")
	into.Clipboard = from.Clipboard
	from.Click(from.name("Fight"))
	from.enter(stateKey("Fight")+"Note", "Phase one")
	from.Ctrl(ebiten.KeyC)
	into.Ctrl(ebiten.KeyV)
	require.Len(t, into.canvas.Layout.Boxes, 3)
	assert.Equal(t, "Phase one", into.tree.Doc.Root.States[0].Note)
	assert.Equal(t, "Left out 1 edge to states that this chart lacks", into.toast.text)
	assert.Equal(t, "hp", into.tree.Doc.Props[0].Name)
}

func TestWorkOutlivesACrashInTheMiddleOfAWord(t *testing.T) {
	path, folder := writeBoss(t), t.TempDir()
	d := open(t, path, folder)
	d.Click(d.name("Dead"))
	d.Press(ebiten.KeyF2)
	d.Type("Defea")

	d = open(t, path, folder)
	d.Frame()
	d.Press(ebiten.KeyEnter)
	assert.Equal(t, "Defea", d.tree.State("Dead").Name)
	d.Ctrl(ebiten.KeyS)
	assert.False(t, open(t, path, folder).offeringRecovery())
}

func TestAStateThatGainsAnotherFilesChartPushesItsNeighboursAside(t *testing.T) {
	d := openBoss(t)
	require.NoError(t, os.WriteFile(filepath.Join(filepath.Dir(d.file.Path), "part.json"), []byte(boss), 0o644))
	require.True(t, d.do(draft.SetInclude("Sleep", "part.json")))
	d.Frame()
	require.NotEmpty(t, d.tree.State("Sleep").States)
	assert.False(t, d.box("Sleep").Overlaps(d.box("Fight")))

	d.selectStates("Sleep")
	d.Ctrl(ebiten.KeyC)
	d.Ctrl(ebiten.KeyV)
	assert.Len(t, d.tree.State(d.states[0]).States, 3)
}
