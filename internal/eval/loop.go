package eval

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

// unknownLoopList is the reason for what a loop over an unknown list makes.
const unknownLoopList = "the list of its loop is not known"

// scope binds a loop's identifier. Its outer scope is that of the enclosing loop.
type scope struct {
	outer      *scope
	identifier string
	// item is nil when the list is not known, and the body is to be checked once.
	item *value.Value
}

func (s *scope) unbound() []string {
	var identifiers []string
	for ; s != nil; s = s.outer {
		if s.item == nil {
			identifiers = append(identifiers, s.identifier)
		}
	}
	return identifiers
}

// instance is one pair of a loop's body, for one item.
type instance struct {
	syntax.Pair
	scope *scope
}

// loop is a well-formed Fn::ForEach.
type loop struct {
	identifier       string
	collection, body *syntax.Node
}

func readLoop(node *syntax.Node) (loop, bool) {
	if items := node.Items; len(items) == 3 && items[0].Is(syntax.String) && items[2].Kind == syntax.Map {
		return loop{items[0].Text, items[1], items[2]}, true
	}
	return loop{}, false
}

// expandLoops gives a section's entries with every loop in and among them expanded.
func (w *walker) expandLoops(section template.Section, last previousEntries) []*template.Entry {
	var entries []*template.Entry
	taken := map[string]bool{}
	for _, entry := range w.Template.Entries[section] {
		taken[entry.Name] = true
	}
	for _, entry := range w.Template.Entries[section] {
		if !entry.HasLoop {
			entries = append(entries, entry)
			continue
		}
		// All is counted before anything is copied, so that a runaway loop is refused early.
		for _, made := range w.unroll(nil, instance{Pair: syntax.Pair{Key: entry.Key, Value: entry.Body}}, true) {
			filler := filler{walker: w, scope: made.scope}
			key, body := filler.text(made.Key), filler.fill(made.Value)
			if made.scope != nil && taken[key.Text] {
				w.repeatedKey(key, made.scope)
				continue
			}
			taken[key.Text] = true
			if filler.origins[key] == value.Invented {
				// The real list may make any other name that starts so.
				w.generated.prefixes = append(w.generated.prefixes, made.Key.Text[:strings.IndexAny(made.Key.Text, "$&")])
			}
			like := template.Entry{Looped: true, Unbound: made.scope.unbound(), Origins: filler.origins}
			entries = append(entries, last.reuse(section, key, body, like))
			if like.Unbound != nil {
				w.generated.patterns = append(w.generated.patterns, entries[len(entries)-1])
			}
		}
	}
	return entries
}

func (w *walker) repeatedKey(key *syntax.Node, s *scope) {
	w.invented = s.item != nil && s.item.Origin == value.Invented
	w.fail(invalidLoop.At(key.Span, "This loop makes the key "+finding.Quote(key.Text)+", which is already taken. Each key needs ${"+s.identifier+"} in it, and the items must differ."))
	w.invented = false
}

// unroll appends a pair, or if it is a loop, the pairs that it stands for.
// A loop over an unknown list is unrolled once if once is set, and otherwise stays as it is.
func (w *walker) unroll(made []instance, pair instance, once bool) []instance {
	if !template.IsLoopKey(pair.Key.Text) {
		if pair.scope != nil {
			w.charge(weigh(pair.Value))
		}
		return append(made, pair)
	}
	l, wellFormed := w.checkLoop(pair)
	if !wellFormed {
		return made
	}
	items, known := w.collection(l.collection, pair.scope)
	if !known && !once {
		return append(made, pair)
	}
	if !known {
		items = []*value.Value{nil}
	}
	for _, member := range l.body.Pairs {
		// With more items, the key is reported when it is made again.
		if key := member.Key; len(items) == 1 && pair.scope == nil && !template.IsLoopKey(key.Text) && !strings.Contains(key.Text, "{"+l.identifier+"}") {
			w.refuse(invalidLoop.At(key.Span, "Each key of a loop needs ${"+l.identifier+"} in it.").As(finding.Warning))
		}
	}
	for _, item := range items {
		w.charge(1, 0)
		inner := &scope{pair.scope, l.identifier, item}
		for _, member := range l.body.Pairs {
			made = w.unroll(made, instance{member, inner}, once)
		}
	}
	return made
}

func (w *walker) checkLoop(pair instance) (loop, bool) {
	l, wellFormed := readLoop(pair.Value)
	name := pair.Key.Text[len(template.LoopPrefix):]
	switch {
	case pair.Value.Kind == syntax.Broken || pair.scope != nil && wellFormed:
	case !wellFormed:
		w.refuse(invalidLoop.At(pair.Key.Span, "Fn::ForEach takes a list of three items: an identifier, a list, and a map of what to make for each item."))
	case !w.Template.HasExtensions:
		w.needsExtensions(invalidLoop.At(pair.Key.Span, "Fn::ForEach"))
	case w.Written.Find(template.Resources, name) != nil:
		w.refuse(invalidLoop.At(pair.Key.Span, "A loop cannot have the name of the resource "+name+"."))
	case w.sharesLoopName(pair.Key):
		w.refuse(invalidLoop.At(pair.Key.Span, "A loop in Resources is also named "+name+", and AWS documents that each needs its own name.").As(finding.Warning))
	}
	return l, wellFormed
}

func (w *walker) sharesLoopName(key *syntax.Node) bool {
	other := w.Written.Find(template.Resources, key.Text)
	return other != nil && other.Key != key
}

// collection evaluates a loop's list. One that holds secrets counts as unknown, since its items would show in names.
func (w *walker) collection(node *syntax.Node, s *scope) ([]*value.Value, bool) {
	filler := filler{walker: w, scope: s}
	w.unbound, w.out.Calls = s.unbound(), w.out.Calls[:0]
	list := w.eval(filler.fill(node))
	w.charge(len(list.Items), 0)
	if list.IsScalar() || list.Kind == value.Map {
		w.failOnType(invalidLoop.At(node.Span, "Fn::ForEach needs a list to loop over, but this is "+list.Kind.Noun()+"."))
	}
	if i := slices.IndexFunc(list.Items, func(item *value.Value) bool { return item.Kind == value.List || item.Kind == value.Map }); i >= 0 {
		w.failOnType(invalidLoop.At(node.Span, "The items of a loop must be text, but one of these is "+list.Items[i].Kind.Noun()+"."))
	}
	known := list.State == value.Known && list.Kind == value.List &&
		!slices.ContainsFunc(list.Items, func(item *value.Value) bool { return !item.IsText() || item.Sensitive })
	return list.Items, known
}

// weigh counts the nodes and the bytes of text in a tree. A loop within it is counted when it is unrolled.
func weigh(node *syntax.Node) (nodes, bytes int) {
	nodes, bytes = 1, len(node.Text)
	for _, item := range node.Items {
		n, b := weigh(item)
		nodes, bytes = nodes+n, bytes+b
	}
	for _, pair := range node.Pairs {
		if !template.IsLoopKey(pair.Key.Text) {
			n, b := weigh(pair.Value)
			nodes, bytes = nodes+n+1, bytes+b+len(pair.Key.Text)
		}
	}
	return nodes, bytes
}

// unexpandedLoop checks once the body of a loop within a map whose list is not known, and gives the map's value.
func (w *walker) unexpandedLoop(pair syntax.Pair) *value.Value {
	unknown := value.NewUnknown(value.Map, "loop", unknownLoopList)
	if l, wellFormed := readLoop(pair.Value); wellFormed {
		body := w.evalWith(l.body, func(env *environment) { env.unbound = append(slices.Clip(env.unbound), l.identifier) })
		unknown.Sensitive = body.ContainsSecret() || w.eval(l.collection).ContainsSecret()
	}
	return unknown
}
