package constraint

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"sync"

	"github.com/cfnplay/cfnplay/internal/memo"
	"github.com/cfnplay/cfnplay/internal/rule"
	"github.com/cfnplay/cfnplay/schemas"
)

// byType holds the rules of each type that has been met. The data is the same for every catalog of one build.
var byType memo.Map[[]rule.Deferred]

// For gives the rules of a type's constraints. Its schema must have been looked up in the catalog.
func For(catalog *schemas.Catalog, typeName string) []rule.Deferred {
	if rules, known := byType.Lookup(typeName); known {
		return rules
	}
	text, loaded := catalog.Constraints(typeName)
	if !loaded {
		return nil
	}
	return byType.Get(typeName, func() []rule.Deferred { return parseRules(typeName, text) })
}

// Encode writes a type's constraints as the engine reads them, with tabs between them. Each is the properties that it is about,
// with commas between those, and then its JSON. So one that no resource needs is never decoded.
func Encode(constraints []Constraint) ([]byte, error) {
	var fields [][]byte
	for _, c := range constraints {
		encoded, err := json.Marshal(c)
		if err != nil {
			return nil, err
		}
		fields = append(fields, []byte(strings.Join(c.triggers().properties(), ",")), encoded)
	}
	return bytes.Join(fields, []byte("\t")), nil
}

func parseRules(typeName, text string) (rules []rule.Deferred) {
	for text != "" {
		var about, encoded string
		about, text, _ = strings.Cut(text, "\t")
		encoded, text, _ = strings.Cut(text, "\t")
		deferred := rule.Deferred{Rule: sync.OnceValue(func() *rule.Rule {
			var c Constraint
			if err := json.Unmarshal([]byte(encoded), &c); err != nil {
				panic(fmt.Errorf("a constraint of %s: %w", typeName, err))
			}
			return c.rule()
		})}
		for name := range strings.SplitSeq(about, ",") {
			if name != "" {
				deferred.About |= rule.KeyOf(name)
			}
		}
		rules = append(rules, deferred)
	}
	return rules
}
