package explain

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
)

func countTicks(n int) string {
	if n == 1 {
		return "1 tick"
	}
	return strconv.Itoa(n) + " ticks"
}

// Describe writes a payload briefly. Unlike fmt it calls none of the value's methods, and its work is bounded
// however large or circular the value is.
func Describe(value any) string { return describe(reflect.ValueOf(value), 3) }

func describe(v reflect.Value, depth int) string {
	const most = 6
	list := func(open string, n int, item func(int) string, shut string) string {
		var items []string
		for i := 0; i < min(n, most) && depth > 0; i++ {
			items = append(items, item(i))
		}
		if len(items) < n {
			items = append(items, "…")
		}
		return open + strings.Join(items, ", ") + shut
	}
	switch kind := v.Kind(); {
	case !v.IsValid() || (kind == reflect.Pointer || kind == reflect.Interface) && v.IsNil():
		return "nil"
	case kind == reflect.String:
		if text := v.String(); len(text) > 80 {
			return fmt.Sprintf("%.60q…", text)
		}
		return strconv.Quote(v.String())
	case kind == reflect.Bool:
		return strconv.FormatBool(v.Bool())
	case v.CanInt():
		return strconv.FormatInt(v.Int(), 10)
	case v.CanUint():
		return strconv.FormatUint(v.Uint(), 10)
	case v.CanFloat():
		return strconv.FormatFloat(v.Float(), 'g', 6, 64)
	case kind == reflect.Interface:
		return describe(v.Elem(), depth)
	case kind == reflect.Pointer && depth > 0:
		return "&" + describe(v.Elem(), depth-1)
	case kind == reflect.Struct:
		field := func(i int) string { return v.Type().Field(i).Name + ": " + describe(v.Field(i), depth-1) }
		return list(v.Type().Name()+"{", v.NumField(), field, "}")
	case kind == reflect.Slice || kind == reflect.Array:
		return list("[", v.Len(), func(i int) string { return describe(v.Index(i), depth-1) }, "]")
	case kind == reflect.Map:
		return fmt.Sprintf("%v of %d", v.Type(), v.Len())
	}
	return v.Type().String()
}
