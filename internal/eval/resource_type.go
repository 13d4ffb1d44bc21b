package eval

import (
	"strings"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/schemas"
)

func (w *walker) resourceSchema() *schemas.Resource {
	name := w.out.Entry.Type
	schema, status := w.Schema(name)
	if status == schemas.Found {
		return schema
	}
	// Both the schema and the list of types may have arrived by the next edit.
	w.out.volatile = true
	span := w.out.Entry.Body.Get("Type").Span
	notChecked := NotChecked.At(span, "")
	switch {
	case status == schemas.NotLoaded:
		notChecked.Message = "The schema of " + name + " could not be loaded, so this resource was not checked."
	case IsModule(name):
		notChecked.Message = "What a module holds is not known here, so this resource was not checked."
	case strings.Count(name, "::") == 2 && !strings.HasPrefix(strings.ToUpper(name), "AWS:") && !w.isMisspeltAWS(name):
		notChecked.Message = finding.Quote(name) + " is not one of AWS's types, so this resource was not checked. If it is a private type, add its schema to the stack file."
	default:
		w.refuse(w.suggest(UnknownResourceType.At(span, "There is no resource type "+finding.Quote(name)+"."), name, w.typesLike(name), ""))
		return nil
	}
	w.refuse(notChecked)
	return nil
}

// typesLike lists the types that share a name's service or its last part. One typo spoils only one of the two.
func (w *walker) typesLike(name string) []string {
	if w.suggestions < 0 {
		return nil
	}
	types, _ := w.Catalog.Types()
	split := strings.LastIndexByte(name, ':') + 1
	service, last := name[:split], name[split:]
	var like []string
	for _, candidate := range types {
		if split > 0 && len(candidate) > split && candidate[split-1] == ':' && strings.EqualFold(candidate[:split], service) ||
			len(candidate) > len(last) && candidate[len(candidate)-len(last)-1] == ':' && strings.EqualFold(candidate[len(candidate)-len(last):], last) {
			like = append(like, candidate)
		}
	}
	const typesPerComparison = 20
	w.suggestions -= len(types) / typesPerComparison
	return like
}

func (w *walker) isMisspeltAWS(name string) bool {
	vendor, rest, _ := strings.Cut(name, "::")
	if len(vendor) > len("AWS")+1 {
		return false
	}
	_, status := w.Schema("AWS::" + rest)
	return status == schemas.Found
}

// IsModule tells whether a type is a module of the registry.
func IsModule(typeName string) bool { return strings.HasSuffix(typeName, "::MODULE") }
