package device

import (
	"os"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/stance/stance/system/input"
)

func fixture(t testing.TB) string {
	data, err := os.ReadFile("testdata/bindings.v1.json")
	require.NoError(t, err)
	return string(data)
}

func saved(t testing.TB, p *Players) string {
	var out strings.Builder
	require.NoError(t, p.Save(&out))
	return out.String()
}

func TestTheFileOfVersion1OpensHoweverItWasSaved(t *testing.T) {
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(fixture(t))
	require.NoError(t, err)
	for _, text := range []string{
		fixture(t), wide, "\ufeff" + strings.ReplaceAll(fixture(t), "\n", "\r\n"),
		strings.ToLower(fixture(t)), strings.ReplaceAll(fixture(t), "key:", "Key: "),
	} {
		p := twoPlayers(t)
		require.NoError(t, p.Load(strings.NewReader(text)))
		assert.JSONEq(t, fixture(t), saved(t, p))
		assert.Equal(t, []input.Frame{input.Left | punch, input.Up}, p.typing(ebiten.KeyQ, ebiten.KeySpace, ebiten.KeyUp, ebiten.KeyL))
	}
}

func TestEveryControlSurvivesAFile(t *testing.T) {
	var all []Control
	for k := range ebiten.KeyMax + 1 {
		all = append(all, Key(k))
	}
	for b := range ebiten.StandardGamepadButtonMax + 1 {
		all = append(all, Pad(b))
	}
	for _, d := range directions {
		all = append(all, LeftStick(d), RightStick(d))
	}
	p, loaded := twoPlayers(t), twoPlayers(t)
	require.NoError(t, p.SetBindings(0, Bindings{"P": all}))
	require.NoError(t, loaded.Load(strings.NewReader(saved(t, p))))
	assert.Equal(t, p.Bindings(0), loaded.Bindings(0))
}

func TestWhatAFileLacksKeepsItsDefault(t *testing.T) {
	p, want := twoPlayers(t), twoPlayers(t)
	require.NoError(t, p.Load(strings.NewReader(`{"format": "stance-bindings", "version": 1, "players": [{"bindings": {"P": ["pad:RightLeft", "key:X"]}}]}`)))
	require.NoError(t, want.Bind(0, "P", Key(ebiten.KeyX)))
	assert.Equal(t, saved(t, want), saved(t, p))
}

func TestABadFileIsRefusedWithItsCauseAndChangesNothing(t *testing.T) {
	for _, c := range [][3]string{
		{`"version": 1`, `"version": 2, "mice": []`, "has version 2, and this release reads up to 1"},
		{`stance-bindings`, `stance-world`, `needs "format": "stance-bindings"`},
		{`"version": 1,`, `"version": 1`, `line 4: invalid character`},
		{`"deadZone": 0.35`, `"deadZone": 35`, `players[1]: the dead zone is 35, not between 0 and 0.95`},
		{`"deadZone": 0.35`, `"deadZone": "low"`, `line 17: "players.deadZone" cannot take this string`},
		{`"deadZone": 0.35`, `"deadZon": 0.35`, `unknown field "deadZon"`},
		{`"K": []`, `"kick": []`, `players[1]: there is no direction or button "kick"`},
		{`"K": []`, `"P": []`, `line 20: "P" is there twice`},
		{`"K": []`, `"p": []`, `"P" and "p" are the same`},
		{`key:Numpad1`, `key:Pad1`, `players[1]: "P": there is no key "Pad1"`},
		{`key:Numpad1`, `Numpad1`, `"Numpad1" does not begin with "key:"`},
		{`key:Numpad1`, `:up`, `":up" does not begin with "key:"`},
		{`rightStick:up`, `rightStick:in`, `after "rightStick:" comes one of up, down, left, right`},
		{`"players": [`, `"players": [{},`, `the file has 3 players, and the game 2`},
		{`"players": [`, `"players": [` + strings.Repeat(" ", maxFile), `past the limit of 1 MiB`},
	} {
		p := twoPlayers(t)
		assert.ErrorContains(t, p.Load(strings.NewReader(strings.Replace(fixture(t), c[0], c[1], 1))), c[2])
		assert.Equal(t, saved(t, twoPlayers(t)), saved(t, p))
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(fixture(f))
	f.Fuzz(func(t *testing.T, text string) {
		p, again := twoPlayers(t), twoPlayers(t)
		_ = p.Load(strings.NewReader(text)) // a refusal must leave sound bindings too
		require.NoError(t, again.Load(strings.NewReader(saved(t, p))))
		assert.Equal(t, p.typing(ebiten.KeySpace), again.typing(ebiten.KeySpace))
	})
}
