package rollback

import (
	"reflect"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/values"
)

// payloads writes and reads the payloads in a save as it does components, so that they keep
// their entities and unexported fields. It has an encoder or a decoder.
type payloads struct {
	catalog *values.Catalog
	encoder *values.Encoder
	decoder *values.Decoder
}

func (payloads) PayloadTypes() []chart.PayloadType {
	return []chart.PayloadType{
		{Name: "donburi.Entity", Type: reflect.TypeFor[donburi.Entity]()},
		{Name: "donburi.Entry", Type: reflect.TypeFor[*donburi.Entry]()},
	}
}

func (p payloads) ToCompare() bool { return p.encoder.ToCompare }

// Covers leaves to encoding/json what only that can write, unless it would write an entity's id.
func (p payloads) Covers(t reflect.Type) bool {
	if p.isBehindPointer(t) {
		return p.catalog.Of(t.Elem()).NamesEntities()
	}
	isBuiltIn := t.PkgPath() == "" && t.Name() != ""
	return !isBuiltIn && (p.catalog.Of(t).NamesEntities() || p.catalog.Check(t, "") == nil)
}

func (p payloads) isBehindPointer(t reflect.Type) bool {
	return t.Kind() == reflect.Pointer && p.catalog.Check(t, "") != nil
}

func (p payloads) Encode(t chart.PayloadType, data any) ([]byte, error) {
	value := reflect.New(t.Type)
	value.Elem().Set(reflect.ValueOf(data))
	if p.isBehindPointer(t.Type) && !p.ToCompare() {
		value = value.Elem()
	}
	if value.IsNil() {
		return []byte("null"), nil
	}
	return p.encoder.Encode(p.catalog.Of(value.Type().Elem()), value.UnsafePointer(), t.Name)
}

func (p payloads) Decode(t chart.PayloadType, data []byte) (any, error) {
	result := reflect.New(t.Type).Elem()
	value := result
	if p.isBehindPointer(t.Type) {
		if string(data) == "null" {
			return result.Interface(), nil
		}
		result.Set(reflect.New(t.Type.Elem()))
		value = result.Elem()
	}
	err := p.decoder.Decode(p.catalog.Of(value.Type()), value.Addr().UnsafePointer(), data, t.Name)
	return result.Interface(), err
}
