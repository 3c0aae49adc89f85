package chartfile

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/component"
)

func TestALoadedChartIsWrittenBackByteForByte(t *testing.T) {
	text := "\ufeff" + edited(t, "slime", "\n", "\r\n", "  ", "\t")
	data, err := Marshal(slimeLoader(text).MustLoad())
	require.NoError(t, err)
	assert.Equal(t, text, string(data))
}

func TestAChartBuiltInCodeLoadsFromItsFile(t *testing.T) {
	always := func(*machine) bool { return true }
	b := component.NewChart("c").Prop("n", 1).Condition("all clear", always)
	first, second, third := b.State("1st").Tag("t"), b.State("B").Condition("ok", always), b.State("C")
	b.Tagged("t").To(second).On("go").If("all clear") // declared before the state's own edge, so it wins
	first.To(third).On("go")
	second.To(third).On("go").If("n > 5 || ok").IfFunc(never)
	second.To(first).On("go").IfFunc(always)
	data, err := Marshal(b.MustBuild())
	require.NoError(t, err)

	chart, err := loaderOf(string(data)).Bind(Bindings{"all clear": always, "B_ok": always, "B_to_C_if": never, "B_to_1st_if": always}).Load()
	require.NoError(t, err, string(data))
	m := chart.NewMachine()
	assert.Equal(t, "B", m.Send("go").To.ID())
	assert.Equal(t, "1st", m.Send("go").To.ID())
}

func TestAnEdgeToTheRootIsDrawnButNotWritten(t *testing.T) {
	b := component.NewChart("c")
	b.State("A").To(b.Root()).On("reset")
	chart := b.MustBuild()
	_, err := Marshal(chart)
	assert.ErrorContains(t, err, "a file cannot aim an edge at the root")
	assert.Contains(t, DOT(chart), `s1 -> s1 [label="reset"]`)
}

func TestEdgesThatCodeAddsToAFileAreDrawn(t *testing.T) {
	chart := slimeLoader(edited(t, "slime")).State("hop", func(s *component.StateBuilder) { s.To(s).On("again") }).MustLoad()
	assert.Contains(t, Mermaid(chart), "s2 --> s2 : again")
}
