package chartgen

import (
	"fmt"
	"go/token"
	"strings"

	"github.com/stance/stance/internal/chartdoc"
)

// componentPath is the package that has the handles' types.
const componentPath = "github.com/stance/stance/component"

// A handle is one field of a generated struct.
type handle struct {
	constant
	kind, maker string // Go source: its type, and the function that makes one
}

func newHandle(name, kind, maker string) handle {
	field := camel(name)
	if !token.IsExported(field) { // Unlike a constant, a field has no prefix to make it a name.
		field = "X" + field
	}
	return handle{newConstant(name, field), kind, maker}
}

func eventHandles(d *chartdoc.Doc) (handles []handle) {
	for _, event := range events(d) {
		handles = append(handles, newHandle(event.value, "*component.Event", "component.NewEvent"))
	}
	return handles
}

func propHandles(d *chartdoc.Doc) (handles []handle) {
	for _, p := range d.Props {
		handles = append(handles, newHandle(p.Name, fmt.Sprintf("*component.Prop[%T]", p.Value), fmt.Sprintf("component.NewProp[%T]", p.Value)))
	}
	return handles
}

// writeHandles declares a variable with a field for each handle, unless there are none.
// As fields, their names cannot clash with the constants'.
func writeHandles(out *strings.Builder, variable, about string, handles []handle) {
	if len(handles) == 0 {
		return
	}
	var constants []constant
	for _, h := range handles {
		constants = append(constants, h.constant)
	}
	fields := identifiers(constants)
	fmt.Fprintf(out, "\n// %s has a handle to each %s.\nvar %[1]s = struct {\n", variable, about)
	for i, h := range handles {
		fmt.Fprintf(out, "%s %s\n", fields[i], h.kind)
	}
	out.WriteString("}{\n")
	for i, h := range handles {
		fmt.Fprintf(out, "%s: %s(%q),\n", fields[i], h.maker, h.value)
	}
	out.WriteString("}\n")
}
