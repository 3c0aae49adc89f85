// Package engine is the interpreter behind the public packages, whose Chart,
// State and Machine are defined over the types of the same names here.
//
// A builder fills a [Spec], which compiles to immutable [Tables]. A [Runtime]
// holds the machines of one plugin, or a single machine on no entity. Every
// request is a run of steps, and a step is a set of moves: exit some slots, call
// the edges' handlers, enter others. docs/architecture.md has the reasons.
package engine
