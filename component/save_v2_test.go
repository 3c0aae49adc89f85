package component_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/component"
)

// newBrute returns a machine of the chart of testdata/brute.v2.save.json.
func newBrute() *machine {
	b := component.NewChart("brute").Prop("sees", false)
	chase, patrol, slam := b.State("Chase").Tag("free"), b.State("Patrol").Tag("free"), b.State("Slam")
	chase.Stay().On("roar").Cooldown(50)
	chase.To(patrol).When("!sees").HeldFor(10)
	b.Tagged("free").Stay().On("taunt").Cooldown(30)
	patrol.To(slam).On("super").If("sees")
	patrol.To(slam).On("slam")
	return b.MustBuild().NewMachine()
}

func bruteFixture(t *testing.T) []byte {
	data, err := os.ReadFile("testdata/brute.v2.save.json")
	require.NoError(t, err)
	return data
}

func TestVersionTwoSaveLoadsWhole(t *testing.T) {
	m := newBrute()
	require.NoError(t, m.UnmarshalJSON(bruteFixture(t)))
	roar, _ := m.CooldownOf("roar")
	taunt, _ := m.CooldownOf("taunt")
	assert.Equal(t, []int{46, 26}, []int{roar.Remaining, taunt.Remaining})
	assert.False(t, m.FirstTime("Chase", "shouted"))

	twin := newBrute()
	twin.Seed(7)
	twin.Rand().Uint64()
	assert.Equal(t, twin.Rand().Uint64(), m.Rand().Uint64())

	tick(t, m, 5)
	assert.True(t, m.In("Chase"))
	tick(t, m, 1)
	assert.True(t, m.In("Patrol"), "the condition had held for 4 of 10 ticks")
	tick(t, m, 1)
	assert.True(t, m.In("Slam"), "by the second reading")
}

func TestVersionTwoIsStillWrittenAsInItsFixture(t *testing.T) {
	m := newBrute()
	m.Seed(7)
	m.Rand().Uint64()
	m.Send("roar")
	m.Send("taunt")
	m.FirstTime("Chase", "shouted")
	m.BufferFirstOf([]string{"super", "slam"}, 20)
	tick(t, m, 4)
	saved, err := m.MarshalJSON()
	require.NoError(t, err)
	assert.JSONEq(t, string(bruteFixture(t)), string(saved))
}
