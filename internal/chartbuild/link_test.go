package chartbuild

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/chartdoc"
)

const coward = `{"version": 2, "name": "coward", "declared": ["flee", "Hide/Crouch"], "start": "idle", "states": [
	{"id": "idle", "edges": [{"to": "flee", "on": "scare"}, {"to": "Hide/Crouch", "on": "hide", "if": "!active('flee')"}]}
]}`

func parsed(t *testing.T, text string, pairs ...string) *chartdoc.Doc {
	d, err := chartdoc.Parse("f", []byte(strings.NewReplacer(pairs...).Replace(text)))
	require.NoError(t, err)
	return d
}

func cowardsCode() Code {
	return Code{Declare: []func(*component.Builder){func(b *component.Builder) {
		b.State("Flee").ID("flee")
		b.State("Hide").State("Crouch")
	}}}
}

func TestAnEdgeLeadsToAStateThatCodeAdds(t *testing.T) {
	for name, built := range map[string]Result{
		"build":      Build(parsed(t, coward), cowardsCode(), nil),
		"not listed": Build(parsed(t, coward, `"flee", "Hide/Crouch"`, ``), cowardsCode(), nil),
		"sketch":     Sketch(parsed(t, coward), nil),
	} {
		require.NoError(t, built.Err("", "f"), name)
		for event, want := range map[string]string{"scare": "flee", "hide": "Hide/Crouch"} {
			m := built.Chart().NewMachine()
			m.Start()
			m.Send(event)
			assert.Equal(t, want, m.Current().ID(), name)
		}
	}
}

func TestAChartStartsAtAStateThatCodeAdds(t *testing.T) {
	d := parsed(t, coward, `"start": "idle"`, `"start": "flee"`)
	for _, built := range []Result{Build(d, cowardsCode(), nil), Sketch(d, nil)} {
		m := built.Chart().NewMachine()
		require.NoError(t, m.Tick())
		assert.Equal(t, "flee", m.Current().ID())
	}
}

func TestASketchFindsNoFaultWithADeclaredState(t *testing.T) {
	assert.Empty(t, Sketch(parsed(t, coward), nil).Problems)
	inside := parsed(t, coward, `{"id": "idle",`, `{"id": "idle", "start": "flee",`)
	assert.NoError(t, Sketch(inside, nil).Err("", "f"))
}

func TestAMissingTargetSaysWhereToAddIt(t *testing.T) {
	assert.ErrorContains(t, Build(parsed(t, coward), Code{}, nil).Err("", "f"),
		`f:2: edge idle: no state has the id "flee"; it is in "declared", so add it with Loader.Declare`)
	assert.ErrorContains(t, Sketch(parsed(t, coward, `, "Hide/Crouch"]`, `]`), nil).Err("", "f"),
		`if Go code adds it, list it in "declared"`)
}

func TestAMistakeInGoCodeIsAdvisedInItsTerms(t *testing.T) {
	code := cowardsCode()
	code.Declare = append(code.Declare, func(b *component.Builder) { b.State("Stuck").LockFor(-1) })
	err := Build(parsed(t, coward, `{"id": "idle",`, `{"id": "idle", "lockFor": -1,`), code, nil).Err("", "f")
	assert.ErrorContains(t, err, `f:2: state idle: it is locked for -1 ticks; give "lockFor" a number`)
	assert.ErrorContains(t, err, `state Stuck: it is locked for -1 ticks; give LockFor a number`)
}
