package mock

import "github.com/cfnplay/cfnplay/internal/value"

// Renewal is what an update changes of a resource's mocks, besides those that show its properties.
type Renewal struct {
	// Replaced gives it new ids and generated names, and drops what the stack file gives, which was the old resource's.
	Replaced bool
	// Attributes get new values although the resource stays, as a launch template's latest version does.
	Attributes []string
}

// Renew applies an update. It must come before any value is read.
func (r *Resource) Renew(renewal Renewal) {
	if renewal.Replaced {
		r.generation, r.givenRef, r.givenAttributes = r.generation+1, "", nil
		return
	}
	r.renewed = renewal.Attributes
}

func (r *Resource) renewedAttribute(name string) *value.Value {
	return r.decidedLater(value.String, attributeKey(name)).WithIdentity(r.identity(attributeKey(name), renewedValue))
}

// renewedValue is the index of an attribute's value after an update.
const renewedValue = wholeValue - 1
