package project

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/internal/workspace"
	"github.com/cfnplay/cfnplay/schemas"
)

// maxRounds is how many stacks a value is followed through, each of which imports it and exports it again.
const maxRounds = 8

// export is an output of one of the project's templates that other stacks can import.
type export struct {
	file, output string
	// name is an eval.Pattern.
	name string
	// isUnique is set if every deployment exports it, under one name.
	isUnique, isConditional bool
	// fixed is its value in any deployment. mocked is that in an invented one, or nil.
	fixed, mocked *value.Value
}

// linker works out the table when it is first needed.
type linker struct {
	project *Project
	mutex   sync.Mutex
	// checked serves checks and plans, and mocked has invented values too.
	checked, mocked *table
	// scout evaluates the templates that export, which import from the table of the round before. So a circle of imports
	// is no recursion, and the order in which templates are asked about changes nothing.
	scout     *workspace.Workspace
	lastRound *table
	opened    []string
	// values holds one *Value for each that is handed out, so that an importer can tell that it has not changed.
	values map[string]*value.Value
	// sources holds the files that the tables were made from, and skimmed what mayExport last found of each file.
	sources map[string]bool
	skimmed map[string]skimmedText
}

type skimmedText struct {
	text      string
	mayExport bool
}

// mayExport is a quick test that every exporting template passes. It reads each text once.
func (l *linker) mayExport(file, text string) bool {
	if l.skimmed[file].text != text {
		l.skimmed[file] = skimmedText{text, strings.Contains(text, "Export") && strings.Contains(text, "Outputs") && template.MayBeTemplate(text)}
	}
	return l.skimmed[file].mayExport
}

// addSources notes the files that a stack nests or includes, at any depth.
func (l *linker) addSources(evaluator *eval.Evaluator) {
	for _, include := range evaluator.Written.Includes {
		l.sources[l.project.options.Names.PathOf(include.File)] = true
	}
	for _, resource := range evaluator.Section(template.Resources) {
		if resource.ChildFile != "" {
			l.sources[l.project.options.Names.PathOf(resource.ChildFile)] = true
		}
		if resource.Child != nil {
			l.addSources(resource.Child)
		}
	}
}

func (l *linker) forget() {
	const mostKept = 10_000
	l.checked, l.mocked, l.sources = nil, nil, map[string]bool{}
	if l.values == nil || len(l.values) > mostKept {
		l.values, l.skimmed = map[string]*value.Value{}, map[string]skimmedText{}
	}
}

// find implements workspace.ImportFinder.
func (l *linker) find(importer string, mode eval.Mode, name string) *value.Value {
	if knownLength(name) == 0 {
		return nil
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.valueOf(l.tableFor(mode).matches(importer, name), name, mode)
}

// table gives the names that are exported and imported.
func (l *linker) table() *table {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.tableFor(eval.Check)
}

func (l *linker) tableFor(mode eval.Mode) *table {
	kept := &l.checked
	if mode == eval.Mocked {
		kept = &l.mocked
	}
	if *kept == nil {
		*kept = l.link(mode == eval.Mocked)
	}
	return *kept
}

func (l *linker) link(withMocks bool) *table {
	exporters := l.openExporters()
	l.lastRound = &table{}
	for range maxRounds {
		next := &table{imports: map[string][]string{}}
		for i, doc := range exporters {
			l.addExports(next, l.opened[i], doc, withMocks)
		}
		next.index()
		isSettled := slices.Equal(next.exports, l.lastRound.exports)
		l.lastRound = next
		if isSettled {
			break
		}
	}
	l.lastRound.findCircles(l.opened)
	return l.lastRound
}

func (l *linker) openExporters() (docs []*workspace.Document) {
	p := l.project
	if l.scout == nil {
		l.scout = workspace.New(cmp.Or(p.options.Catalog, schemas.NewCatalog(p.options.Schemas)), nil)
		p.attach(l.scout, func(importer string, mode eval.Mode, name string) *value.Value {
			return l.valueOf(l.lastRound.matches(importer, name), name, mode)
		})
	}
	before := l.opened
	l.opened = nil
	files := p.options.Exporters
	if files == nil {
		files = p.files.Paths()
	}
	for _, file := range files {
		text, _ := p.files.Read(file)
		if !l.mayExport(file, text) {
			continue
		}
		l.sources[file] = true
		// A template that is past a limit exports nothing, and its own check says why.
		if doc, err := l.scout.Open(p.options.Names.NameOf(file), text); err == nil && template.ReadsAsTemplate(doc.Template().Doc) {
			docs, l.opened = append(docs, doc), append(l.opened, file)
		}
	}
	for _, file := range before {
		if _, isOpen := slices.BinarySearch(l.opened, file); !isOpen {
			l.scout.Close(p.options.Names.NameOf(file))
		}
	}
	return docs
}

func (l *linker) addExports(t *table, file string, doc *workspace.Document, withMocks bool) {
	checked, err := doc.Evaluate(context.Background(), workspace.Inputs{Mode: eval.Check})
	if err != nil {
		return
	}
	var mocked *eval.Evaluator
	if options := l.project.options; withMocks {
		mocked, _ = doc.Evaluate(context.Background(), workspace.Deployment(stack.Stack{Region: options.Region, Account: options.Account}, false))
	}
	l.addSources(checked)
	if mocked != nil {
		l.addSources(mocked)
	}
	for _, exported := range checked.Exports() {
		e := describe(file, exported)
		// A nested stack's template is listed by itself.
		if exported.Evaluator != checked || knownLength(e.name) == 0 {
			continue
		}
		e.fixed = l.intern(exported.Value)
		if mocked != nil {
			if output := mocked.Find(template.Outputs, e.output); output != nil && !output.Dropped() && output.Value.Get("Value").IsText() {
				e.mocked = l.intern(output.Value.Get("Value"))
			}
		}
		t.exports = append(t.exports, e)
	}
	for _, result := range checked.Results {
		for _, imported := range result.Imports {
			if !imported.IsConditional {
				t.imports[file] = append(t.imports[file], eval.Pattern(imported.Name))
			}
		}
	}
}

func describe(file string, exported eval.Export) export {
	isConditional := exported.Output.Guard != nil
	return export{
		file: file, output: exported.Output.Entry.Name, name: eval.Pattern(exported.Name),
		isConditional: isConditional, isUnique: !isConditional && exported.Name.IsText() && !exported.Name.Sensitive,
	}
}

// valueOf gives what an import takes from the exports that it matches: all that they agree on.
func (l *linker) valueOf(matches []export, name string, mode eval.Mode) (agreed *value.Value) {
	for _, e := range matches {
		v := l.intern(e.valueAs(name, mode))
		if agreed != nil && appearance(agreed) != appearance(v) {
			either := unknownLike(v, "several templates export a name like this")
			either.Sensitive = either.Sensitive || agreed.Sensitive
			if agreed.Meaning == nil || v.Meaning == nil || *agreed.Meaning != *v.Meaning {
				either.Meaning = nil
			}
			v = l.intern(either)
		}
		agreed = v
	}
	return agreed
}

// valueAs gives the value to an import of some name. It is exact only if the names are sure to be the same, and no
// deployment of the exporting template can change it.
func (e export) valueAs(name string, mode eval.Mode) *value.Value {
	isSure := name == e.name && !isPartlyKnown(name)
	switch {
	case mode == eval.Mocked && e.mocked != nil && (!isSure || !e.fixed.IsText()):
		invented := value.Text(e.mocked.Text, value.Invented)
		invented.Sensitive, invented.Meaning = e.mocked.Sensitive || e.fixed.ContainsSecret(), e.mocked.Meaning
		return invented
	case isSure:
		return e.fixed
	default:
		return unknownLike(e.fixed, "only part of the export's name is known")
	}
}

// unknownLike makes an unknown with a value's kind and secrecy.
func unknownLike(v *value.Value, reason string) *value.Value {
	unknown := value.NewUnknown(value.String, "export", reason)
	unknown.Sensitive, unknown.Meaning = v.ContainsSecret(), v.Meaning
	return unknown
}

// intern gives the same *Value for values that no importer can tell apart. A preview tells unknowns apart by their identity.
func (l *linker) intern(v *value.Value) *value.Value {
	key := appearance(v) + "\n" + strconv.FormatUint(uint64(v.Identity()), 16)
	if l.values[key] == nil {
		l.values[key] = v
	}
	return l.values[key]
}

// appearance is all that a user is told of a value.
func appearance(v *value.Value) string {
	facts := []string{v.Show(true), strconv.Itoa(int(v.State)), strconv.Itoa(int(v.Origin)), strconv.FormatBool(v.ContainsSecret())}
	if v.Meaning != nil {
		facts = append(facts, v.Meaning.Type, v.Meaning.Form.Noun())
	}
	if v.Unknown != nil {
		facts = append(facts, v.Unknown.Reason)
	}
	return strings.Join(facts, "\n")
}
