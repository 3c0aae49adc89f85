// Package chartjoin makes one document of a chart file and all those that it extends
// and includes, and turns an edit of that document back into an edit of the file.
//
// Each state and edge of a joined document keeps the file and line that declare it,
// and says in its From whether it is inherited or included. Only the form of the
// files is checked here; package chartbuild finds what is wrong with the chart.
package chartjoin
