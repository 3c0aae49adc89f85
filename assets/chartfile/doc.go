// Package chartfile reads and writes charts as JSON files, named *.chart.json.
//
// A file says all that a [component.Builder] can, apart from the bodies of
// functions: it names those, and Go code binds the names.
//
//   - To load a file: [NewLoader], [Loader.Bind] and [Loader.Load].
//   - To add handlers by state id: [Loader.State].
//   - To have a running game follow edits: [Loader.Watch].
//   - To write any chart as a file: [Marshal].
//   - To draw any chart: [SVG], [Mermaid] and [DOT].
//
// The format is described in docs/chart-files.md, and for text editors in
// chart.schema.json beside this package.
package chartfile
