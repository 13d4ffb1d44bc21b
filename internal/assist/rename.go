package assist

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/locate"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
)

// Rename gives every range to change, or an error that says why not. The parent is nil for the root stack.
func (a *Assistant) Rename(q Question, parent *eval.Evaluator) ([]locate.Range, error) {
	name := a.symbolUnder(q)
	if name == nil {
		return nil, errors.New("put the cursor on the name of a parameter, resource, condition, mapping or output")
	}
	entry := name.entry
	words, refusal := a.wordsToRename(entry, q.Name)
	isInterface := entry.Section == template.Parameters || entry.Section == template.Outputs
	if refusal == "" && isInterface && parent != nil && a.parentUses(parent, entry) {
		refusal = "the parent stack uses " + entry.Name + " by that name"
	}
	if refusal != "" {
		return nil, errors.New(refusal)
	}
	return a.rangesOf(words), nil
}

// RenameFix is the fix that gives a written resource another logical id, or nil where that is not safe.
func (a *Assistant) RenameFix(label string, resource *template.Entry, name string) *syntax.Fix {
	words, refusal := a.wordsToRename(resource, name)
	if refusal != "" {
		return nil
	}
	fix := &syntax.Fix{Label: label}
	for _, word := range words {
		fix.Edits = append(fix.Edits, syntax.Edit{Span: word.Span(), Text: name})
	}
	return fix
}

// wordsToRename gives each occurrence of an entry's name, and says why they cannot be changed if that is so.
func (a *Assistant) wordsToRename(entry *template.Entry, name string) (words []template.Word, refusal string) {
	words = a.occurrences(entry)
	refusal = a.refuseName(entry, name, words)
	if refusal == "" {
		refusal = a.unseenUse(entry, words)
	}
	return words, refusal
}

func (a *Assistant) parentUses(parent *eval.Evaluator, entry *template.Entry) bool {
	id := a.evaluator.StackPath[len(a.evaluator.StackPath)-1]
	if entry.Section == template.Outputs {
		return containsWord(parent.Written.Doc.Text, "Outputs."+entry.Name)
	}
	resource := parent.Template.Find(template.Resources, id)
	return resource != nil && (resource.IsOpaque() || resource.Body.Get("Properties", "Parameters", entry.Name) != nil)
}

// refuseName says what is wrong with a new name, or gives "".
func (a *Assistant) refuseName(entry *template.Entry, name string, words []template.Word) string {
	const maxName = 255
	switch {
	case entry.Looped:
		return "a loop makes the name " + entry.Name
	case name == entry.Name:
		return ""
	case !template.IsAlphanumeric(name, "") || len(name) > maxName:
		return "a name is 1 to 255 letters and digits"
	case a.Doc.Format == syntax.YAML && syntax.Quote(name, syntax.YAML) != name:
		return "YAML would not read " + name + " as text"
	}
	if a.isTaken(entry.Section, name) {
		return name + " is already taken"
	}
	for _, generated := range a.evaluator.Template.Entries[template.Resources] {
		if generated.Source == entry.Name && a.isTaken(entry.Section, name+strings.TrimPrefix(generated.Name, entry.Name)) {
			return "a name that SAM would generate from it is already taken"
		}
	}
	for _, word := range words[1:] {
		word.Text = name
		if isReadByRef(entry.Section) && a.isCaptured(a.Doc.Root, word) {
			return a.onLine(word.Node.Span, "the new name is a variable of a Sub or a loop")
		}
	}
	return ""
}

// isReadByRef is true of the two sections that share their names.
func isReadByRef(section template.Section) bool {
	return section == template.Parameters || section == template.Resources
}

func (a *Assistant) isTaken(section template.Section, name string) bool {
	has := func(section template.Section) bool {
		return a.evaluator.Written.Find(section, name) != nil || a.evaluator.Template.Find(section, name) != nil
	}
	if isReadByRef(section) {
		return has(template.Parameters) || has(template.Resources)
	}
	return has(section)
}

// isCaptured tells whether a word, where it stands, would mean a Sub's own variable or a loop's item.
func (a *Assistant) isCaptured(node *syntax.Node, word template.Word) bool {
	if items := node.Get("Fn::Sub").Elements(); len(items) > 1 && items[0] == word.Node && items[1].Get(word.Text) != nil {
		return true
	}
	for _, item := range node.Items {
		if a.isCaptured(item, word) {
			return true
		}
	}
	for _, pair := range node.Pairs {
		if template.IsLoopKey(pair.Key.Text) && isLoopItem(pair, word) || a.Doc.Contains(pair.Value.Span, word.Node.Span) && a.isCaptured(pair.Value, word) {
			return true
		}
	}
	return false
}

func (a *Assistant) onLine(span syntax.Span, what string) string {
	line, _ := a.Position(a.Doc.Start(span))
	return "on line " + strconv.Itoa(line) + ", " + what
}

// waysToMention gives the ways in which an entry of each section can be mentioned.
var waysToMention = map[template.Section][]template.Via{
	template.Parameters: {template.ByRef},
	template.Mappings:   {template.ByFindInMap},
	template.Conditions: {template.ByCondition},
	template.Resources:  {template.ByRef, template.ByGetAtt, template.ByDependsOn},
}

// unseenUse says where the name may be used in a way that cannot be changed, or gives "".
func (a *Assistant) unseenUse(target *template.Entry, words []template.Word) string {
	name := target.Name
	changed := map[syntax.Span]bool{}
	for _, word := range words {
		changed[word.Node.Span] = true
		if word.Span().Source() != name {
			return a.onLine(word.Node.Span, "the name is written through an alias or an escape")
		}
	}
	if a.evaluator.Written.HasMacro {
		return "a macro may use the name, and is not run here"
	}
	for _, section := range a.Doc.Root.Pairs {
		if why := a.useInUnreadText(section, name, 1); why != "" {
			return why
		}
	}
	for _, syntaxError := range a.Doc.Errors {
		if syntaxError.Kind == syntax.DuplicateKey {
			return a.onLine(syntaxError.Span, "a key is written twice, which hides one of its values")
		}
	}
	vias := waysToMention[target.Section]
	for _, result := range a.evaluator.Results {
		entry := result.Entry
		if vias != nil && len(entry.Macros) > 0 {
			return a.onLine(entry.Macros[0].Span, "a macro or an include may use the name")
		}
		if entry.Source != "" {
			continue
		}
		if slices.ContainsFunc(vias, func(via template.Via) bool { return slices.Contains(entry.Computes, via) }) {
			return a.onLine(entry.Key.Span, "a function computes a name, which may be this one")
		}
		for _, mention := range entry.Mentions {
			if entry.Looped && mention.Name.Text == name && a.evaluator.Written.Target(mention) == target && !changed[mention.Name.Node.Span] {
				return a.onLine(mention.Name.Node.Span, "a loop puts the name together")
			}
		}
	}
	return ""
}

// useInUnreadText says where text that cannot be read may use the name, or gives "". Depth is 1 for a section, 0 for an entry.
func (a *Assistant) useInUnreadText(pair syntax.Pair, name string, depth int) (why string) {
	source := pair.Value.Span.Source()
	// SAM's generated names start with that of their source.
	mayUse := strings.Contains(source, name) && (a.evaluator.Written.HasServerless || containsWord(source, name))
	if pair.Key.Text == template.TransformKey || mayUse && (pair.Value.Kind == syntax.Broken || pair.Key.Text == "Hooks" && depth > 0) {
		return a.onLine(pair.Value.Span, "text that cannot be read may use the name")
	}
	for i := 0; depth > 0 && why == "" && i < len(pair.Value.Pairs); i++ {
		why = a.useInUnreadText(pair.Value.Pairs[i], name, 0)
	}
	return why
}
