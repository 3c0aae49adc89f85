package editor

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/internal/geom"
)

const (
	heir = `{"version": 2, "name": "heir", "extends": "boss.chart.json",
	  "states": [{"id": "Rage", "at": [340, 0], "include": "roar.json", "edges": [{"to": "Sleep", "when": "hp > 8"}]}],
	  "overrides": [{"id": "Stomp", "lockFor": 5}]}`
	roar = `{"version": 1, "name": "roar", "start": "Loud", "states": [{"id": "Loud", "edges": [{"to": "Dead", "on": "choke"}]}]}`
)

// backButton is where the toolbar of an inner editor begins.
var backButton = geom.Pt(20, 20)

func writeHeir(t *testing.T) string {
	dir := filepath.Dir(writeBoss(t))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "roar.json"), []byte(roar), 0o644))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "heir.json"), []byte(heir), 0o644))
	return filepath.Join(dir, "heir.json")
}

// visitSource opens the file of the selection, and returns the desk with that file's editor.
func (d desk) visitSource() desk {
	item, borrowed := d.sourceItem()
	require.True(d.t, borrowed)
	item.Do()
	d.Frame()
	d.Editor = d.inner
	return d
}

func (d desk) said() (texts []string) {
	for _, p := range d.problems {
		texts = append(texts, p.Where+": "+p.Text)
	}
	return texts
}

func TestWhatComesFromOtherFilesIsMarked(t *testing.T) {
	marks := open(t, writeHeir(t), "").marks(canvas.Marks{})
	for id, want := range map[string]canvas.Origin{"Rage": 0, "Rage.Loud": canvas.Borrowed, "Sleep": canvas.Borrowed, "Stomp": canvas.Overridden} {
		assert.Equal(t, want, marks.Nodes[id].Origin, id)
	}
	assert.Equal(t, "Inherited from boss.chart.json:2", marks.Nodes["Sleep"].Tip)
	assert.True(t, marks.BorrowedLinks["Sleep#0"])
	assert.False(t, marks.BorrowedLinks["Rage#0"])
}

func TestAnEditInTheBaseReachesTheChartThatItWasOpenedFrom(t *testing.T) {
	d := open(t, writeHeir(t), "")
	d.Click(d.label("Swipe#0"))
	base := d.visitSource()
	require.Equal(t, []draft.EdgeRef{{Source: "Swipe"}}, base.edges)
	base.enter(edgeKey(base.edges...)+"When", "hp < 2")
	assert.True(t, d.Unsaved())

	d.Click(backButton)
	d.Press(ebiten.KeyEnter) // to save
	require.Nil(t, d.inner)
	assert.Equal(t, []string{"Stomp: when hp < 2"}, d.out("Swipe"))
	assert.False(t, d.Unsaved())
}

func TestClosingAsksAboutEachOpenFile(t *testing.T) {
	d := open(t, writeHeir(t), "")
	d.Click(d.name("Sleep"))
	d.enter(stateKey("Sleep")+"Name", "Doze")
	d.visitSource().enter(stateKey("Sleep")+"Tags", "idle")
	closed := false
	d.Close(func() { closed = true })
	d.Frame()
	d.Press(ebiten.KeyEnter)
	assert.False(t, closed)
	d.Press(ebiten.KeyEnter)
	assert.True(t, closed)
	sleep := open(t, d.file.Path, "").tree.State("Sleep")
	assert.Equal(t, []string{"Doze", "idle"}, append([]string{sleep.Name}, sleep.Tags...))
}

func TestAnOpenedFileIsCheckedWithinItsChart(t *testing.T) {
	d := open(t, writeHeir(t), "")
	d.Click(d.name("Rage.Loud"))
	part := d.visitSource()
	assert.Equal(t, []string{"Loud"}, part.states)
	assert.True(t, part.problems[0].Warning)
	assert.Contains(t, part.problems[0].Text, "fine within heir.json, but not alone")

	d.Click(backButton)
	d.Click(d.name("Sleep"))
	base := d.visitSource()
	base.selectStates()
	base.enter("prop/0/name", "health")
	assert.True(t, slices.ContainsFunc(base.problems, func(p draft.Problem) bool { return p.Where == "heir.json: Rage → Sleep" }), base.said())
}

func TestLostWorkOnTheBaseIsPointedOut(t *testing.T) {
	const lost = "boss.chart.json: it has work that was never saved; open it to restore that"
	path, folder := writeHeir(t), t.TempDir()
	d := open(t, path, folder)
	d.Click(d.name("Sleep"))
	d.visitSource().enter(stateKey("Sleep")+"Name", "Doze")

	d = open(t, path, folder)
	assert.Contains(t, d.said(), lost)
	d.Click(d.name("Sleep"))
	d.visitSource()
	d.Press(ebiten.KeyEnter) // to restore
	d.Ctrl(ebiten.KeyS)
	d.Click(backButton)
	assert.Equal(t, "Doze", d.tree.State("Sleep").Name)
	assert.NotContains(t, d.said(), lost)
}
