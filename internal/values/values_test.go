package values_test

import (
	"encoding/json"
	"image/color"
	"math"
	"reflect"
	"strings"
	"testing"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"
	"pgregory.net/rapid"

	"github.com/stance/stance/internal/seeded"
	"github.com/stance/stance/internal/values"
)

func TestMain(m *testing.M) { seeded.Run(m, 100) }

type tree struct {
	Name     string `json:"name,omitempty"`
	Small    int8
	Large    uint64
	Single   float32
	Grid     [2][2]int16
	Bytes    []byte
	Empty    []struct{}
	Children []tree
	ByName   map[string][]int32
	Same     map[int32]int32
	ByColor  map[color.Gray]map[bool]string
}

var trees = rapid.Custom(func(t *rapid.T) tree { return drawTree(t, 2) })

func drawTree(t *rapid.T, depth int) tree {
	v := tree{
		Name: string(rapid.SliceOf(rapid.Byte()).Draw(t, "name")), Small: rapid.Int8().Draw(t, "small"),
		Large: rapid.Uint64().Draw(t, "large"), Single: rapid.Float32().Draw(t, "single"),
		Grid: rapid.Make[[2][2]int16]().Draw(t, "grid"), Bytes: rapid.Make[[]byte]().Draw(t, "bytes"),
		Empty: make([]struct{}, depth), ByName: rapid.Make[map[string][]int32]().Draw(t, "byName"),
		Same: rapid.Make[map[int32]int32]().Draw(t, "same"), ByColor: rapid.Make[map[color.Gray]map[bool]string]().Draw(t, "byColor"),
	}
	for range rapid.IntRange(0, depth).Draw(t, "children") {
		v.Children = append(v.Children, drawTree(t, depth-1))
	}
	return v
}

// scribble changes all that a plain copy would share.
func (v *tree) scribble() {
	clear(v.Bytes)
	for i := range v.Children {
		v.Children[i].scribble()
	}
	for _, list := range v.ByName {
		clear(list)
	}
	for _, inner := range v.ByColor {
		inner[true] = "scribbled"
	}
	clear(v.Same)
	*v = tree{Name: v.Name + "!"}
}

var catalog values.Catalog

func layoutOf[T any](*T) *values.Layout { return catalog.Of(reflect.TypeFor[T]()) }

func hash[T any](v T) uint64 {
	var h values.Hasher
	h.Value(layoutOf(&v), unsafe.Pointer(&v))
	return h.Sum
}

func encode[T any](t require.TestingT, v T) string {
	data, err := new(values.Encoder).Encode(layoutOf(&v), unsafe.Pointer(&v), "v")
	require.NoError(t, err)
	require.True(t, json.Valid(data))
	return string(data)
}

func decode[T any](data string) (v T, err error) {
	err = new(values.Decoder).Decode(layoutOf(&v), unsafe.Pointer(&v), []byte(data), "v")
	return v, err
}

func TestAnyValueComesBackFromAStoreAndFromJSON(t *testing.T) {
	var store values.Store
	rapid.Check(t, func(t *rapid.T) {
		v := trees.Draw(t, "tree")
		text, sum := encode(t, v), hash(v)
		read, err := decode[tree](text)
		require.NoError(t, err)
		require.Equal(t, v, read)
		require.Equal(t, sum, hash(read))

		store.Clear()
		store.Pool(layoutOf(&v)).Keep(unsafe.Pointer(&v))
		for range 2 {
			v.scribble()
			require.NotEqual(t, sum, hash(v))
			store.Rewind()
			store.Pool(layoutOf(&v)).Put(unsafe.Pointer(&v), nil)
			require.Equal(t, read, v)
		}
	})
}

func TestAStoreAllocatesNothingOnceWarm(t *testing.T) {
	v := &tree{Bytes: []byte{1}, Children: []tree{{ByName: map[string][]int32{"a": {1}, "b": {2}}}}, Same: map[int32]int32{1: 2}}
	var store values.Store
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		store.Clear()
		store.Pool(layoutOf(v)).Keep(unsafe.Pointer(v))
		store.Rewind()
		store.Pool(layoutOf(v)).Put(unsafe.Pointer(v), nil)
	}))
}

type awkward struct {
	nan, low float64
	c        complex64
	Ignored  bool `json:"-"`
}

func TestWhatJSONHasNoWordsForIsKept(t *testing.T) {
	v := awkward{math.NaN(), math.Inf(-1), 1 + 2i, true}
	assert.Equal(t, `{"nan":"NaN","low":"-Inf","c":"(1+2i)","Ignored":true}`, encode(t, v))
	read, err := decode[awkward](encode(t, v))
	require.NoError(t, err)
	assert.Equal(t, hash(v), hash(read))
}

func TestTheHashIsTheSameOnEveryPlatformAndTellsValuesApart(t *testing.T) {
	assert.Equal(t, hash(int64(-5)), hash(-5))
	assert.Equal(t, hash(math.NaN()), hash(math.Float32frombits(0xffc00001)))
	assert.Equal(t, hash([]int(nil)), hash([]int{}))
	assert.NotEqual(t, hash([][]int{{1}, {}}), hash([][]int{{}, {1}}))
	assert.NotEqual(t, hash(map[int]int{1: 2, 3: 4}), hash(map[int]int{1: 4, 3: 2}))
	assert.NotEqual(t, hash("a"), hash("a\x00"))
}

func TestShortJSONCannotAskForEndlessMemoryOrDepth(t *testing.T) {
	_, err := decode[[][1 << 20]byte]("[" + strings.Repeat("[],", 200) + "[]]")
	assert.ErrorContains(t, err, "limit of 128 MiB")
	_, err = decode[tree](strings.Repeat(`{"Children":[`, 200) + strings.Repeat("]}", 200))
	assert.ErrorContains(t, err, "limit of 200 levels")
}

type nextEntity struct{ values.Successors }

func (nextEntity) Entity(e donburi.Entity) donburi.Entity { return e + 1 }

func TestRemapLeavesTheOriginalOfAPayloadAlone(t *testing.T) {
	type order struct {
		Targets []donburi.Entity
		Threat  map[donburi.Entity]any
	}
	original := order{[]donburi.Entity{0, 4}, map[donburi.Entity]any{7: donburi.Entity(1)}}
	payload := any(original)
	assert.True(t, layoutOf(&payload).Remap(unsafe.Pointer(&payload), nextEntity{}))
	assert.Equal(t, order{[]donburi.Entity{0, 5}, map[donburi.Entity]any{8: donburi.Entity(2)}}, payload)
	assert.Equal(t, order{[]donburi.Entity{0, 4}, map[donburi.Entity]any{7: donburi.Entity(1)}}, original)
}

func TestDiffNamesTheFirstFieldThatDiffers(t *testing.T) {
	d, differ := values.Diff([]byte(`{"a":null,"b":-0,"c":[{"id":"x","n":[1,2]}]}`), []byte(`{"a":[],"b":0,"c":[{"id":"x","n":[1]}]}`))
	assert.True(t, differ)
	assert.Equal(t, values.Difference{Path: ".c[x].n[1]", A: "2", B: "absent"}, d)
}
