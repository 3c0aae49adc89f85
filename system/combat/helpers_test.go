package combat_test

import (
	"fmt"
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/transform"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/system"
	"github.com/stance/stance/system/combat"
)

// boxerSheet has a body from x = -5 to 5. Its clip "jab" has 3 ticks of startup, then 6 with a fist
// from 5 to 25 and a cuff from 5 to 15, and then 3 of recovery. Its clip "flash" is all fist.
func boxerSheet(t testing.TB) *component.Sheet {
	sheet, err := component.NewGridSheet(image.Rect(0, 0, 300, 40), 60, 40, time.Second/20)
	require.NoError(t, err)
	sheet.SetPivot(30, 40)
	require.NoError(t, sheet.AddClip(component.Clip{Name: "idle", Frames: []int{0}}))
	require.NoError(t, sheet.AddClip(component.Clip{Name: "jab", Frames: []int{1, 2, 3, 4}, Repeat: 1}))
	require.NoError(t, sheet.AddClip(component.Clip{Name: "flash", Frames: []int{2}}))
	require.NoError(t, sheet.AddSlice("hurtbox", component.SliceKey{Bounds: image.Rect(25, 10, 35, 40)}))
	require.NoError(t, sheet.AddSlice("hitFist", component.SliceKey{Frame: 2, Bounds: image.Rect(35, 15, 55, 20)}, component.SliceKey{Frame: 4}))
	require.NoError(t, sheet.AddSlice("Hit cuff", component.SliceKey{Frame: 2, Bounds: image.Rect(35, 15, 45, 25)}, component.SliceKey{Frame: 4}))
	return sheet
}

// boxer is the states of boxerChart, for a test to add to.
type boxer struct {
	*component.Builder
	idle, jab, hurt *component.StateBuilder
}

func boxerChart(more func(boxer)) *component.Chart {
	b := component.NewChart("boxer")
	s := boxer{b, b.State("Idle"), b.State("Jab").Animation("", component.ByAge()), b.State("Hurt").Animation("idle")}
	component.Payload[combat.Hit](b, "combat.Hit")
	b.Root().To(s.jab).On("jab")
	b.Root().To(s.hurt).On(combat.EventHit)
	s.jab.To(s.idle).AtEnd()
	s.hurt.To(s.idle).After(10)
	if more != nil {
		more(s)
	}
	return b.MustBuild()
}

// name stands for an entity in a ring's log, also after a rollback has given it another id.
var name = donburi.NewComponentType[string]().SetName("Name")

// ring is a world with combat after the tick.
type ring struct {
	testing.TB
	*ecs.Plugin
	combat.System
	sheet *component.Sheet
	frame int
	hits  []combat.Hit
	log   []string // as in "4 a>b": the frame, from 1, the attacker and the victim
}

func newRing(t testing.TB) *ring {
	r := &ring{TB: t, Plugin: ecs.New(), sheet: boxerSheet(t)}
	r.OnHit = func(hit combat.Hit) {
		r.hits = append(r.hits, hit)
		r.log = append(r.log, fmt.Sprintf("%d %s>%s", r.frame, r.nameOf(hit.Attacker), r.nameOf(hit.Victim)))
	}
	r.ECS().AddSystem(system.Tick).AddSystem(r.System.Update)
	return r
}

func (r *ring) nameOf(e donburi.Entity) string {
	if !r.World().Valid(e) {
		return "gone"
	}
	return name.GetValue(r.World().Entry(e))
}

func (r *ring) run(frames int) {
	for range frames {
		r.frame++
		require.NoError(r, r.Plugin.Update())
	}
}

func (r *ring) add(who string, x float64, more ...donburi.IComponentType) *donburi.Entry {
	e := r.World().Entry(r.World().Create(append(more, name, combat.Fighter, transform.Transform)...))
	name.SetValue(e, who)
	transform.Transform.Get(e).LocalPosition.X = x
	return e
}

// boxer adds one who faces x = 10.
func (r *ring) boxer(who string, x float64, chart *component.Chart) *component.Machine {
	e := r.add(who, x, chart, component.Sprite)
	component.Sprite.SetValue(e, component.NewSprite(r.sheet))
	component.Sprite.Get(e).FlipX = x > 10
	return chart.Get(e)
}

var square = []combat.Box{{X: -2, Y: -24, Width: 4, Height: 4}}

// bullet and crate have no sprite and no machine.
func (r *ring) bullet(who string, x float64) *donburi.Entry {
	e := r.add(who, x, combat.Boxes)
	combat.Boxes.Get(e).Hit = square
	return e
}

func (r *ring) crate(who string, x float64) *donburi.Entry {
	e := r.add(who, x, combat.Boxes)
	combat.Boxes.Get(e).Hurt = square
	return e
}

func fighter(m *component.Machine) *combat.FighterData { return combat.Fighter.Get(m.Entry()) }
