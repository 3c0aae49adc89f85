package ui

import "errors"

// A browser lends its clipboard only in answer to a promise, which a frame cannot wait for.
type systemClipboard struct{}

func (systemClipboard) ReadClipboard() (string, error) { return "", errors.ErrUnsupported }
func (systemClipboard) WriteClipboard(string) error    { return errors.ErrUnsupported }
