package layout

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestALongLabelKeepsItsRemarks(t *testing.T) {
	for label, want := range map[string]string{
		"hit (priority 1)": "hit (priority 1)",
		"when distance < 44 && on_floor && sees_player":           "when distance < 44 && on_floor && s…",
		"when distance < 44 && on_floor (weight 3)":               "when distance < 44 && on… (weight 3)",
		"when distance < 44 && on_floor (weight 1) (cooldown 4s)": "when distance < 4… (weight 1) (cooldown 4s)",
	} {
		assert.Equal(t, want, shortenLabel(label, maxRunes))
	}
}
