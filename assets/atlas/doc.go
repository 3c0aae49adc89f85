// Package atlas reads the texture atlases that packers write: TexturePacker JSON
// (hash, array, Pixi and Phaser 3), Sparrow or Starling XML, and libGDX's text in
// its old and new forms. The format is known by the content.
//
//   - To draw an atlas, use [Load], or [MustLoad] for embedded files.
//   - To play one with no image, as a server does, use [Decode].
//   - To change a clip's pace, use [component.Sheet.SetFrameDuration].
//   - For Aseprite's files, use package aseprite. For grids, strips and folders
//     of images, use package sheets.
//
// Rotation, trimming, pivots and several pages are all read. Clips come from the
// file's "animations", or else from the names: run_1.png to run_10.png are the
// clip "run", and idle.png alone is the clip "idle". Clips loop, and a frame shows
// for 100 ms.
//
// An atlas may have 16 MiB of text, 65,536 frames and 256 pages. A page may have
// 8192×8192 pixels in area, and all of them together twice that.
//
// The functions are safe for use by several goroutines.
package atlas
