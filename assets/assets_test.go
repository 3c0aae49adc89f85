package assets_test

import (
	"strings"
	"testing"

	"github.com/stance/stance/assets"
	"github.com/stance/stance/assets/aseprite"
	"github.com/stance/stance/component"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestFightersStandOnTheirPivotAndHitOnlyInAttacks(t *testing.T) {
	for _, name := range []string{"hero.json", "imp.json", "brute.json", "turret.json"} {
		sheet, err := aseprite.Load(assets.FS, name)
		require.NoError(t, err)
		sprite := component.NewSprite(sheet)
		f := sprite.Frame()
		assert.EqualValues(t, f.Offset.Y+f.Rect.Dy(), f.Pivot.Y, name)

		for _, clip := range sheet.Clips() {
			require.NoError(t, sprite.Play(clip))
			hits := false
			for ; !sprite.Done(); sprite.Advance(sprite.Frame().Duration) {
				hitbox, ok := sprite.Slice(nil, "hitbox")
				hits = hits || ok && hitbox.Min.X > 0
				_, ok = sprite.Slice(nil, "hurtbox")
				assert.Equal(t, !strings.HasPrefix(clip, "dead"), ok, "%s %s", name, clip)
			}
			assert.Equal(t, strings.HasPrefix(clip, "attack"), hits, "%s %s", name, clip)
		}
	}
}
