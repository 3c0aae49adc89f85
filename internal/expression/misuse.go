package expression

import "slices"

// MisuseError is the error of an expression that uses a condition as a number or as text, as "hpp > 0"
// does if hpp is taken for one. Such a name is mostly a misspelt prop.
type MisuseError struct {
	error
	Conditions []string // as they were written
}

// misused returns err, as a [MisuseError] if any of the operands that do not fit is a condition.
func misused(err error, operands ...*Node) error {
	var names []string
	for _, operand := range operands {
		if operand.op == call {
			names = append(names, operand.text)
		}
	}
	if names == nil {
		return err
	}
	return &MisuseError{err, slices.Compact(names)}
}
