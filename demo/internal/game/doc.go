// Package game is the demo's logic. It does not import Ebitengine, so it also runs
// with no display and in tests.
//
// The charts are in hero.go, flow.go and waves.go. Those of the enemies are files in
// package assets, and enemy.go has the functions that they name.
package game
