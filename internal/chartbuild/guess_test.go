package chartbuild

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/component"
)

func TestAnUnknownNameInAConditionGetsACloseDeclaredOrBoundOneAsItsHint(t *testing.T) {
	const walker = `{"version": 2, "name": "walker", "start": "idle", "states": [
		{"id": "idle", "name": "Idle", "edges": [{"to": "idle", "on": "go", "if": "NAME"}]}]}`
	always := func(*component.Machine) bool { return true }
	code := Code{
		Bindings: map[string]any{"grounded": always},
		Declare:  []func(*component.Builder){func(b *component.Builder) { b.Condition("forward", always).Prop("armed", true) }},
	}
	for wrong, hint := range map[string]string{
		"foward":  ` (did you mean "forward"?)`,
		"armd":    ` (did you mean "armed"?)`,
		"gronded": ` (did you mean "grounded"?)`,
		"sleepy":  "",
	} {
		problems := Build(parsed(t, walker, "NAME", wrong), code, nil).Problems
		require.Len(t, problems, 1, wrong)
		assert.Contains(t, problems[0].In("f"), "is neither a prop nor bound"+hint+";")
	}
}

func TestAStatesNameInPlaceOfItsIDGetsTheIDAsItsHintHoweverDistant(t *testing.T) {
	const walker = `{"version": 2, "name": "walker", "start": "s1", "states": [
		{"id": "s1", "name": "Idle", "edges": [{"to": "NAME", "on": "go"}]}]}`
	problem := func(to string) string {
		problems := Build(parsed(t, walker, "NAME", to), Code{}, nil).Problems
		require.NotEmpty(t, problems, to)
		return problems[0].In("f")
	}
	assert.Contains(t, problem("Idle"), `no state has the id "Idle" (did you mean "s1"?)`)
	assert.NotContains(t, problem("Swim"), "did you mean")
}
