// Package sheetfile reloads art while a game runs: save in the drawing program,
// and the game shows it, with each sprite keeping its place.
//
//   - To follow a sheet's files, call [Watch] with the reader that loaded it.
//   - To keep what the game adds to a sheet, add it in a reader of your own, as
//     the example of Watch does.
//   - To show why a file is not being followed, ask [Watcher.Err].
//   - To reload at a moment of your own choosing, use [component.Sheet.Replace].
package sheetfile
