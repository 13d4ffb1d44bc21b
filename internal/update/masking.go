package update

import (
	"slices"

	"github.com/cfnplay/cfnplay/internal/secrets"
	"github.com/cfnplay/cfnplay/internal/value"
)

// masked marks the passwords that are written out. One version of a secret tells of the other, so it marks both or neither.
func masked(before, after *value.Value, isSecret bool) (*value.Value, *value.Value) {
	isSecret = isSecret || before != nil && after != nil && (before.ContainsSecret() || after.ContainsSecret())
	mask := func(v *value.Value) *value.Value {
		switch {
		case v == nil:
			return nil
		case isSecret:
			return v.Marked(true)
		case v.Some(mayHavePassword):
			return v.Rewrite(markPasswords)
		default:
			return v
		}
	}
	return mask(before), mask(after)
}

func mayHavePassword(v *value.Value) bool {
	return len(v.Choices()) > 0 || slices.ContainsFunc(v.Fields, func(field value.Field) bool { return secrets.SuggestsSecret(field.Key) })
}

func markPasswords(v *value.Value) {
	for i, field := range v.Fields {
		if secrets.SuggestsSecret(field.Key) {
			v.Fields[i].Value = field.Value.Marked(true)
		}
	}
}
