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

// encodeValue reads back what it wrote, so that nothing is lost in silence.
func encodeValue(types []chart.PayloadType, data any) (v *savedValue, err error) {
	v = new(savedValue)
	i := slices.IndexFunc(types, func(t chart.PayloadType) bool { return t.Type == reflect.TypeOf(data) })
	if i < 0 {
		return v, fmt.Errorf("a payload of type %T is not registered; call component.Payload for it on the builder", data)
	}
	v.Type = types[i].Name
	if f, ok := data.(float64); ok && (math.IsInf(f, 0) || math.IsNaN(f)) {
		v.Value, err = json.Marshal(strconv.FormatFloat(f, 'g', -1, 64))
		return v, err
	}
	v.Value, err = json.Marshal(data)
	if err != nil {
		return v, fmt.Errorf("a payload of type %T: %w", data, err)
	}
	back, err := decodeValue(types, v)
	if _, trusted := data.(json.Marshaler); err == nil && !trusted && !reflect.DeepEqual(back, data) {
		err = fmt.Errorf("a value of type %T would not come back the same from JSON; export its fields, or give it MarshalJSON and UnmarshalJSON", data)
	}
	return v, err
}

func decodeValue(types []chart.PayloadType, v *savedValue) (any, error) {
	i := slices.IndexFunc(types, func(t chart.PayloadType) bool { return t.Name == v.Type })
	if i < 0 {
		return nil, fmt.Errorf("payload type %q is not registered; call component.Payload for it on the builder", v.Type)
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
