package chart

import (
	"math"
	"reflect"

	"github.com/stance/stance/internal/expression"
)

// Prop is a compiled prop.
type Prop struct {
	Name    string
	Number  int // its place in [Tables.Props]
	Initial Value
	// Bit stands for the prop in a set that may also seem to hold others.
	Bit uint64
}

// Value is the value of a prop, with no allocation. Kind is Bool, Int, Float64 or String.
type Value struct {
	Kind reflect.Kind
	Word uint64 // the bits of any but a string
	Text string
}

// ValueOf returns a prop's value, whose Kind is Invalid if no prop can have that type.
func ValueOf(value any) Value {
	switch value := value.(type) {
	case bool:
		return Value{Kind: reflect.Bool, Word: expression.Bit(value)}
	case int:
		return Value{Kind: reflect.Int, Word: uint64(value)}
	case float64:
		return Value{Kind: reflect.Float64, Word: math.Float64bits(value)}
	case string:
		return Value{Kind: reflect.String, Text: value}
	}
	return Value{}
}

// Any returns the value as the game gave it.
func (v Value) Any() any {
	switch v.Kind {
	case reflect.Bool:
		return v.Word != 0
	case reflect.Int:
		return int(v.Word)
	case reflect.Float64:
		return math.Float64frombits(v.Word)
	}
	return v.Text
}

func (v Value) expressionType() expression.Type {
	switch v.Kind {
	case reflect.Bool:
		return expression.Bool
	case reflect.Int:
		return expression.Int
	case reflect.Float64:
		return expression.Float
	}
	return expression.String
}

// PayloadTypes returns the types that the chart's saves can hold: those of props, and the registered ones.
func (s *Settings) PayloadTypes() []PayloadType {
	return append([]PayloadType{
		{"bool", reflect.TypeFor[bool]()}, {"int", reflect.TypeFor[int]()},
		{"float", reflect.TypeFor[float64]()}, {"string", reflect.TypeFor[string]()},
	}, s.Payloads...)
}
