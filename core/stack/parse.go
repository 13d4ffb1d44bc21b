package stack

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/cfnplay/cfnplay/internal/suggest"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/read"
	"github.com/cfnplay/cfnplay/internal/syntax/write"
)

// Parse reads a stack file, a file of deployment parameters or what the AWS CLI prints. Its errors name the line, and
// quote no value, since any may be a secret.
func Parse(text string) (Stack, error) {
	file, err := Stack{}.Read(text, nil)
	return file.Stack, err
}

// File is what a text gives to a stack.
type File struct {
	Stack Stack
	// Plain lists the values that cannot be secret, because AWS would have masked them.
	Plain []Slot
}

// Read is Parse for a text that is to be merged into this stack, which tells what the AWS CLI printed about a nested stack
// from what it printed about the root. Output that is about neither goes to the stack at stackPath.
func (s Stack) Read(text string, stackPath []string) (File, error) {
	if len(text) > syntax.MaxTextBytes {
		_, err := read.Text(text)
		return File{}, err
	}
	text = syntax.Normalize(text)
	if startsWithAssignment(text) {
		return readAssignments(text)
	}
	var p parser
	for _, page := range pagesOf(text) {
		p.read(page)
		if p.err != nil {
			return File{}, p.err
		}
		p.linesBefore += strings.Count(page, "\n")
	}
	file, err := p.printed.assemble(s.Merge(p.stack), stackPath)
	if err != nil {
		return File{}, err
	}
	// A value that another page replaces is no longer the one that AWS printed.
	given := p.deployment.Merge(p.stack)
	file.Plain = slices.DeleteFunc(file.Plain, func(slot Slot) bool {
		_, replaced := given.Value(slot)
		return replaced
	})
	file.Stack = file.Stack.Merge(given)
	return file, file.Stack.Validate()
}

// UnmarshalJSON reads as Parse does. A JSON string is taken as the text of the file.
func (s *Stack) UnmarshalJSON(data []byte) error {
	text := string(data)
	if strings.HasPrefix(text, `"`) {
		if err := json.Unmarshal(data, &text); err != nil {
			return err
		}
	}
	parsed, err := Parse(text)
	if err == nil {
		*s = parsed
	}
	return err
}

// parser keeps the first error, so that what reads a value need not check for one.
type parser struct {
	// stack is the page in the stack file's own form, and deployment what files of deployment parameters give.
	stack, deployment Stack
	printed           printed
	sawOwnPage        bool
	doc               *syntax.Document
	linesBefore       int
	err               error
}

func (p *parser) fail(span syntax.Span, message string) {
	if p.err == nil {
		p.err = errorAt(p.lineOf(span), message)
	}
}

func (p *parser) lineOf(span syntax.Span) int {
	return p.linesBefore + 1 + strings.Count(p.doc.Text[:p.doc.Start(span)], "\n")
}

func errorAt(line int, message string) error {
	return errors.New("line " + strconv.Itoa(line) + ": " + message)
}

func (p *parser) read(page string) {
	reader := read.Reader{Verbatim: true}
	doc, err := reader.Read(page)
	if err != nil {
		p.err = err
		return
	}
	p.doc = doc
	for _, syntaxError := range doc.Errors {
		if syntaxError.Kind == syntax.Malformed || syntaxError.Kind == syntax.DuplicateKey || syntaxError.Kind == syntax.Lookalike {
			p.fail(syntaxError.Span, syntaxError.Message)
		}
	}
	switch root := doc.Root; {
	case p.err != nil, root.Kind == syntax.Null, p.readPrinted(root), p.readDeploymentFile(root):
	case root.Kind != syntax.Map || root.Style == syntax.ShortForm:
		p.fail(root.Span, `A stack file is a map with keys such as "region" and "parameters".`)
	case p.sawOwnPage:
		p.fail(root.Span, "A second document starts here, but a stack file holds only one. Join them.")
	default:
		p.sawOwnPage = true
		p.readOwn(root)
	}
}

func (p *parser) readOwn(root *syntax.Node) {
	s := &p.stack
	for _, pair := range root.Pairs {
		key, value := pair.Key.Text, pair.Value
		if value.Kind == syntax.Null && slices.Contains(stackKeys(), key) {
			continue
		}
		switch key {
		case "name":
			s.Name = p.setting(key, value)
		case "region":
			s.Region = p.setting(key, value)
		case "account":
			s.Account = p.setting(key, value)
		case "id":
			s.ID = p.setting(key, value)
		case "notificationArns":
			s.NotificationARNs = p.texts(key, value)
		case "sensitive":
			*s = s.WithSensitive(p.slots(key, value)...)
		case "parameters":
			s.Parameters = merged(s.Parameters, p.table(key, value))
		case "exports":
			s.Exports = p.table(key, value)
		case "ssm":
			s.SSM = p.table(key, value)
		case "secrets":
			s.Secrets = p.table(key, value)
		case "stackOutputs":
			for _, outputs := range p.members(key, value) {
				s.StackOutputs = put(s.StackOutputs, outputs.Key.Text, p.table(key+"."+outputs.Key.Text, outputs.Value))
			}
		case "schemas":
			s.Schemas = p.schemas(value)
		case "resources":
			s.Resources = p.resources(key, value)
		default:
			p.unknownKey("The stack file", pair.Key, stackKeys())
		}
	}
	*s = settingsOf(s.ID).Merge(*s)
}

func stackKeys() []string {
	return []string{"account", "exports", "id", "name", "notificationArns", "parameters", "region", "resources", "schemas", "secrets", "sensitive", "ssm", "stackOutputs"}
}

func (p *parser) unknownKey(owner string, key *syntax.Node, known []string) {
	advice := "Its keys are " + strings.Join(known, ", ") + "."
	if near := suggest.Nearest(key.Text, known); near != "" {
		advice = "Did you mean " + strconv.Quote(near) + "?"
	}
	p.fail(key.Span, owner+" has no key "+strconv.Quote(key.Text)+". "+advice)
}

func (p *parser) setting(key string, n *syntax.Node) string {
	text := p.text(key, n)
	if message := settingError(key, text); message != "" {
		p.fail(n.Span, message)
	}
	return text
}

func (p *parser) members(path string, n *syntax.Node) []syntax.Pair {
	if n.Kind != syntax.Null && (n.Kind != syntax.Map || n.Style == syntax.ShortForm) {
		p.fail(n.Span, strconv.Quote(path)+` must be a map, written as "key: value" lines.`)
		return nil
	}
	return n.Pairs
}

func (p *parser) text(path string, n *syntax.Node) string {
	switch {
	case n.Kind == syntax.Null && !strings.HasSuffix(strings.TrimRight(p.doc.Text[:p.doc.Start(n.Span)], " "), ":"):
		// The key is not named, since it may be the end of a secret that holds a comma.
		p.fail(n.Span, `An item has no value. Write "key: value", with quotes around a value that holds a comma.`)
	case n.Kind == syntax.Null:
		p.fail(n.Span, strconv.Quote(path)+` has no value. Write "" for empty text.`)
	case n.Style == syntax.ShortForm:
		p.fail(n.Span, strconv.Quote(path)+` starts with "!", but a stack file has no functions. If it is text, put it in quotes.`)
	case !n.IsScalar():
		p.fail(n.Span, strconv.Quote(path)+" must be text. If it is, put it in quotes.")
	}
	return n.Literal()
}

// table reads a map of texts. A list is joined with commas, and a secret may be written as the map that its JSON holds.
func (p *parser) table(path string, n *syntax.Node) map[string]string {
	if path == "parameters" && n.Kind == syntax.List {
		return p.parameterList(n)
	}
	var table map[string]string
	for _, pair := range p.members(path, n) {
		if value := pair.Value; path == "secrets" && value.Kind == syntax.Map && value.Style != syntax.ShortForm {
			table = put(table, pair.Key.Text, string(compactJSON(value)))
		} else {
			table = put(table, pair.Key.Text, p.joined(path+"."+pair.Key.Text, value))
		}
	}
	return table
}

func (p *parser) joined(path string, n *syntax.Node) string {
	return strings.Join(p.texts(path, n), ",")
}

// texts reads a list of texts, or one by itself.
func (p *parser) texts(path string, n *syntax.Node) []string {
	if n.Kind != syntax.List {
		return []string{p.text(path, n)}
	}
	var items []string
	for i, item := range n.Items {
		items = append(items, p.text(path+"."+strconv.Itoa(i), item))
	}
	return items
}

func (p *parser) slots(path string, n *syntax.Node) []Slot {
	message := strconv.Quote(path) + " must be a list of paths through the stack file, as in [[exports, db-password]]."
	if n.Kind != syntax.List {
		p.fail(n.Span, message)
	}
	var slots []Slot
	for _, item := range n.Items {
		if len(item.Items) < 2 || !slices.Contains([]string{"parameters", "exports", "ssm", "secrets", "stackOutputs", "resources"}, item.Items[0].Literal()) {
			p.fail(item.Span, message)
		}
		slots = append(slots, p.texts(path, item))
	}
	return slots
}

func compactJSON(n *syntax.Node) []byte {
	var compact bytes.Buffer
	_ = json.Compact(&compact, []byte(write.Data(n, syntax.JSON))) // write.Data gives valid JSON.
	return compact.Bytes()
}

func (p *parser) schemas(n *syntax.Node) []json.RawMessage {
	const message = `"schemas" must be a list of resource type schemas, each a map with a "typeName".`
	if n.Kind != syntax.List {
		p.fail(n.Span, message)
	}
	var schemas []json.RawMessage
	for _, item := range n.Items {
		if item.Get("typeName").Literal() == "" {
			p.fail(item.Span, message)
		}
		schemas = append(schemas, compactJSON(item))
	}
	return schemas
}

func (p *parser) resources(path string, n *syntax.Node) map[string]Resource {
	var resources map[string]Resource
	for _, pair := range p.members(path, n) {
		resources = put(resources, pair.Key.Text, p.resource(path+"."+pair.Key.Text, pair.Value))
	}
	return resources
}

func (p *parser) resource(path string, n *syntax.Node) Resource {
	var r Resource
	for _, pair := range p.members(path, n) {
		inner, value := path+"."+pair.Key.Text, pair.Value
		switch pair.Key.Text {
		case "ref":
			r.Ref = p.text(inner, value)
		case "attributes":
			for _, attribute := range p.members(inner, value) {
				r.Attributes = put(r.Attributes, attribute.Key.Text, p.attribute(inner+"."+attribute.Key.Text, attribute.Value))
			}
		case "template":
			if value.Kind == syntax.Map {
				p.fail(value.Span, strconv.Quote(inner)+` must be the template's text. Write "template: |" and indent the template below it.`)
			}
			r.Template = p.text(inner, value)
		case "templateFile":
			r.TemplateFile = p.text(inner, value)
		case "resources":
			r.Resources = p.resources(inner, value)
		default:
			p.unknownKey(strconv.Quote(path), pair.Key, []string{"attributes", "ref", "resources", "template", "templateFile"})
		}
	}
	return r
}

func (p *parser) attribute(path string, n *syntax.Node) any {
	switch {
	case n.Kind == syntax.List:
		items := make([]any, len(n.Items))
		for i, item := range n.Items {
			items[i] = p.attribute(path, item)
		}
		return items
	case n.Kind == syntax.Map && n.Style != syntax.ShortForm:
		members := make(map[string]any, len(n.Pairs))
		for _, pair := range n.Pairs {
			members[pair.Key.Text] = p.attribute(path, pair.Value)
		}
		return members
	}
	return p.text(path, n)
}
