package component_test

import (
	"fmt"
	"image"
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/math"
	"github.com/yohamta/donburi/features/transform"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/anim"
)

// boxedSheet has a slice of each name, one pixel wide, at x = 0, 1, 2 and so on.
func boxedSheet(t testing.TB, names ...string) *component.Sheet {
	sheet := stripSheet(t)
	for x, name := range names {
		require.NoError(t, sheet.AddSlice(name, component.SliceKey{Bounds: image.Rect(x, 0, x+1, 2)}))
	}
	return sheet
}

func placedSprite(w donburi.World, sheet *component.Sheet, x, y float64) *donburi.Entry {
	e := w.Entry(w.Create(component.Sprite, transform.Transform))
	component.Sprite.SetValue(e, component.NewSprite(sheet))
	transform.GetTransform(e).LocalPosition = math.NewVec2(x, y)
	return e
}

func boxOf(t *testing.T, e *donburi.Entry) [4]float64 {
	s, ok := component.Sprite.Get(e).Slice(e, "box")
	require.True(t, ok)
	return [4]float64{s.Min.X, s.Min.Y, s.Max.X, s.Max.Y}
}

func TestPackageAnimKnowsTheLayoutOfASprite(t *testing.T) {
	outer, inner := reflect.TypeFor[component.SpriteData](), reflect.TypeFor[anim.Sprite]()
	require.Equal(t, outer.NumField(), inner.NumField())
	for i := range outer.NumField() {
		assert.Equal(t, outer.Field(i).Type, inner.Field(i).Type)
		assert.True(t, strings.EqualFold(outer.Field(i).Name, inner.Field(i).Name))
	}
}

func TestSlicesAreListedByNameAndByPrefixWithoutAllocation(t *testing.T) {
	sheet := boxedSheet(t, "hit", "hurt", "hit", "Hit2")
	require.NoError(t, sheet.AddSlice("hit", component.SliceKey{Frame: 1, Bounds: image.Rect(0, 0, 8, 8)}))
	e := placedSprite(donburi.NewWorld(), sheet, 10, 0)
	s := component.Sprite.Get(e)
	var plain []component.Slice
	var named []component.NamedSlice
	assert.Zero(t, testing.AllocsPerRun(5, func() {
		plain, named = s.AppendSlices(plain[:0], e, "hit"), s.AppendSlicesWithPrefix(named[:0], e, "hit")
	}))
	var got []string
	for _, slice := range named {
		got = append(got, fmt.Sprint(slice.Name, " ", slice.Min.X))
	}
	assert.Equal(t, []string{"hit 10", "hit 12", "Hit2 13"}, got)
	assert.Equal(t, []component.Slice{named[0].Slice, named[1].Slice}, plain)
	assert.Empty(t, new(component.SpriteData).AppendSlicesWithPrefix(nil, e, ""))
}

func TestAMisspeltSliceIsLoggedOnce(t *testing.T) {
	log, sheet := captureLog(t), boxedSheet(t, "hitbox")
	require.NoError(t, sheet.AddSlice("later", component.SliceKey{Frame: 3, Bounds: image.Rect(0, 0, 1, 1)}))
	s := component.NewSprite(sheet)
	s.Slice(nil, "later")
	s.AppendSlicesWithPrefix(nil, nil, "hurt")
	assert.Empty(t, log.String())
	assert.Zero(t, testing.AllocsPerRun(5, func() { s.Slice(nil, "hitbxo") }))
	assert.Equal(t, 1, strings.Count(log.String(), `\"hitbxo\" (did you mean \"hitbox\"?)`))
}

func TestASliceSurvivesAHierarchyThatIsTakenApart(t *testing.T) {
	for name, c := range map[string]struct {
		damage func(top, middle, leaf *donburi.Entry)
		x      float64
	}{
		"whole":                   {func(_, _, _ *donburi.Entry) {}, 111},
		"parent removed":          {func(_, middle, _ *donburi.Entry) { middle.Remove() }, 1},
		"grandparent removed":     {func(top, _, _ *donburi.Entry) { top.Remove() }, 11},
		"parent has no transform": {func(_, middle, _ *donburi.Entry) { middle.RemoveComponent(transform.Transform) }, 1},
		"itself removed":          {func(_, _, leaf *donburi.Entry) { leaf.Remove() }, 0},
	} {
		w, sheet := donburi.NewWorld(), boxedSheet(t, "box")
		top, middle, leaf := placedSprite(w, sheet, 100, 0), placedSprite(w, sheet, 10, 0), placedSprite(w, sheet, 1, 0)
		transform.AppendChild(top, middle, false)
		transform.AppendChild(middle, leaf, false)
		s := component.Sprite.GetValue(leaf)
		s.FollowParent = true
		c.damage(top, middle, leaf)
		box, _ := s.Slice(leaf, "box")
		assert.Equal(t, c.x, box.Min.X, name)
	}
}

func TestASliceSurvivesARingMadeByAReusedEntry(t *testing.T) {
	w, sheet := donburi.NewWorld(), boxedSheet(t, "box")
	parent, child := placedSprite(w, sheet, 0, 0), placedSprite(w, sheet, 0, 0)
	transform.AppendChild(parent, child, false)
	parent.Remove()
	heir := placedSprite(w, sheet, 0, 0)
	transform.AppendChild(child, heir, false)
	component.Sprite.Get(child).FollowParent, component.Sprite.Get(heir).FollowParent = true, true
	assert.Equal(t, [4]float64{0, 0, 1, 2}, boxOf(t, child))
}

// A child that covers its parent exactly must go on covering it, however that is flipped.
func TestAChildThatFollowsItsParentIsMirroredWithIt(t *testing.T) {
	for bits := range 16 {
		w, sheet := donburi.NewWorld(), boxedSheet(t, "other", "box")
		if bits&1 != 0 {
			sheet.SetPivot(3, 7)
		}
		parent, child := placedSprite(w, sheet, 100, 50), placedSprite(w, sheet, 0, 0)
		transform.AppendChild(parent, child, false)
		transform.GetTransform(parent).LocalRotation = float64(bits & 2 * 15)
		transform.GetTransform(parent).LocalScale = math.NewVec2(2, 3)
		p, c := component.Sprite.Get(parent), component.Sprite.Get(child)
		p.FlipX, p.FlipY, c.FollowParent = bits&4 != 0, bits&8 != 0, true
		p.Offset, c.Offset = math.NewVec2(1, 2), math.NewVec2(1, 2)
		want, got := boxOf(t, parent), boxOf(t, child)
		assert.InDeltaSlice(t, want[:], got[:], 1e-9, "case %04b", bits)
	}
}

func TestASwordChangesSidesWithItsKnight(t *testing.T) {
	w, sheet := donburi.NewWorld(), boxedSheet(t, "box")
	sheet.SetPivot(0, 0)
	knight, sword, spark := placedSprite(w, sheet, 100, 0), placedSprite(w, sheet, 5, 0), placedSprite(w, sheet, 2, 0)
	transform.AppendChild(knight, sword, false)
	transform.AppendChild(sword, spark, false)
	component.Sprite.Get(knight).FlipX = true
	assert.Equal(t, [4]float64{105, 0, 106, 2}, boxOf(t, sword))
	component.Sprite.Get(sword).FollowParent, component.Sprite.Get(spark).FollowParent = true, true
	assert.Equal(t, [4]float64{94, 0, 95, 2}, boxOf(t, sword))
	assert.Equal(t, [4]float64{92, 0, 93, 2}, boxOf(t, spark))
}
