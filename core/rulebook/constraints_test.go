package rulebook

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/casetest"
	"github.com/cfnplay/cfnplay/internal/constraint"
	"github.com/cfnplay/cfnplay/internal/enginetest"
	"github.com/cfnplay/cfnplay/schemas"
	"github.com/cfnplay/cfnplay/schemas/embedded"
)

// compileConstraints gives the text that follows the schemas in each service's file.
func compileConstraints() map[string]string {
	byType := map[string][]constraint.Constraint{}
	for _, t := range enginetest.Must(loadConstraints()) {
		for _, f := range t.Facts {
			for _, p := range t.locations() {
				byType[p.Type] = append(byType[p.Type], f.at(p))
			}
		}
	}
	compiled := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(byType)) {
		compiled[schemas.SchemaFile(name)] += schemas.ConstraintsLine(name, enginetest.Must(constraint.Encode(byType[name])))
	}
	return compiled
}

func TestTheCompiledConstraintsAreCurrent(t *testing.T) {
	checkCompiled(t, "../../schemas/embedded/constraints", compileConstraints())
}

// TestConstraints tries each fact's examples. For one service: go test ./core/rulebook -run Constraints/sqs
func TestConstraints(t *testing.T) {
	engine, catalog := enginetest.New(), schemas.NewCatalog(embedded.Source())
	for _, constrained := range enginetest.Must(loadConstraints()) {
		input := func(change properties) enginetest.Input {
			template, given := constrained.example(change)
			return enginetest.Input{Template: template, Stack: enginetest.Must(stack.Parse(given))}
		}
		for _, f := range constrained.Facts {
			t.Run(constrained.service+"-"+f.ID, func(t *testing.T) {
				if !strings.HasPrefix(cmp.Or(f.Link, constrained.Link), "https://") || f.Refused == nil || f.Accepted == nil {
					t.Fatal("a fact needs a link, an example that is refused and one that is accepted")
				}
				for _, p := range constrained.locations() {
					checkPaths(t, f.at(p), p.Type, catalog)
				}
				refused, accepted := input(f.Refused), input(f.Accepted)
				found := serious(engine, refused)
				if len(found) == 0 || slices.ContainsFunc(found, func(d core.Diagnostic) bool { return d.Rule != f.ID }) ||
					!slices.ContainsFunc(found, func(d core.Diagnostic) bool { return isMessageOf(f, d.Message) }) {
					t.Errorf("want only %q, got %v for\n%s", f.Message, messages(found), refused.Template)
				}
				if found := serious(engine, accepted); len(found) > 0 {
					t.Errorf("got %v for\n%s", messages(found), accepted.Template)
				}
				casetest.TryFixes(t, engine, refused)
			})
		}
	}
}

// serious leaves out notes, and the warning about the password that an example may have to hold.
func serious(engine enginetest.Engine, in enginetest.Input) []core.Diagnostic {
	return slices.DeleteFunc(enginetest.Must(engine.Check(in)).Diagnostics, func(d core.Diagnostic) bool {
		return d.Severity == core.Info || d.Rule == "W2501"
	})
}

func messages(diagnostics []core.Diagnostic) []string {
	var all []string
	for _, d := range diagnostics {
		all = append(all, d.Rule+": "+d.Message)
	}
	return all
}

func isMessageOf(f fact, message string) bool {
	return !slices.ContainsFunc(constraint.Placeholder().Split(f.Message, -1), func(words string) bool { return !strings.Contains(message, words) })
}

// checkPaths fails on a path that the schema lacks, which would silence its constraint, and on a bad pattern.
func checkPaths(t *testing.T, c constraint.Constraint, typeName string, catalog *schemas.Catalog) {
	paths := slices.Concat(c.Requires, c.Forbids, c.AtLeastOne, c.AtMostOne, c.Together, slices.Collect(maps.Keys(c.Defaults)))
	if c.Needs != nil {
		paths = append(paths, c.Needs.Role, c.Needs.On)
	}
	for _, conditions := range append([]constraint.Conditions{c.When, c.Then}, c.Unless...) {
		for path, test := range conditions {
			paths = append(paths, path, test.Below, test.AtMost, test.AtLeast, test.Above, test.SameAs, test.Among)
			regexp.MustCompile(test.Matches)
			regexp.MustCompile(test.Characters)
		}
	}
	for _, path := range slices.AppendSeq(paths, maps.Keys(c.Follows)) {
		whole, isAbsolute := strings.CutPrefix(path, "/")
		if !isAbsolute && c.Each != "" {
			whole = c.Each + "." + path
		}
		owner := typeName
		// In sorted order, a longer reference comes after one that it runs through.
		for _, reference := range slices.Sorted(maps.Keys(c.Follows)) {
			if rest, runsThrough := strings.CutPrefix(path, reference+"."); runsThrough {
				owner, whole = c.Follows[reference], rest
			}
		}
		schema, status := catalog.Lookup(owner)
		if status != schemas.Found {
			t.Fatalf("there is no type %s", owner)
		}
		if path != "" && path != constraint.RegionPath && !hasPath(schema.Properties, strings.Split(whole, ".")) {
			t.Errorf("%s has no %s", owner, whole)
		}
	}
}

func hasPath(shape *schemas.Shape, keys []string) bool {
	switch {
	case len(keys) == 0 || shape == nil:
		return true
	case shape.Kind == schemas.List || shape.Kind == schemas.Map:
		return (keys[0] == "*" || shape.Kind == schemas.Map) && hasPath(shape.Item, keys[1:])
	case shape.Kind != schemas.Object:
		return true
	case keys[0] == "*":
		return slices.ContainsFunc(shape.Fields, func(field *schemas.Field) bool { return hasPath(field.Shape, keys[1:]) })
	case shape.Field(keys[0]) == nil:
		return shape.Open
	default:
		return hasPath(shape.Field(keys[0]).Shape, keys[1:])
	}
}
