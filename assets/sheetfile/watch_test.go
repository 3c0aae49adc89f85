package sheetfile_test

import (
	"bytes"
	"image"
	"image/png"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/assets/aseprite"
	"github.com/stance/stance/assets/sheetfile"
	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
)

const export = `{"frames":[
	{"filename":"a 0","frame":{"x":0,"y":0,"w":1,"h":1},"duration":10000},
	{"filename":"a 1","frame":{"x":1,"y":0,"w":1,"h":1},"duration":10000},
	{"filename":"a 2","frame":{"x":2,"y":0,"w":1,"h":1},"duration":10000}],
	"meta":{"image":"a.png","frameTags":[{"name":"idle","from":0,"to":1}]}}`

func picture(t *testing.T, level uint8) string {
	img := image.NewGray(image.Rect(0, 0, 3, 1))
	img.Pix[0] = level
	var data bytes.Buffer
	require.NoError(t, png.Encode(&data, img))
	return data.String()
}

func TestARunningGameFollowsItsArtAndOutlivesABrokenFile(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log bytes.Buffer
		defer slog.SetDefault(slog.Default())
		slog.SetDefault(slog.New(slog.NewTextHandler(&log, nil)))
		dir, game := t.TempDir(), ecs.New()
		save := func(name, data string) {
			require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(data), 0o644))
			time.Sleep(time.Second + time.Millisecond)
			synctest.Wait()
			require.NoError(t, game.Update())
		}
		save("a.json", export)
		save("a.png", picture(t, 1))
		sheet := aseprite.MustLoad(os.DirFS(dir), "a.json")
		watcher := sheetfile.Watch(sheet, os.DirFS(dir), "a.json", aseprite.Load)
		defer watcher.Stop()
		level := func() uint8 {
			red, _, _, _ := sheet.Image().At(0, 0).RGBA()
			return uint8(red)
		}

		b := component.NewChart("hero")
		b.State("Idle")
		hero := game.World().Entry(game.World().Create(b.MustBuild(), component.Sprite))
		component.Sprite.SetValue(hero, component.NewSprite(sheet))
		sprite := component.Sprite.Get(hero)
		require.NoError(t, game.Update())
		sprite.Seek(1)

		save("a.png", picture(t, 2))
		assert.EqualValues(t, 2, level())
		save("a.json", strings.Replace(export, `"from":0,"to":1`, `"from":1,"to":2`, 1))
		assert.Equal(t, []int{1, 2}, []int{sprite.ClipFrame(), sprite.Frame().Index})
		assert.Same(t, sheet, sprite.Sheet())

		save("a.png", picture(t, 3)[:40])
		assert.ErrorContains(t, watcher.Err(), "a.png")
		assert.EqualValues(t, 2, level())
		assert.Equal(t, 1, strings.Count(log.String(), "stays as it was"))

		save("a.png", picture(t, 3))
		assert.NoError(t, watcher.Err())
		assert.EqualValues(t, 3, level())
		assert.Equal(t, 3, strings.Count(log.String(), "reloaded"))
	})
}
