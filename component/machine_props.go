package component

// Set changes a prop, and then takes any Always edge that this opens. It returns an
// error, and logs it once, for an unknown name or a value that is not exactly of the
// prop's type. It allocates nothing once warm.
func (m *Machine) Set(prop string, value any) error { return m.engine().Set(prop, value) }

// Bool returns a bool prop. Like the other getters, it logs an unknown name or a prop
// of another type once, and returns the zero value.
func (m *Machine) Bool(prop string) bool { return m.engine().Bool(prop) }

// Int returns an int prop.
func (m *Machine) Int(prop string) int { return m.engine().Int(prop) }

// Float returns a float64 prop.
func (m *Machine) Float(prop string) float64 { return m.engine().Float(prop) }

// Text returns a string prop.
func (m *Machine) Text(prop string) string { return m.engine().Text(prop) }
