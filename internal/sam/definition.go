package sam

import (
	"regexp"
	"slices"
	"sync"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/sam/python"
	"github.com/cfnplay/cfnplay/internal/syntax"
)

const (
	integrationKey = "x-amazon-apigateway-integration"
	endpointKey    = "x-amazon-apigateway-endpoint-configuration"
)

// definition is an OpenAPI document that is being written. Its maps and lists are its own, so they are changed in place.
type definition struct {
	// api reads the API that the document belongs to.
	api         *builder
	root, paths *syntax.Node
	pathIndex   map[string]int
	isChecked   bool
	// statements is those of the resource policy, once SAM has added to them.
	statements *nodeSet
	// pending holds the sections that an edit has begun. SAM attaches them when the edit ends.
	pending object
}

var versionPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[23]\.\d(\.\d)?$`) })

func isVersion3(version *syntax.Node) bool {
	return versionPattern().MatchString(version.Literal()) && version.Text[0] == '3'
}

func (b *builder) newDefinition() *definition {
	version := field{"swagger", "2.0"}
	if b.kind == "HttpApi" {
		version = field{"openapi", "3.0.1"}
	}
	root := b.node(dict{version, {"info", dict{{"version", "1.0"}, {"title", ref("AWS::StackName")}}}, {"paths", dict{}}})
	return &definition{api: b, root: root, paths: root.Get("paths"), pathIndex: map[string]int{}, isChecked: true}
}

// editableDefinition copies a written document, or gives nil if SAM cannot add to it.
func (b *builder) editableDefinition(body *syntax.Node) *definition {
	if !body.Get("paths").Is(syntax.Map) || !isVersion3(body.Get("openapi")) && (b.kind != "Api" || filled(body.Get("swagger")) == nil) {
		return nil
	}
	d := &definition{api: b, root: editableCopy(body), pathIndex: map[string]int{}}
	d.paths = d.root.Get("paths")
	for i, pair := range d.paths.Pairs {
		d.pathIndex[pair.Key.Text] = i
	}
	return d
}

func editableCopy(node *syntax.Node) *syntax.Node {
	return rewrite(node, func(node *syntax.Node) *syntax.Node {
		if node.Kind != syntax.Map && node.Kind != syntax.List {
			return node
		}
		copied := *node
		copied.Items, copied.Pairs = slices.Clone(node.Items), slices.Clone(node.Pairs)
		return &copied
	})
}

// edit makes some changes. SAM copies the whole document before and after each edit, which may reorder its dictionaries.
func (d *definition) edit(change func()) {
	d.api.dicts.DeepCopy()
	change()
	for _, section := range d.pending {
		d.api.put(d.root, section.key, section.value)
	}
	d.pending = nil
	d.api.dicts.DeepCopy()
}

// section gives a map at the top of the document, which is begun if it is missing or empty.
func (d *definition) section(key string) *syntax.Node {
	if i := slices.IndexFunc(d.pending, func(f field) bool { return f.key == key }); i >= 0 {
		return d.api.node(d.pending[i].value)
	}
	section := filled(d.root.Get(key))
	if section == nil || !d.api.needMap(section, key) {
		section = d.api.node(dict{})
		d.pending.set(key, section)
	}
	return section
}

// put sets a key of one of a definition's maps.
func (b *builder) put(owner *syntax.Node, key string, value any) *syntax.Node {
	node := b.node(value)
	if i := indexOfKey(owner, key); i >= 0 {
		owner.Pairs[i].Value = node
	} else {
		b.putNew(owner, key, node)
	}
	return node
}

func (b *builder) putNew(owner *syntax.Node, key string, value *syntax.Node) {
	b.dicts.Insert(owner, key)
	owner.Pairs = append(owner.Pairs, syntax.Pair{Key: b.node(key), Value: value})
}

// merge is put for the keys that SAM adds with dict.update.
func (b *builder) merge(owner *syntax.Node, key string, value any) {
	b.dicts.Reserve(owner)
	b.put(owner, key, value)
}

func (b *builder) remove(owner *syntax.Node, key string) {
	b.dicts.Remove(owner, key)
	owner.Pairs = without(owner, key).Pairs
}

// mapUnder gives the map under a key, after putting an empty one there if there is none. Anything else there is refused.
func (b *builder) mapUnder(owner *syntax.Node, key string, empty any) *syntax.Node {
	node := present(owner.Get(key))
	if node == nil {
		return b.put(owner, key, empty)
	}
	if !b.needMap(node, key) {
		return b.node(empty)
	}
	return node
}

// appendTo appends to the list under a key.
func (b *builder) appendTo(owner *syntax.Node, key string, item any) {
	items := owner.Get(key)
	if items == nil {
		items = b.put(owner, key, list{})
	}
	if b.near(keyNode(owner, key)).needKind(items, syntax.List, key) {
		items.Items = append(items.Items, b.node(item))
	}
}

func (d *definition) path(path string) *syntax.Node {
	if i, exists := d.pathIndex[path]; exists {
		return d.paths.Pairs[i].Value
	}
	return nil
}

func (d *definition) setPath(b *builder, path string, item any) {
	if i, exists := d.pathIndex[path]; exists {
		d.paths.Pairs[i].Value = b.node(item)
	} else {
		d.pathIndex[path] = len(d.paths.Pairs)
		b.putNew(d.paths, path, b.node(item))
	}
}

// pathNames gives the paths in the order in which SAM goes through them.
func (d *definition) pathNames() []string {
	return keysOf(&syntax.Node{Pairs: d.api.dicts.Pairs(d.paths)})
}

// alternatives gives the maps that a pair's value may be: itself, or the branches of a Fn::If. Anything else is refused.
func (d *definition) alternatives(pair syntax.Pair, what string) []*syntax.Node {
	nodes := []*syntax.Node{pair.Value}
	if arguments := pair.Value.Get("Fn::If").Elements(); len(arguments) > 0 {
		nodes = slices.DeleteFunc(slices.Clone(arguments[1:]), isNoValue)
	}
	return slices.DeleteFunc(nodes, func(node *syntax.Node) bool {
		return !node.Is(syntax.Map) && !d.api.near(pair.Key).needMap(node, what+" "+finding.Quote(pair.Key.Text))
	})
}

func (d *definition) pathItems(path string) []*syntax.Node {
	if i, exists := d.pathIndex[path]; exists {
		return d.alternatives(d.paths.Pairs[i], "the path")
	}
	return nil
}

// checkPathItems refuses what SAM does as soon as it edits a REST API's definition.
func (d *definition) checkPathItems() {
	if !d.isChecked && d.api.kind == "Api" {
		for _, pair := range d.paths.Pairs {
			d.pathItems(pair.Key.Text)
		}
	}
	d.isChecked = true
}

// declare adds an empty operation, unless there is one.
func (d *definition) declare(b *builder, path, method string) {
	if d.path(path) == nil {
		d.setPath(b, path, dict{})
	}
	for _, item := range d.pathItems(path) {
		if present(item.Get(method)) == nil {
			b.put(item, method, dict{})
		}
	}
}

// integrated gives the alternatives of an operation that have an integration.
func (d *definition) integrated(operation syntax.Pair) []*syntax.Node {
	return slices.DeleteFunc(d.alternatives(operation, "the operation"), func(node *syntax.Node) bool { return filled(node.Get(integrationKey)) == nil })
}

// operations gives each form that a route's operation may take.
func (d *definition) operations(b *builder, r *route) []*syntax.Node {
	var operations []*syntax.Node
	items := d.pathItems(r.path)
	isMissing := d.path(r.path) == nil
	for _, item := range items {
		if pair, exists := item.Pair(operationKey(r.method)); exists {
			operations = append(operations, d.integrated(pair)...)
		} else {
			isMissing = true
		}
	}
	if isMissing {
		b.refuse(b.get("Path"), "The API's definition has no operation for this method and path, so SAM cannot change it.")
	}
	return operations
}

func (d *definition) hasIntegration(path, method string) bool {
	return d.path(path) != nil && !slices.ContainsFunc(d.pathItems(path), func(item *syntax.Node) bool {
		pair, _ := item.Pair(method)
		return !pair.Value.Is(syntax.Map) || len(d.integrated(pair)) == 0
	})
}

// integrate fills a route's operation in, and makes it exist only under the route's condition.
func (d *definition) integrate(b *builder, r *route, fill func(operation *syntax.Node)) {
	method := operationKey(r.method)
	d.declare(b, r.path, method)
	for _, item := range d.pathItems(r.path) {
		operation := b.mapUnder(item, method, dict{})
		fill(operation)
		if operation.Get("responses") == nil {
			b.put(operation, "responses", dict{})
		}
		b.put(item, method, onlyIf(b.condition(), operation))
	}
}

// setInIntegration sets a key of the integration of a route's operation.
func (d *definition) setInIntegration(b *builder, r *route, key string, value *syntax.Node) {
	if value != nil {
		for _, operation := range d.operations(b, r) {
			b.put(b.mapUnder(operation, integrationKey, dict{}), key, value)
		}
	}
}

// disableDefaultEndpoint writes DisableExecuteApiEndpoint into each server, or into the root of a Swagger document.
func (d *definition) disableDefaultEndpoint(disabled *syntax.Node) {
	b := d.api
	d.edit(func() {
		owners := []*syntax.Node{d.root}
		if isVersion3(d.root.Get("openapi")) {
			if d.root.Get("servers") == nil {
				b.put(d.root, "servers", list{dict{}})
			}
			owners = b.over(d.root).optional("servers", syntax.List).Elements()
		}
		for _, owner := range owners {
			if b.needMap(owner, "each server") {
				b.put(b.mapUnder(owner, endpointKey, object{}), "disableExecuteApiEndpoint", disabled)
			}
		}
	})
}

// scratch gives an empty definition whose dictionaries are copied apart from the API's own.
func (a *api) scratch() *api {
	b := a.over(a.properties)
	b.dicts = python.NewDicts()
	return &api{builder: b, definition: b.newDefinition()}
}
