// Package assets embeds the demo's art and chart files.
package assets

import "embed"

//go:generate go run ../internal/art

// FS holds the files of this directory.
//
// The sheets, for package aseprite, are hero.json, imp.json, brute.json,
// turret.json and effects.json. All face right, and have the slices "hitbox" and
// "hurtbox" on the frames that need them. Fighters have their pivot between their
// feet, and the brute has each clip in the variant "enraged" too. hero.aseprite
// is the hero as a raw file, with the same clips and pivot and no boxes or events.
//
// The scenery is backdrop.png, 320×180 with its ground at y = 156, and
// platform.png, a 16×8 tile. The folder versus has the charts and art of that mode.
//
//go:embed *.png *.json *.aseprite versus
var FS embed.FS
