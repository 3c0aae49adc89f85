package component_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/component"
)

// The names are more than the table of quick places has.
func TestEveryPropIsFoundByAnyCopyOfItsNameAndByItsHandle(t *testing.T) {
	chart, a, b, _ := abc()
	names := make([]string, 70)
	for i := range names {
		names[i] = fmt.Sprintf("p%dx", i)
		chart.Prop(names[i], 0)
	}
	a.To(b).Always().If("p69x == -69")
	m, _ := started(t, chart)

	for i, name := range names {
		handle, copied := component.NewProp[int](name), strings.Clone(name)
		for _, each := range []string{name, copied, copied} {
			require.NoError(t, m.Set(each, i+1))
			assert.Equal(t, i+1, handle.Get(m))
			assert.True(t, m.In("A"))
		}
		handle.Set(m, -i)
	}
	for i, name := range names {
		assert.Equal(t, -i, m.Int(name))
	}
	assert.True(t, m.In("B"))
}

func TestAPrefixOrAnotherTypeIsNotTheProp(t *testing.T) {
	captureLog(t)
	const name = "aaaa"
	chart, _, _, _ := abc()
	m, _ := started(t, chart.Prop(name, 7))

	for end := range len(name) {
		require.Error(t, m.Set(name[:end], 1))
		assert.Zero(t, m.Int(name[:end]))
	}
	require.Error(t, m.Set(name, 1.0))
	component.NewProp[float64](name).Set(m, 1)
	assert.Zero(t, m.Float(name))
	assert.Equal(t, 7, m.Int(name))
}
