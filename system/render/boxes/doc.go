// Package boxes draws the hitboxes and hurtboxes of package combat, to check them against the art.
//
//   - To draw them: add [Renderer.Draw] after the sprites' renderer.
//   - To have Lens switch them on and off: set [Renderer.Hidden], and give the renderer to Lens in its options.
package boxes
