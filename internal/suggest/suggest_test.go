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

func TestCloseHintDropsDistantNames(t *testing.T) {
	names := []string{"hp", "dead", "forward"}
	for wrong, want := range map[string]string{"hpp": "hp", "Fowrard": "forward", "forwrds": "forward"} {
		assert.Equal(t, ` (did you mean "`+want+`"?)`, suggest.CloseHint(wrong, names))
	}
	for _, wrong := range []string{"leap", "back", "x"} {
		assert.Empty(t, suggest.CloseHint(wrong, names), wrong)
	}
	assert.Empty(t, suggest.CloseHint("x", nil))
}

func TestClosePartHintOffersAPartThatIsAName(t *testing.T) {
	names := []string{"walk_left", "downidle", "run"}
	isName := func(part string) bool { return part == "walk" || part == "idle" }
	for wrong, want := range map[string]string{"wlak": "walk", "idel": "idle", "rnu": "run", "walk_lfet": "walk_left", "dwon": "", "leap": ""} {
		assert.Equal(t, suggest.Offer(want), suggest.ClosePartHint(wrong, names, isName), wrong)
	}
}
