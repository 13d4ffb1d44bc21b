package value

import "slices"

// Identical tells whether one value can stand in for another: they agree in all but their own steps, down to where their parts are written.
func Identical(a, b *Value) bool {
	return a == b || a.State == b.State && a.Kind == b.Kind && a.Origin == b.Origin && a.Sensitive == b.Sensitive && a.Text == b.Text &&
		a.At == b.At && a.Node == b.Node && (a.Step == nil) == (b.Step == nil) &&
		(a.Meaning == b.Meaning || a.Meaning != nil && b.Meaning != nil && *a.Meaning == *b.Meaning) &&
		slices.EqualFunc(a.Items, b.Items, identicalMember) && slices.EqualFunc(a.Fields, b.Fields, identicalField) &&
		(a.Unknown == b.Unknown || a.Unknown.isIdentical(b.Unknown))
}

func identicalMember(a, b *Value) bool { return a.Step == b.Step && Identical(a, b) }

func identicalField(a, b Field) bool {
	return a.Key == b.Key && a.KeyAt == b.KeyAt && identicalMember(a.Value, b.Value)
}

func (a *UnknownInfo) isIdentical(b *UnknownInfo) bool {
	return a.Label == b.Label && a.Reason == b.Reason && slices.Equal(a.Slot, b.Slot) && a.Identity == b.Identity && a.Generated == b.Generated &&
		a.Exhaustive == b.Exhaustive && a.Variable == b.Variable && a.TrueWhen == b.TrueWhen &&
		slices.Equal(a.Choices, b.Choices) && slices.EqualFunc(a.Parts, b.Parts, identicalMember)
}
