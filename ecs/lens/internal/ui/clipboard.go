//go:build !js

package ui

import "github.com/atotto/clipboard"

type systemClipboard struct{}

func (systemClipboard) ReadClipboard() (string, error)   { return clipboard.ReadAll() }
func (systemClipboard) WriteClipboard(text string) error { return clipboard.WriteAll(text) }
