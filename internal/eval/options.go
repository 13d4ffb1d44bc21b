package eval

import (
	"context"
	"fmt"

	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/mock"
	"github.com/cfnplay/cfnplay/internal/scenario"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/schemas"
)

// Mode says how much the evaluator knows.
type Mode uint8

// The modes.
const (
	// Check knows no deployment: a parameter is every value that it can take.
	Check Mode = iota
	// Plan knows the stack file, and leaves unknown what AWS would generate.
	Plan
	// Mocked knows the stack file, and invents what AWS would generate.
	Mocked
)

// Options is all that an evaluator depends on besides the template.
type Options struct {
	Mode  Mode
	Stack stack.Stack
	// Regions is the regions that Check considers.
	Regions []string
	Catalog *schemas.Catalog
	// File names the root template.
	File     string
	Children Children
	// Imports may be nil.
	Imports Imports
	// Renew, if set, says what an update does to a resource. It is asked once the body is evaluated, before anything reads it.
	// It must not Read the resource either, since what is read is kept.
	Renew func(evaluator *Evaluator, resource *Result) mock.Renewal
}

// world is what a stack shares with the stacks nested in it.
type world struct {
	Options
	// withoutDefaults is the stack file as the user gave it.
	withoutDefaults stack.Stack
	// defaultRegion is the scenario of the region that a check assumes when none is chosen, and otherwise nil.
	defaultRegion *scenario.Formula
	// unchosenRegion is what Region gives in such a check, once it has been asked.
	unchosenRegion *value.Value
	private        map[string]*schemas.Resource
	spent          cost
	// ctx is that of the update under way.
	ctx context.Context
	// depth counts the expressions and entries being evaluated within one another.
	depth int
}

func newWorld(options Options) (*world, error) {
	w := &world{Options: options, ctx: context.Background()}
	w.Stack = options.Stack.WithDefaults()
	w.withoutDefaults = options.Stack
	if options.Stack.Region == "" && len(options.Regions) == 0 {
		w.defaultRegion = scenario.Is(RegionVariable, w.Stack.Region)
	}
	if options.Mode != Check || len(options.Regions) == 0 {
		w.Regions = []string{w.Stack.Region}
	}
	for i, text := range options.Stack.Schemas {
		schema, err := schemas.ParseRegistry(text)
		if err != nil {
			return nil, fmt.Errorf("schema %d of the stack file: %w", i+1, err)
		}
		if w.private == nil {
			w.private = map[string]*schemas.Resource{}
		}
		w.private[schema.Type] = schema
	}
	return w, nil
}

// Schema finds a resource type, among the stack file's private ones first.
func (w *world) Schema(typeName string) (*schemas.Resource, schemas.Status) {
	if schema := w.private[typeName]; schema != nil {
		return schema, schemas.Found
	}
	return w.Catalog.Lookup(typeName)
}
