package component_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/stance/stance/component"
)

func TestAMachineHearsWhatAnEdgeNamesAndAllWhileItHasAnEventHandler(t *testing.T) {
	b := component.NewChart("guard")
	asleep, awake := b.State("Asleep"), b.State("Awake").Event(func(*component.Machine, string, any) {})
	awake.To(asleep).On("yawn")
	m := b.MustBuild().NewMachine()
	m.Start()
	assert.True(t, m.Hears("yawn"))
	assert.False(t, m.Hears("noise"))
	m.Change("Awake")
	assert.True(t, m.Hears("noise"))
}
