// Package sheets makes sheets from plain images, which come with no data file.
//
//   - For one image with its frames in rows and columns, fill in a [Grid], with a
//     [Row], [Column], [Range] or [Cells] for each clip, and call [Grid.Load].
//   - For a hitbox on some frames of a clip, use [Clip.Slice].
//   - For an image that the game has already, use [Grid.Cut].
//   - For one image a frame, as run_1.png to run_10.png, use [LoadFrames].
//   - For one image a clip, as run.png and idle.png, use [LoadStrips].
//   - For embedded files, wrap any of these in [Must].
//   - For art with a data file, use package aseprite or package atlas.
//
// An image may be a PNG, or any format registered with package image, of up to
// 8192×8192 pixels in area. The images of one sheet may have twice that together,
// and 65,536 frames.
//
// The functions are safe for use by several goroutines.
package sheets
