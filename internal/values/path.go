package values

import (
	"errors"
	"fmt"
)

var errTooDeep = fmt.Errorf("it is nested past the limit of %d levels", maxDepth)

// pathError is an error at a place inside a value.
type pathError struct {
	path  string
	cause error
}

func (e *pathError) Error() string { return e.path + ": " + e.cause.Error() }

func (e *pathError) Unwrap() error { return e.cause }

// within puts a step before an error's path. Paths are made on the way out of a walk, so
// that one without an error pays nothing for them.
func within(step string, err error) error {
	if err == nil || step == "" {
		return err
	}
	var inner *pathError
	if errors.As(err, &inner) {
		return &pathError{step + inner.path, inner.cause}
	}
	return &pathError{step, err}
}
