package savefile

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"

	"github.com/stance/stance/internal/engine/chart"
)

// World is a save of a whole world, of which a machine's is a part. It can write what a machine
// alone cannot, such as an entity.
type World interface {
	// PayloadTypes returns those that need no registering.
	PayloadTypes() []chart.PayloadType
	// ToCompare reports whether the save will not be read back, and so takes payloads of any type.
	ToCompare() bool
	// Covers reports whether the payloads of a type go through Encode and Decode.
	Covers(reflect.Type) bool
	Encode(chart.PayloadType, any) ([]byte, error)
	Decode(chart.PayloadType, []byte) (any, error)
}

// codec writes and reads the payloads and props of one chart.
type codec struct {
	types []chart.PayloadType
	world World // nil for a machine that is saved alone
}

func newCodec(t *chart.Tables, world World) codec {
	c := codec{t.PayloadTypes(), world}
	if world != nil {
		c.types = append(c.types, world.PayloadTypes()...)
	}
	return c
}

func (c codec) isForWorld(t chart.PayloadType) bool { return c.world != nil && c.world.Covers(t.Type) }

// encode reads back what it wrote, so that nothing is lost in silence.
func (c codec) encode(data any) (v *savedValue, err error) {
	v, types := new(savedValue), c.types
	if c.world != nil && c.world.ToCompare() {
		v.Type = reflect.TypeOf(data).String()
		v.Value, err = c.world.Encode(chart.PayloadType{Name: v.Type, Type: reflect.TypeOf(data)}, data)
		return v, err
	}
	i := slices.IndexFunc(types, func(t chart.PayloadType) bool { return t.Type == reflect.TypeOf(data) })
	if i < 0 {
		return v, fmt.Errorf("a payload of type %T is not registered; call component.Payload for it on the builder", data)
	}
	v.Type = types[i].Name
	if c.isForWorld(types[i]) {
		v.Value, err = c.world.Encode(types[i], data)
		return v, err
	}
	if f, ok := data.(float64); ok && (math.IsInf(f, 0) || math.IsNaN(f)) {
		v.Value, err = json.Marshal(strconv.FormatFloat(f, 'g', -1, 64))
		return v, err
	}
	v.Value, err = json.Marshal(data)
	if err != nil {
		return v, fmt.Errorf("a payload of type %T: %w", data, err)
	}
	back, err := c.decode(v)
	if _, trusted := data.(json.Marshaler); err == nil && !trusted && !reflect.DeepEqual(back, data) {
		err = fmt.Errorf("a value of type %T would not come back the same from JSON; export its fields, or give it MarshalJSON and UnmarshalJSON", data)
	}
	return v, err
}

func (c codec) decode(v *savedValue) (any, error) {
	types := c.types
	i := slices.IndexFunc(types, func(t chart.PayloadType) bool { return t.Name == v.Type })
	if i < 0 {
		return nil, fmt.Errorf("payload type %q is not registered; call component.Payload for it on the builder", v.Type)
	}
	if c.isForWorld(types[i]) {
		return c.world.Decode(types[i], v.Value)
	}
	var text string
	if v.Type == "float" && json.Unmarshal(v.Value, &text) == nil {
		return strconv.ParseFloat(text, 64)
	}
	value := reflect.New(types[i].Type)
	err := json.Unmarshal(v.Value, value.Interface())
	if err != nil {
		return nil, fmt.Errorf("a value of type %q: %w", v.Type, err)
	}
	return value.Elem().Interface(), nil
}
