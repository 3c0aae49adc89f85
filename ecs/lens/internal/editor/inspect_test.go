package editor

import (
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/internal/chartdoc"
)

func (d desk) saved() string {
	d.Ctrl(ebiten.KeyS)
	data, err := os.ReadFile(d.file.Path)
	require.NoError(d.t, err)
	return string(data)
}

func TestTheKeysOfVersion2AreTypedIntoTheInspector(t *testing.T) {
	d := openBoss(t)
	d.more = true
	d.Click(d.label("Swipe#0"))
	for field, text := range map[string]string{
		"Priority": "2", "Weight": "1.5", "Cooldown": "2s", "Held for": "6", "Payload": "left", "Id": "tire", "Delay": "30..1s",
	} {
		d.enter(edgeKey(d.edges...)+field, text)
	}
	d.Click(d.name("Stomp"))
	d.enter(stateKey("Stomp")+"Enter guards", "rested")
	text := d.saved()
	for _, want := range []string{
		`"version": 2`, `"priority": 2`, `"weight": 1.5`, `"cooldown": "2s"`, `"heldFor": 6`, `"payload": "left"`, `"id": "tire"`,
		`"after": {"min": 30, "max": "1s"}`, `"enterGuards": ["rested"]`,
	} {
		assert.Contains(t, text, want)
	}
}

func TestMetaOfSeveralStatesIsEditedByKey(t *testing.T) {
	d := openBoss(t)
	add := func(id, key string) draft.Command {
		return draft.ChangeState(id, func(s *state) error { return draft.AddKey(s, key) })
	}
	require.True(t, d.do(add("Swipe", "reach"), add("Swipe", "harm"), add("Stomp", "harm")))
	d.selectStates("Swipe", "Stomp")
	d.enter("states/meta/0/key", "damage")
	d.enter("states/meta/0/value", "[1, 2.5]")
	for id, want := range map[string][]string{"Swipe": {"reach=0", "damage=[1, 2.5]"}, "Stomp": {"damage=[1, 2.5]"}} {
		var got []string
		for _, datum := range d.tree.State(id).Meta {
			got = append(got, datum.Key+"="+chartdoc.ValueText(datum.Value))
		}
		assert.Equal(t, want, got)
	}
}

func TestAMistakeTypedUnderEdgesInIsListedThere(t *testing.T) {
	d := openBoss(t)
	d.Click(d.name("Stomp"))
	d.enter("row/"+edgeKey(draft.EdgeRef{Source: "Swipe"})+"trigger", "hp = 3")
	require.Contains(t, d.problems[0].Text, "write hp == 3")
	assert.True(t, d.concerns(d.problems[0]))
	d.Click(d.name("Dead"))
	assert.False(t, d.concerns(d.problems[0]))
}

func TestTheDelayFieldRefusesSecondsWithNoUnit(t *testing.T) {
	d := openBoss(t)
	d.Click(d.label("Sleep#0"))
	d.enter(edgeKey(d.edges...)+"Delay", "1.5")
	assert.Contains(t, d.toast.text, `Not changed: "1.5" is no delay`)
	assert.False(t, d.Unsaved())
	d.enter(edgeKey(d.edges...)+"Delay", "30..1.5s")
	assert.Equal(t, `Taken between 30 ticks and 1.5s after the event "wake".`, meaning(d.tree.Edge(d.edges[0])))
}

func TestARareSettingIsInSightWhileItIsInUse(t *testing.T) {
	d := openBoss(t)
	field := stateKey("Stomp") + "Enter guards"
	tabbedTo := func() bool {
		d.UI.Focus(stateKey("Stomp") + "Tags")
		d.Frame()
		d.Press(ebiten.KeyTab)
		return d.UI.Focused() == field
	}
	d.Click(d.name("Stomp"))
	assert.False(t, tabbedTo())
	d.UI.Blur()
	require.True(t, d.do(draft.ChangeState("Stomp", func(s *state) error { s.EnterGuards = []string{"rested"}; return nil })))
	require.True(t, tabbedTo())
	d.Press(ebiten.KeyBackspace)
	require.Empty(t, d.tree.State("Stomp").EnterGuards)
	d.Type("angry")
	d.Press(ebiten.KeyEnter)
	assert.Equal(t, []string{"angry"}, d.tree.State("Stomp").EnterGuards)
}
