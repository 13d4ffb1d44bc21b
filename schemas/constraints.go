package schemas

import "strings"

// ConstraintsLine is the line that follows a service's schemas for each type that has constraints.
func ConstraintsLine(typeName string, constraints []byte) string {
	return constraintsKey(typeName) + string(constraints) + "\n"
}

func constraintsKey(typeName string) string { return "!" + typeName + "\t" }

// Constraints gives a type's encoded constraints, or "" if it has none. They arrive with the type's schema.
func (c *Catalog) Constraints(typeName string) (constraints string, loaded bool) {
	text, loaded := c.files[SchemaFile(typeName)]
	_, rest, _ := strings.Cut(text, constraintsKey(typeName))
	constraints, _, _ = strings.Cut(rest, "\n")
	return constraints, loaded
}

// Data gives the text of a data file that is loaded on demand, as schemas are. Such a file ends in a blank line.
func (c *Catalog) Data(name string) (text string, loaded bool) { return c.File(name) }
