package sam

import (
	"crypto/sha1"
	"encoding/hex"
	"slices"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/sam/python"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/schemas"
)

// draft is a generated resource that its unit may still change.
type draft struct {
	builder                *builder
	id, typeName           string
	attributes, properties object
	// key is set if the resource stands for a written one.
	key *syntax.Node
	// overwrites means that SAM silently drops a written resource of the same id.
	overwrites bool
}

// inherited gives the attributes that SAM passes on to everything that it generates from a resource.
func (b *builder) inherited() object {
	return b.over(b.body).copy("Condition", "DeletionPolicy", "UpdateReplacePolicy")
}

// allAttributes gives the attributes that SAM passes on to the resource that takes a written one's place.
func (b *builder) allAttributes() object {
	return slices.Concat(b.over(b.body).copyFilled("DependsOn"), b.inherited(), b.over(b.body).copy("UpdatePolicy", "Metadata"))
}

// add generates a resource.
func (b *builder) add(id, typeName string, properties ...object) *draft {
	d := &draft{builder: b, id: id, typeName: typeName, attributes: b.inherited(), properties: slices.Concat(properties...)}
	b.drafts = append(b.drafts, d)
	return d
}

// addWithAttributes is add for a resource that gets all the attributes of the written one.
func (b *builder) addWithAttributes(id, typeName string, properties ...object) *draft {
	d := b.add(id, typeName, properties...)
	d.attributes = b.allAttributes()
	return d
}

// replace generates the plain resource that takes the place of the one being read.
func (b *builder) replace(properties ...object) *draft {
	d := b.addWithAttributes(b.id, schemas.PlainType(TypePrefix+b.kind), properties...)
	d.key = b.replaced.Key
	return d
}

func (d *draft) dependOn(ids ...string) *draft {
	d.attributes.set("DependsOn", ids)
	return d
}

func (d *draft) arn() object { return getAtt(d.id, "Arn") }

// alias lets a generated resource be referred to by a dotted name, such as Api.Stage.
func (b *builder) alias(name, id string) {
	if b.aliases == nil {
		b.aliases = map[string]string{}
	}
	b.aliases[name] = id
}

// aliasLast gives a dotted name to the last resource of a type, if there is one.
func (b *builder) aliasLast(name, typeName string) {
	for _, d := range b.drafts {
		if d.typeName == typeName {
			b.alias(b.id+"."+name, d.id)
		}
	}
}

const hashLength = 10

func digest(text string) string {
	sum := sha1.Sum([]byte(text))
	return hex.EncodeToString(sum[:])
}

// hashedID ends an id in the hash of some content. The real content may hold what is not known here, so any hash is accepted.
func (b *builder) hashedID(prefix string, content any) string {
	node := filled(b.node(content))
	if node == nil {
		return prefix
	}
	b.hashedPrefixes = append(b.hashedPrefixes, prefix)
	if node.Kind == syntax.String {
		return prefix + digest(node.Text)[:hashLength]
	}
	return prefix + digest(python.Canonical(node))[:hashLength]
}

// finish turns the drafts into entries.
func (u *unit) finish() {
	for _, d := range u.drafts {
		if d.hasUsableID() {
			b := d.builder.near(d.key)
			body := d.builder.node(slices.Concat(object{{"Type", d.typeName}}, d.attributes, object{{"Properties", d.properties}}))
			entry := u.addResource(b.node(d.id), body)
			if d.key != nil && d.key.Text != d.id {
				entry.WrittenName = d.key.Text
			}
		}
	}
	isOutline := u.uncertain || slices.ContainsFunc(u.findings, func(f finding.Finding) bool { return f.Severity == finding.Error })
	for _, entry := range u.resources {
		entry.Outline = isOutline
		if len(u.origins) > 0 {
			entry.Origins = u.origins
		}
	}
	if isUnbound(u.owner) {
		u.prefixes = append(u.prefixes, sharedPrefix, codeDeployRoleID)
	}
	u.drafts, u.unsettled = nil, nil
}

func (u *unit) addResource(key, body *syntax.Node) *template.Entry {
	entry := u.newEntry(template.Resources, key, body)
	u.resources = append(u.resources, entry)
	return entry
}

func (u *unit) newEntry(section template.Section, key, body *syntax.Node) *template.Entry {
	entry := template.NewEntry(section, key, body)
	entry.Source, entry.Looped, entry.Unbound = u.owner.Name, u.owner.Looped, u.owner.Unbound
	return entry
}

// hasUsableID refuses an id that is malformed, or that the author has taken.
func (d *draft) hasUsableID() bool {
	b := d.builder
	if d.key != nil || isUnbound(b.owner) {
		return true
	}
	if !template.IsAlphanumeric(d.id, "") && template.IsAlphanumeric(b.owner.Name, "") {
		b.refuseAsID()
	}
	typeName, isTaken := b.typeOf(d.id)
	if !isTaken || d.overwrites || typeName == d.typeName && slices.Contains(overwrittenTypes, typeName) {
		return true
	}
	taken := b.lookUp(template.Resources, d.id)
	b.report(taken.Key, Refused.At(taken.Key.Span, "SAM generates an "+d.typeName+" named "+finding.Quote(d.id)+" for "+
		finding.Quote(b.owner.Name)+", so this resource needs another name.").Also(b.at, "It is generated from this."))
	return false
}

// overwrittenTypes are those of which a generated resource may take the id of a written one.
var overwrittenTypes = []string{
	"AWS::SNS::Topic", "AWS::ApiGateway::DomainName", "AWS::ApiGateway::DomainNameV2",
	"AWS::ApiGateway::BasePathMapping", "AWS::ApiGateway::BasePathMappingV2",
}
