package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/transform"
	"github.com/yohamta/donburi/filter"

	"github.com/stance/stance/ecs"
	"github.com/stance/stance/system/combat"
)

const boxHeading = "| Boxes | Hits | All pairs | `combat.System` | For each box | Allocations |"

func boxCases() (cases []benchCase) {
	for _, n := range []int{200, 2000, 20_000} {
		cases = append(cases, benchCase{
			name: fmt.Sprint("boxes-", n), heading: boxHeading,
			print: func() error { return printBoxes(n) },
			alone: func() func() { return hitsByStance(scatterBoxes(n)).frame },
		})
	}
	return cases
}

// scatterBoxes makes n entities with a box each, half of them flames that hit in every frame and half
// crates. The field grows with n, so that each box meets about as many others.
func scatterBoxes(n int) *ecs.ECS {
	world := donburi.NewWorld()
	random, side := rand.New(rand.NewPCG(1, 2)), 64*math.Sqrt(float64(n))
	for i := range n {
		e := world.Entry(world.Create(transform.Transform, combat.Fighter, combat.Boxes))
		at := &transform.Transform.Get(e).LocalPosition
		at.X, at.Y = random.Float64()*side, random.Float64()*side
		box := []combat.Box{{Width: 8 + 24*random.Float64(), Height: 8 + 24*random.Float64()}}
		if i%2 == 0 {
			combat.Boxes.Get(e).Hit = box
			combat.Fighter.Get(e).Rehit = 1
		} else {
			combat.Boxes.Get(e).Hurt = box
		}
	}
	return ecs.NewECS(world)
}

// hitFinder lists the hits of its latest frame, each as the attacker and the victim.
type hitFinder struct {
	frame func()
	hits  [][2]donburi.Entity
}

func hitsByStance(scene *ecs.ECS) *hitFinder {
	f := &hitFinder{}
	hits := combat.System{OnHit: func(hit combat.Hit) {
		f.hits = append(f.hits, [2]donburi.Entity{hit.Attacker, hit.Victim})
	}}
	f.frame = func() {
		f.hits = f.hits[:0]
		hits.Update(scene)
	}
	return f
}

type placedBox struct {
	left, top, right, bottom float64
	entity                   donburi.Entity
}

func appendPlaced(dst []placedBox, e *donburi.Entry, boxes []combat.Box) []placedBox {
	at := transform.Transform.Get(e).LocalPosition
	for _, b := range boxes {
		dst = append(dst, placedBox{at.X + b.X, at.Y + b.Y, at.X + b.X + b.Width, at.Y + b.Y + b.Height, e.Entity()})
	}
	return dst
}

// hitsByHand copies the boxes into two slices and compares all pairs. It has no teams, parents or
// earlier hits to see to.
func hitsByHand(scene *ecs.ECS) *hitFinder {
	f, query := &hitFinder{}, donburi.NewQuery(filter.Contains(combat.Boxes))
	var hitboxes, hurtboxes []placedBox
	f.frame = func() {
		f.hits, hitboxes, hurtboxes = f.hits[:0], hitboxes[:0], hurtboxes[:0]
		query.Each(scene.World, func(e *donburi.Entry) {
			boxes := combat.Boxes.Get(e)
			hitboxes, hurtboxes = appendPlaced(hitboxes, e, boxes.Hit), appendPlaced(hurtboxes, e, boxes.Hurt)
		})
		for _, a := range hitboxes {
			for i := range hurtboxes {
				if b := &hurtboxes[i]; a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom {
					f.hits = append(f.hits, [2]donburi.Entity{a.entity, b.entity})
				}
			}
		}
	}
	return f
}

func printBoxes(n int) error {
	scene := scatterBoxes(n)
	hand, stance := hitsByHand(scene), hitsByStance(scene)
	frames := max(4000/n, 1) // a frame of all pairs is long enough by itself in a large field
	took := race(11, times(frames, hand.frame), times(frames, stance.frame))
	if !slices.Equal(hand.hits, stance.hits) {
		return fmt.Errorf("the loop's %d hits are not the system's %d, in the same order", len(hand.hits), len(stance.hits))
	}
	fmt.Printf("| %d | %d | 1 (%.2f ms) | %.3f | %.0f ns | %.0f |\n", n, len(stance.hits), took[0].median()/float64(frames)/1e6,
		took[1].over(took[0]), took[1].median()/float64(frames*n), testing.AllocsPerRun(5, stance.frame))
	return nil
}
