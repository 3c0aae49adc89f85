package suggest

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestABudgetGivesHintsUntilItIsSpent(t *testing.T) {
	var b Budget
	few := func() []string { return []string{"idle", "run"} }
	assert.Equal(t, ` (did you mean "idle"?)`, b.CloseHint("idel", few))
	long := strings.Repeat("x", 64)
	assert.Empty(t, b.CloseHint(long, func() []string { return slices.Repeat([]string{long}, 10_000) }))
	assert.Empty(t, b.CloseHint("idel", func() []string { panic("the names are not needed") }))
}
