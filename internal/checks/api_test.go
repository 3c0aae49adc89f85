package checks_test

import (
	"flag"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var update = flag.Bool("update", false, "add new exported names to api.txt")

func TestExportedAPIIsAsRecorded(t *testing.T) {
	text, err := os.ReadFile(root + "/api.txt")
	require.NoError(t, err)
	recorded := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	current := exportedAPI(t)
	for _, line := range recorded {
		assert.True(t, slices.Contains(current, line), "released programs may use this, so it must stay: %s", line)
	}
	if *update && !t.Failed() {
		require.NoError(t, os.WriteFile(root+"/api.txt", []byte(strings.Join(current, "\n")+"\n"), 0o644))
		return
	}
	for _, line := range current {
		assert.True(t, slices.Contains(recorded, line), "if this is to be a promise, run go test ./internal/checks -update: %s", line)
	}
}

func exportedAPI(t *testing.T) (lines []string) {
	exports := map[string]string{}
	var public []string
	for _, p := range list(t, "-export", "-deps", "./...") {
		exports[p.ImportPath] = p.Export
		if strings.HasPrefix(p.ImportPath, module) && p.Name != "main" && !strings.Contains(p.ImportPath, "/internal/") {
			public = append(public, p.ImportPath)
		}
	}
	imports := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
	for _, path := range public {
		pkg, err := imports.Import(path)
		require.NoError(t, err)
		for _, name := range pkg.Scope().Names() {
			for _, line := range describe(pkg.Scope().Lookup(name)) {
				assert.NotContains(t, line, "internal/", "an internal type shows in the API")
				lines = append(lines, strings.TrimPrefix(path, module)+": "+line)
			}
		}
	}
	slices.Sort(lines)
	return lines
}

func describe(object types.Object) (lines []string) {
	text := func(t types.Type) string {
		return types.TypeString(t, func(p *types.Package) string {
			if p == object.Pkg() {
				return ""
			} else if strings.Contains(p.Path(), "/internal/") {
				return p.Path()
			}
			return p.Name()
		})
	}
	if !object.Exported() {
		return nil
	}
	name := object.Name()
	switch object := object.(type) {
	case *types.Const:
		return []string{fmt.Sprintf("const %s %s = %s", name, text(object.Type()), object.Val())}
	case *types.Var:
		return []string{fmt.Sprintf("var %s %s", name, text(object.Type()))}
	case *types.Func:
		return []string{"func " + name + signature(object.Signature(), text)}
	}
	named, ok := object.Type().(*types.Named)
	if !ok {
		return []string{fmt.Sprintf("type %s = %s", name, text(types.Unalias(object.Type())))}
	}
	if fields, ok := named.Underlying().(*types.Struct); ok {
		lines = append(lines, "type "+name+" struct")
		for field := range fields.Fields() {
			if field.Exported() {
				lines = append(lines, fmt.Sprintf("field %s.%s %s", name, field.Name(), text(field.Type())))
			}
		}
	} else {
		lines = append(lines, "type "+name+" "+text(named.Underlying()))
	}
	for method := range named.Methods() {
		if method.Exported() {
			lines = append(lines, fmt.Sprintf("method (%s) %s%s", text(method.Signature().Recv().Type()), method.Name(), signature(method.Signature(), text)))
		}
	}
	return lines
}

// signature leaves out the names of parameters, which may change.
func signature(s *types.Signature, text func(types.Type) string) string {
	unnamed := func(tuple *types.Tuple) *types.Tuple {
		var vars []*types.Var
		for v := range tuple.Variables() {
			vars = append(vars, types.NewParam(token.NoPos, nil, "", v.Type()))
		}
		return types.NewTuple(vars...)
	}
	generic := ""
	for param := range s.TypeParams().TypeParams() {
		generic += fmt.Sprintf("[%s %s]", text(param), text(param.Constraint()))
	}
	return generic + strings.TrimPrefix(text(types.NewSignatureType(nil, nil, nil, unnamed(s.Params()), unnamed(s.Results()), s.Variadic())), "func")
}
