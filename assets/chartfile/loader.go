package chartfile

import (
	"fmt"
	"io/fs"
	"log/slog"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/chartbuild"
	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/chartjoin"
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/world"
)

const prefix = "chartfile: "

// Loader joins a chart file to Go code. Call Bind, State and Declare, and then Load;
// those three panic once it has succeeded. From then on a Loader does not change,
// and any number of goroutines may share it.
type Loader struct {
	origin chart.Origin
	doc    *chartdoc.Doc
	err    error // of reading or parsing
	code   chartbuild.Code
	chart  *world.Chart
	loaded bool
}

// NewLoader reads a chart file and those that it extends and includes, at most 16 MiB in
// all. If it cannot, [Loader.Load] says why.
func NewLoader(fsys fs.FS, name string) *Loader {
	l := &Loader{code: chartbuild.Code{Bindings: map[string]any{}}}
	l.origin, l.doc, l.err = read(fsys, name)
	if l.err == nil {
		name = l.doc.Name
	}
	l.chart = world.NewChart(&chart.Spec{Settings: chart.Settings{Name: name}})
	return l
}

// read returns a file's whole chart. The build reports what is wrong with its other files.
func read(fsys fs.FS, name string) (chart.Origin, *chartdoc.Doc, error) {
	source, err := chartdoc.ReadFile(fsys.Open, name)
	origin := chart.Origin{FS: fsys, Path: name, Source: source}
	if err != nil {
		return origin, nil, fmt.Errorf(prefix+"%w", err)
	}
	own, err := chartdoc.Parse(name, source)
	if err != nil {
		return origin, nil, fmt.Errorf(prefix+"%w", err)
	}
	return origin, chartjoin.InFS(fsys).Join(name, own), nil
}

// Bind gives values to names in the file. A name that is bound again has the later value.
func (l *Loader) Bind(bindings Bindings) *Loader {
	l.beforeLoad("Bind")
	for name, value := range bindings {
		if handler, ok := value.(Handler); ok {
			value = chartbuild.Generic(handler)
		}
		l.code.Bindings[name] = value
	}
	return l
}

// State has add called with the state of that id, at the load and at each reload,
// after the file's own handlers are in place. While the file has no such state, that
// is a warning. Lens's editor also calls it, and Declare's, to check each edit.
func (l *Loader) State(id string, add func(*component.StateBuilder)) *Loader {
	l.beforeLoad("State")
	l.code.States = append(l.code.States, chartbuild.StateCode{ID: id, Add: add})
	return l
}

// Declare has add called with the chart's builder, last of all, at the load and at
// each reload. It is the place for [component.Payload] and for the root's handlers.
func (l *Loader) Declare(add func(*component.Builder)) *Loader {
	l.beforeLoad("Declare")
	l.code.Declare = append(l.code.Declare, add)
	return l
}

func (l *Loader) beforeLoad(method string) {
	if l.loaded {
		panic(fmt.Sprintf(prefix+"%s: %s is called after Load; call it first, or start again with NewLoader", l.origin.Path, method))
	}
}

// Chart returns the handle that Load will fill. Keep it in a package variable, and
// handlers can name their own chart with no initialisation cycle.
func (l *Loader) Chart() *component.Chart { return (*component.Chart)(l.chart) }

// Load builds the chart. Its error lists every unbound name and every other mistake,
// each with file and line. A further call returns the same chart.
//
// Warnings go to [component.Chart.Warnings]. A missing start, and a [Loader.State]
// whose state is gone, are also logged through log/slog.
func (l *Loader) Load() (*component.Chart, error) {
	if l.err != nil {
		return nil, l.err
	}
	if !l.loaded {
		built, err := l.build(l.doc, l.origin)
		if err != nil {
			return nil, err
		}
		logWarnings(built, l.origin.Path)
		*l.chart.Spec() = *built.Tables.Spec
		l.chart.Fill(built.Tables)
		l.loaded = true
	}
	return l.Chart(), nil
}

// MustLoad is Load for embedded files. It panics with the error.
func (l *Loader) MustLoad() *component.Chart {
	chart, err := l.Load()
	if err != nil {
		panic(err)
	}
	return chart
}

func (l *Loader) build(doc *chartdoc.Doc, origin chart.Origin) (chartbuild.Result, error) {
	origin.Code = &chartbuild.Loaded{Code: l.code, Doc: doc}
	built := chartbuild.Build(doc, l.code, &origin)
	if built.Tables == nil {
		return built, built.Err(prefix, origin.Path)
	}
	built.Tables.Warnings = nil
	for _, p := range built.Problems {
		place := fmt.Sprintf("%s:%d", p.File, p.Line)
		if p.Where != "" {
			place += ": " + p.Where
		}
		p.Where = place
		built.Tables.Warnings = append(built.Tables.Warnings, p.Problem)
	}
	return built, nil
}

func logWarnings(built chartbuild.Result, file string) {
	for _, p := range built.Problems {
		if !p.OfShape {
			slog.Warn(prefix + p.In(file))
		}
	}
}
