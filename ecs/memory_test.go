package ecs_test

import (
	"image"
	"math/rand/v2"
	"runtime"
	"strconv"
	"testing"
	"time"
	"weak"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
)

func TestChurnUnderReloadsKeepsNoOldVersionOfAChart(t *testing.T) {
	var versions []weak.Pointer[[64]byte]
	build := func() *component.Chart {
		mark := new([64]byte) // lives as long as this version's handlers
		versions = append(versions, weak.Make(mark))
		b := component.NewChart("imp").Trail(4)
		calm, angry := b.State("Calm").Update(func(*machine) { mark[0]++ }), b.State("Angry").Owns(marker)
		first := calm.State("V" + strconv.Itoa(len(versions)%3))
		calm.To(angry).After(5)
		angry.To(calm.History("Again").StartAt(first)).After(3)
		b.State("Stunned")
		return b.MustBuild()
	}
	sheet, err := component.NewGridSheet(image.Rect(0, 0, 2, 1), 1, 1, time.Second)
	require.NoError(t, err)
	chart, game, random := build(), ecs.New(), rand.New(rand.NewPCG(1, 1))
	var imps []*entry
	for range 120 {
		imps = append(imps, spawn(game.World(), "imp", chart, component.Sprite))
		component.Sprite.SetValue(imps[len(imps)-1], component.NewSprite(sheet))
	}
	for range 50 {
		m := chart.Get(imps[random.IntN(len(imps))])
		m.Push("Stunned")
		m.Lock("busy")
		frames(t, game, 1+random.IntN(5))
		m.Pop(component.Force())
		imps[len(imps)-1].Remove()
		imps = imps[:len(imps)-1]
		require.NoError(t, game.Reload(chart, build()))
		frames(t, game, 1)
	}
	runtime.GC()
	var alive []int
	for i, version := range versions {
		if version.Value() != nil {
			alive = append(alive, i)
		}
	}
	assert.Equal(t, []int{0, 50}, alive, "the chart's own, and the latest")
	runtime.KeepAlive(game)
}
