package assist

import (
	"github.com/cfnplay/cfnplay/internal/syntax/scan"
	"github.com/cfnplay/cfnplay/schemas"
)

// Required gives, as one item, the required properties of the resource whose Type is at the cursor, unless it has Properties.
func (a *Assistant) Required(q Question) Completions {
	var result Completions
	// The cursor may be just past the closing quote.
	q.At--
	c := a.completer(q)
	if c == nil || c.role != roleType || c.path[len(c.path)-1].node.Get("Properties") != nil {
		return result
	}
	schema, _ := a.evaluator.Schema(c.word)
	if schema == nil || len(required(schema.Properties)) == 0 {
		return result
	}
	end, separator := scan.LineEnd(a.Doc.Text, c.to), "\n"
	c.quote, c.rest = "", ""
	if c.flow {
		end, separator = c.to, ", "
		if c.isSpread() {
			separator = ",\n"
		}
	}
	result.Range = a.Between(end, end)
	result.Items = []*Item{{Text: separator + c.pair("Properties", schema.Properties, "", 0)}}
	return result
}

// required names the keys that a new object starts with.
func required(object *schemas.Shape) (names []string) {
	if isPolicy(object) {
		return []string{"Version", "Statement"}
	}
	for _, field := range object.Fields {
		if field.Required {
			names = append(names, field.Name)
		}
	}
	if object.Name == policyStatement {
		for _, choices := range object.ExactlyOne {
			names = append(names, choices[0])
		}
	}
	return names
}
