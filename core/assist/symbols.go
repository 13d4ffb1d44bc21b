package assist

import (
	"strings"

	"github.com/cfnplay/cfnplay/core/syntax"
	"github.com/cfnplay/cfnplay/core/template"
)

// symbol is one place where an entry's name is written: its key, or a use.
type symbol struct {
	entry *template.Entry
	word  template.Word
}

// Reference is one place where a name is written.
type Reference struct {
	Range Range `json:"range"`
	Line  int   `json:"line"`
	// Excerpt is the text round it.
	Excerpt string `json:"excerpt"`
}

// References is all the places of one name, in the order of the text.
type References struct {
	Name string `json:"name"`
	// Kind is the noun of its section.
	Kind       string      `json:"kind"`
	Definition Reference   `json:"definition"`
	Uses       []Reference `json:"uses"`
}

// Definition gives where the name at the cursor is defined, or nil.
func (a *Assistant) Definition(q Question) *Range {
	name := a.symbolUnder(q)
	if name == nil {
		return nil
	}
	return new(a.rangeOf(template.WordOf(name.entry.Key).Span()))
}

// References gives nil unless the cursor is on a name.
func (a *Assistant) References(q Question) *References {
	name := a.symbolUnder(q)
	if name == nil {
		return nil
	}
	entry := name.entry
	found := &References{entry.Name, entry.Section.Noun(), a.reference(template.WordOf(entry.Key).Span()), []Reference{}}
	for _, word := range a.usesOf(entry) {
		found.Uses = append(found.Uses, a.reference(word.Span()))
	}
	return found
}

func (a *Assistant) reference(span syntax.Span) Reference {
	const context = 60
	text, start := a.doc.Text, span.Start()
	from, to := start-min(column(text, start), context), min(lineEnd(text, start), span.End()+context)
	line, _ := a.lines.Position(start)
	return Reference{a.rangeOf(span), line, strings.ToValidUTF8(strings.TrimSpace(text[from:to]), "")}
}

func (a *Assistant) symbolUnder(q Question) *symbol {
	at := a.offset(q.At)
	return a.symbolAt(at, at)
}

func (a *Assistant) symbolAt(from, to int) (found *symbol) {
	covers := func(span syntax.Span) bool { return span.Start() <= from && to <= span.End() && !span.IsZero() }
	a.eachSymbol(func(entry *template.Entry, word template.Word) {
		if found == nil && covers(word.Node.Span) && covers(word.Span()) {
			found = &symbol{entry, word}
		}
	})
	return found
}

// usesOf gives each place once, though aliases repeat them.
func (a *Assistant) usesOf(target *template.Entry) (uses []template.Word) {
	seen := map[syntax.Span]bool{}
	a.eachSymbol(func(entry *template.Entry, word template.Word) {
		if entry != target || word.Node == target.Key || seen[word.Span()] {
			return
		}
		seen[word.Span()], uses = true, append(uses, word)
		// They come almost in order.
		for i := len(uses) - 1; i > 0 && uses[i].Span().Start() < uses[i-1].Span().Start(); i-- {
			uses[i], uses[i-1] = uses[i-1], uses[i]
		}
	})
	return uses
}

// eachSymbol visits every entry's key, and every written name that leads to an entry.
func (a *Assistant) eachSymbol(visit func(*template.Entry, template.Word)) {
	written := a.stack.Written
	use := func(via template.Via, word template.Word) {
		mention := template.Mention{Via: via, Name: word}
		target := written.Target(mention)
		if target == nil {
			target = a.stack.Template.Target(mention)
		}
		// SAM names what it generates after its source, so FunctionRole holds a use of Function.
		if target != nil && target.Source != "" {
			if target = written.Find(target.Section, target.Source); target == nil || !strings.HasPrefix(word.Text, target.Name) {
				return
			}
			word.Text = target.Name
		}
		if target != nil {
			visit(target, word)
		}
	}
	mentionsIn := func(entry *template.Entry) {
		for _, mention := range entry.Mentions {
			if !entry.HasLoop || mention.Via != template.ByRef || !isLoopItem(syntax.Pair{Key: entry.Key, Value: entry.Body}, mention.Name) {
				use(mention.Via, mention.Name)
			}
		}
	}
	for _, entries := range written.Entries {
		for _, entry := range entries {
			if entry.Section != template.Metadata && !entry.IsLoop() {
				visit(entry, template.WordOf(entry.Key))
			}
			mentionsIn(entry)
			if written.HasServerless && entry.Section == template.Resources {
				serverlessNames(entry.Body, "", func(node *syntax.Node) { use(template.ByDependsOn, template.WordOf(node)) })
			}
		}
	}
	if globals, present := a.doc.Root.Pair("Globals"); present {
		mentionsIn(template.NewEntry(template.Metadata, globals.Key, globals.Value))
	}
	parameter := func(node *syntax.Node) {
		if entry := written.Find(template.Parameters, node.Text); entry != nil {
			visit(entry, template.WordOf(node))
		}
	}
	layout := a.doc.Root.Get("Metadata", "AWS::CloudFormation::Interface")
	for _, group := range layout.Get("ParameterGroups").Elements() {
		for _, node := range group.Get("Parameters").Elements() {
			parameter(node)
		}
	}
	for _, label := range layout.Get("ParameterLabels").Members() {
		parameter(label.Key)
	}
}

// isLoopItem tells whether a word in a pair is the identifier of a loop round it, which hides any entry of that name.
func isLoopItem(pair syntax.Pair, word template.Word) bool {
	node := pair.Value
	if pair.Key != nil && template.IsLoopKey(pair.Key.Text) && len(node.Items) == 3 && node.Items[0].Text == word.Text {
		return node.Items[2].Span.Contains(word.Node.Span)
	}
	for _, item := range node.Items {
		if isLoopItem(syntax.Pair{Value: item}, word) {
			return true
		}
	}
	for _, inner := range node.Pairs {
		if isLoopItem(inner, word) {
			return true
		}
	}
	return false
}

// serverlessNames visits the logical ids that SAM takes as plain text, in events and connectors.
func serverlessNames(node *syntax.Node, path string, visit func(*syntax.Node)) {
	if strings.HasPrefix(node.Get("Type").Literal(), "AWS::Serverless::") {
		path = "SAM"
	}
	for _, item := range node.Items {
		serverlessNames(item, path, visit)
	}
	for _, pair := range node.Pairs {
		key := pair.Key.Text
		inEvent := strings.HasPrefix(path, "SAM/Properties/Events/") && strings.HasSuffix(path, "/Properties") && strings.Contains(" RestApiId ApiId Bucket UserPool ", " "+key+" ")
		inConnector := key == "Id" && (strings.HasPrefix(path, "SAM") || strings.Contains(path, "/Connectors/")) &&
			(strings.HasSuffix(path, "/Properties/Source") || strings.HasSuffix(path, "/Properties/Destination"))
		if pair.Value.IsScalar() && (inEvent || inConnector) {
			visit(pair.Value)
		} else if !pair.Value.IsScalar() {
			serverlessNames(pair.Value, path+"/"+key, visit)
		}
	}
}
