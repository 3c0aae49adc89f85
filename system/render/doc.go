// Package render draws a world's sprites with Ebitengine. Each sprite is drawn at its entity's
// donburi transform, or at the origin if it has none.
//
//   - To begin: add [Renderer.Draw] to an ECS as a renderer.
//   - To scroll or zoom: [Renderer.Camera].
//   - To smooth sprites that are scaled or turned: [Renderer.Filter].
//   - To flip, tint, hide or order a sprite: the fields of [component.SpriteData].
//   - To see hitboxes: package system/render/boxes.
package render
