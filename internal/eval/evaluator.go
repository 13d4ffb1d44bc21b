// Package eval gives expressions and conditions their values. The rules and the evaluation pane both use it, with different knowledge.
package eval

import (
	"context"
	"maps"
	"slices"

	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/mock"
	"github.com/cfnplay/cfnplay/internal/sam"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

// maxDepth keeps entries that evaluate one another within WebAssembly's stack.
const maxDepth = 300

// Evaluator evaluates one stack. After an edit it evaluates again only the entries that changed, and those that read them.
type Evaluator struct {
	*world
	File string
	// StackPath is the logical ids that lead to this stack from the root.
	StackPath []string
	// Written is the template as it reads, and Template what is left once loops and SAM have done their work.
	Written, Template *template.Template
	// Results has one result for each entry of Template, in order, and then those of the resources that SAM replaces.
	Results []*Result
	// Expansion holds what went wrong in the transforms. It is nil when there are none to run.
	Expansion *Result
	// Serverless is what SAM has made of the template, or nil.
	Serverless *sam.Expansion

	mocks     map[string]stack.Resource
	mockStack *mock.Stack
	// passed is the Parameters property of a nested stack's resource.
	passed    *value.Value
	generated generatedNames
	replaced  []*template.Entry
	// unrolled is the template between its two transforms.
	unrolled   *template.Template
	serverless sam.Expander

	results  map[*template.Entry]*Result
	revision int
	// schedule is that of the last update. last is its template, while the next one is under way.
	schedule schedule
	last     *template.Template
	// active is the entries that are being evaluated, each for the one before it.
	active []*Result
	// lackedSchemas is set if the last update went without a file that may have arrived since.
	lackedSchemas bool
	// suggestions is how many more names may be compared to find the one meant.
	suggestions int
}

// New makes the evaluator of a root stack.
func New(options Options) (*Evaluator, error) {
	w, err := newWorld(options)
	if err != nil {
		return nil, err
	}
	e := &Evaluator{world: w, File: options.File, mocks: options.Stack.Resources, results: map[*template.Entry]*Result{}}
	e.mockStack = w.rootStack()
	return e, nil
}

// Update evaluates a template. It fails with a syntax.LimitError or the context's error, after which the evaluator
// must not be used.
func (e *Evaluator) Update(ctx context.Context, t *template.Template) (err error) {
	defer catchLimit(&err)
	if t == e.Written && e.isSettled() {
		return ctx.Err()
	}
	defer func() { e.ctx = context.Background() }()
	e.spent, e.ctx = cost{}, ctx
	misses := e.Catalog.Misses()
	e.update(t)
	e.lackedSchemas = e.Catalog.Misses() > misses
	return nil
}

// isSettled tells whether evaluating the same template again would change nothing.
func (e *Evaluator) isSettled() bool {
	return !e.lackedSchemas && !slices.ContainsFunc(e.Results, func(r *Result) bool { return !e.findsSameInputs(r) })
}

func (e *Evaluator) update(t *template.Template) {
	if e.Written != nil && e.Written.Transforms != t.Transforms {
		e.forgetAll()
	}
	e.Written, e.last = t, e.Template
	e.transform()
	e.revision++
	e.suggestions = suggestionBudget

	entries := append(slices.Concat(e.Template.Entries[:]...), e.replaced...)
	e.schedule = e.schedule.next(e.Template, entries)
	before, results := e.Results, make([]*Result, len(entries))
	for _, i := range e.schedule.order {
		if e.schedule.hasSameNames && before[i].Entry == entries[i] && e.confirm(before[i]) {
			results[i] = before[i]
			continue
		}
		e.stopIfCancelled()
		results[i] = e.result(entries[i])
	}
	e.Results, e.last = results, nil
	e.forgetOutdated(before)
}

func (e *Evaluator) forgetAll() {
	clear(e.results)
	e.schedule = schedule{}
}

func (e *Evaluator) forgetOutdated(before []*Result) {
	for _, result := range before {
		if !e.IsCurrent(result) && e.results[result.Entry] == result {
			delete(e.results, result.Entry)
		}
	}
	if len(e.results) > len(e.Results) {
		// A transform has evaluated entries that it then replaced.
		maps.DeleteFunc(e.results, func(_ *template.Entry, result *Result) bool { return !e.IsCurrent(result) })
	}
}

// IsCurrent tells whether a result is among those of the last update.
func (e *Evaluator) IsCurrent(result *Result) bool { return result.revision == e.revision }

// Find gives the result of a section's entry of that name, or nil. One that a cycle has left in progress is not ready,
// and may be that of an earlier version.
func (e *Evaluator) Find(section template.Section, name string) *Result {
	result := e.results[e.Template.Find(section, name)]
	if result != nil && result.inProgress {
		return nil
	}
	return result
}

// Section gives the results of one section, in order.
func (e *Evaluator) Section(section template.Section) []*Result {
	start := 0
	for _, entries := range e.Template.Entries[:section] {
		start += len(entries)
	}
	return e.Results[start : start+len(e.Template.Entries[section])]
}

// ResourceUsedBy gives the resource that an entry refers to by a name, or nil. The name may be one of SAM's, such as Function.Alias.
func (e *Evaluator) ResourceUsedBy(reader *Result, name string) *Result {
	for _, use := range reader.Uses {
		if use.Name.Text == name || use.Target.Name == name {
			return e.Find(template.Resources, use.Target.Name)
		}
	}
	return nil
}
