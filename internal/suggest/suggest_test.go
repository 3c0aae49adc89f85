package suggest_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/stance/stance/internal/suggest"
)

func TestNearestNameTakesTheFewestEdits(t *testing.T) {
	names := []string{"Idle", "Hunt", "Hurt", "on_floor"}
	for wrong, want := range map[string]string{
		"Hrut": "Hurt", "IDLE": "Idle", "on_flor": "on_floor", strings.Repeat("o", 500): "on_floor",
	} {
		assert.Equal(t, want, suggest.Nearest(wrong, names), wrong)
	}
}

func TestHintIsEmptyWithNoNames(t *testing.T) {
	assert.Empty(t, suggest.Hint("x", nil))
	assert.Equal(t, ` (did you mean "y"?)`, suggest.Hint("x", []string{"y"}))
}
