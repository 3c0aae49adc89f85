// Package aseprite reads the sprites of Aseprite and LibreSprite: their own
// .aseprite and .ase files, or the JSON and image that they export.
//
//   - To read a file with its pixels, use [Load], or [MustLoad] for an embedded one.
//   - To read from a stream, or an export without its image, use [Decode].
//   - To make skins of one file, or to leave guides out, choose [Layers].
//
// Tags become clips and slices stay slices. A slice named "pivot" is the frames'
// pivot, and a cel whose user data is "event:footstep" makes its frame send that
// event. An export whose tags do not match its frames is refused, with the export
// option to change. docs/aseprite.md has the details and the limits.
//
// The functions are safe for use by several goroutines.
package aseprite
