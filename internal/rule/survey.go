package rule

import (
	"cmp"
	"slices"

	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/internal/walk"
)

// Survey reads a stack's resources as the evaluator has them, for code that is three-valued by itself. It never forks.
// One that belongs to a pass records its reads, and has the duties of Value.Evaluated.
type Survey struct {
	index *Index
	// pass is nil outside a rule.
	pass *Pass
	// reads collects what a piece of shared work has read, and is otherwise nil.
	reads *[]read
}

// NewSurvey reads an evaluator's current results, outside any rule.
func NewSurvey(evaluator *eval.Evaluator) Survey { return Survey{index: &Index{evaluator: evaluator}} }

// Survey reads the stack of the resource being checked.
func (p *Pass) Survey() Survey { return Survey{index: p.index, pass: p} }

// answer asks the index about several resources, and records that the rule did.
func (s Survey) answer(asked question) []*eval.Result {
	if s.pass != nil && !s.pass.isLive() {
		return nil
	}
	q := s.index.ask(asked)
	s.record(read{query: q})
	return q.results
}

func (s Survey) record(r read) {
	if s.reads != nil {
		*s.reads = append(*s.reads, r)
	}
	if s.pass != nil {
		s.pass.record(r)
	}
}

// sharedWork is a result that several rules need, and what it rests on.
type sharedWork struct {
	result any
	reads  []read
	// abandons is set if the work met something that is not sure, such as lackedFile. Its result may then be half done.
	abandons   bool
	lackedFile string
}

// Share does a piece of work once for all the runs that give the same key, until the next edit. None may change its result.
// The work must read only the key's resources, and others through the survey that it is given.
func (s Survey) Share(key any, work func(Survey) any) any {
	if !s.pass.isLive() {
		return work(s)
	}
	done, known := s.index.shared[key]
	if !known {
		done = s.doShared(work)
		if s.index.shared == nil {
			s.index.shared = map[any]sharedWork{}
		}
		s.index.shared[key] = done
	}
	for _, r := range done.reads {
		s.record(r)
	}
	s.pass.abandoned, s.pass.outcome.LackedFile = done.abandons, cmp.Or(done.lackedFile, s.pass.outcome.LackedFile)
	return done.result
}

func (s Survey) doShared(work func(Survey) any) (done sharedWork) {
	outcome := &s.pass.outcome
	lackedBefore := outcome.LackedFile
	outcome.LackedFile = ""
	done.result = work(Survey{s.index, s.pass, &done.reads})
	done.abandons, done.lackedFile, outcome.LackedFile = s.pass.abandoned, outcome.LackedFile, lackedBefore
	return done
}

// IsAbandoned tells whether the survey belongs to a run that will report nothing, so that costly work can be spared.
func (s Survey) IsAbandoned() bool { return s.pass != nil && s.pass.abandoned }

// Doubt abandons a rule's run if an invented value made this one, or decided what it holds. The value may be nil.
func (s Survey) Doubt(v *value.Value) {
	isGuessed := func(v *value.Value) bool {
		return walk.IsChosenByMock(v) || v.Origin == value.Invented && v.Kind != value.String
	}
	if s.pass != nil && s.index.evaluator.Mode != eval.Check && v != nil && v.Some(isGuessed) {
		s.pass.Abandon()
	}
}

// Referent is the resource that a value of another is a Ref or a GetAtt of, or nil.
func (s Survey) Referent(owner *eval.Result, v *value.Value) *eval.Result {
	referent := s.index.referent(owner, v)
	if referent != nil {
		s.record(read{result: referent})
	}
	return referent
}

// OfType lists the resources of a type.
func (s Survey) OfType(typeName string) []*eval.Result { return s.answer(question{typeName: typeName}) }

// PossibleReferrers lists the resources of a type whose value at a path points to the target, or is a name or an unknown that might.
func (s Survey) PossibleReferrers(target *eval.Result, typeName, path string) []*eval.Result {
	referrers := slices.Clip(s.answer(question{typeName: typeName, path: path, resource: target.Entry.Name}))
	pointing := len(referrers)
	for _, other := range s.answer(question{typeName: typeName, path: path}) {
		if !slices.Contains(referrers[:pointing], other) {
			referrers = append(referrers, other)
		}
	}
	return referrers
}

// HidesResources tells whether the template may have resources that cannot be seen, as behind a macro or a module.
func (s Survey) HidesResources() bool { return len(s.answer(question{})) > 0 }

// Data gives the text of a file that is loaded on demand. Without it a rule's run is abandoned, and made again once it has arrived.
func (s Survey) Data(file string) (text string, loaded bool) {
	text, loaded = s.index.evaluator.Catalog.Data(file)
	if !loaded && s.pass != nil {
		s.pass.outcome.LackedFile = file
		s.pass.Abandon()
	}
	return text, loaded
}

// ParseJSON reads a text that holds a JSON document, as Value.JSON does, with each part at its own span. Anything else comes back as it is.
func (s Survey) ParseJSON(text *value.Value) *value.Value {
	if text == nil || !text.IsText() && (text.State != value.Unknown || text.Unknown.Parts == nil) {
		return text
	}
	if s.pass == nil && text.Origin == value.Invented {
		// Nothing is reported outside a rule, so a mock may be read as it stands.
		text = text.Copy()
		text.Origin = value.Given
	}
	whole := excerpt{whole: text.At, node: writtenText(text), document: &document{}}
	parsed := parseDocument(text, whole.node.Literal())
	if parsed.root == nil {
		return text
	}
	for part, found := range parsed.values {
		part.At = whole.movedTo(found).span()
	}
	return parsed.root
}

// writtenText is the scalar that a text is written in, by itself or in a Sub, or nil.
func writtenText(text *value.Value) *syntax.Node {
	node := text.Node
	if function, argument := template.Call(node); function == "Fn::Sub" {
		node, _ = template.SubArguments(argument)
	} else if text.Step != nil {
		return nil
	}
	if !node.IsScalar() {
		return nil
	}
	return node
}
