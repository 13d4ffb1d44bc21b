package rule

import (
	"slices"

	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/scenario"
	"github.com/cfnplay/cfnplay/internal/secrets"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/internal/walk"
	"github.com/cfnplay/cfnplay/schemas"
)

// site is a value together with where it stands in a resource. It does not depend on a run, and keeps the members that have
// been visited, so that all the rules and runs on one resource share the work of following a path. Change only a copy.
type site struct {
	owner *eval.Result
	value *value.Value
	// shape is what the schema says of it, and may be nil.
	shape *schemas.Shape
	// parent is the list or map that has it, or would have. A resource's attribute has none.
	parent *site
	// key is "" for a list's item. index is its place among the parent's items or fields, or missingMember.
	key   string
	index int32
	// isPassword is set for a credential, which is a secret even where it is written out.
	isPassword bool
	// isUnset is set if the template does not have it, even after Or has given it a default.
	isUnset bool
	// holdsSecret is worked out once, which isSearched says.
	holdsSecret, isSearched bool
	// placed is nil until it is needed, which is seldom unless there is a finding.
	placed *place
	// embedded is set for a part of a text: see JSON and Slice.
	embedded *excerpt

	// members is in the order of the value's items or fields.
	members []*site
	// missing is the last key that was asked for and is not there, and missingBefore leads from each such to the one before it.
	missing, missingBefore *site
	// parsed is the root of the JSON document in its text, once a rule has asked for that.
	parsed *site
}

const missingMember = -1

// place is the text of a site.
type place struct {
	walk.Cursor
	// branches is the conditions of each Fn::If branch that it is written in.
	branches []*scenario.Formula
}

// startSite gives the site of what stands beside a resource's type.
func startSite(owner *eval.Result, field value.Field) *site {
	at := &place{Cursor: walk.Start(owner, field).Enter(field.Value)}
	return &site{owner: owner, value: field.Value, key: field.Key, isUnset: isAbsent(field.Value), placed: at}
}

func (s *site) place() *place {
	if s.placed != nil {
		return s.placed
	}
	outer, holder := s.parent.place(), s.parent.value
	s.placed = &place{branches: outer.branches}
	switch {
	case s.index == missingMember:
		field := value.Field{Key: s.key}
		if s.parent.embedded == nil {
			field.KeyAt = outer.Heading()
		}
		s.placed.Cursor = outer.Field(field).Enter(value.NoValue)
		if isAbsent(holder) {
			s.placed.KeySpan = outer.KeySpan
		}
	case holder.Kind == value.Map:
		s.placed.Cursor = outer.Field(holder.Fields[s.index]).Enter(holder.Fields[s.index].Value)
	default:
		s.placed.Cursor = outer.Item(int(s.index)).Enter(holder.Items[s.index])
	}
	return s.placed
}

// withValue gives a copy of the site with another value.
func (s *site) withValue(v *value.Value) *site {
	copied := *s
	copied.value, copied.members, copied.missing, copied.parsed, copied.isSearched = v, nil, nil, nil, false
	return &copied
}

// choice gives the site of one of the values that an unknown can take.
func (s *site) choice(choice value.Choice) *site {
	outer, chosen := s.place(), s.withValue(choice.Value)
	chosen.isUnset, chosen.placed = isAbsent(choice.Value), &place{outer.Choice(choice).Enter(choice.Value), outer.branches}
	switch {
	case chosen.isUnset:
		chosen.placed.KeySpan = outer.KeySpan
	case choice.Branch && !chosen.placed.Elsewhere:
		chosen.placed.branches = append(slices.Clip(outer.branches), choice.When)
	}
	return chosen
}

func (s *site) size() int { return len(s.value.Items) + len(s.value.Fields) }

func (s *site) memberAt(i int) *site {
	if s.members == nil {
		s.members = make([]*site, s.size())
	}
	switch {
	case s.members[i] != nil:
	case s.value.Kind == value.Map:
		field := &s.value.Fields[i]
		s.members[i] = s.field(i, field.Key, field.Value, s.shape.Field(field.Key))
	default:
		s.members[i] = s.child(i, s.value.Items[i])
	}
	return s.members[i]
}

// memberNamed gives a map's field, which may not be set. It gives nil where a missing key proves nothing.
func (s *site) memberNamed(key string) *site {
	if i := s.value.FieldIndex(key); i >= 0 {
		return s.memberAt(i)
	}
	for missing := s.missing; missing != nil; missing = missing.missingBefore {
		if missing.key == key {
			return missing
		}
	}
	// An invented condition may have dropped the key, or it may be here under a wrong spelling.
	declared := s.shape.Field(key)
	if declared == nil && s.isClosed() || s.missing == nil && (s.value.Origin == value.Invented || s.hasStrayKey()) {
		return nil
	}
	missing := s.field(missingMember, key, value.NoValue, declared)
	missing.missingBefore, s.missing = s.missing, missing
	return missing
}

// isClosed tells whether the schema lists all the keys that the value may have.
func (s *site) isClosed() bool {
	return s.shape != nil && s.shape.Kind == schemas.Object && !s.shape.Open
}

func (s *site) hasStrayKey() bool {
	return s.isClosed() && slices.ContainsFunc(s.value.Fields, func(field value.Field) bool { return s.shape.Field(field.Key) == nil })
}

func (s *site) field(index int, key string, inner *value.Value, declared *schemas.Field) *site {
	child, isPassword := s.child(index, inner), secrets.NamesPassword(key)
	if declared != nil {
		child.shape, isPassword = declared.Shape, isPassword && secrets.IsPasswordField(s.key, declared)
	}
	child.key, child.isPassword = key, s.isPassword || isPassword
	return child
}

func (s *site) child(index int, inner *value.Value) *site {
	child := &site{owner: s.owner, value: inner, parent: s, index: int32(index), isPassword: s.isPassword, isUnset: isAbsent(inner)}
	if s.shape != nil {
		child.shape = s.shape.Item
	}
	if s.embedded != nil {
		child.embedded = s.embedded.of(inner)
	}
	return child
}

func (s *site) isSecret() bool {
	if !s.isSearched {
		s.holdsSecret, s.isSearched = s.value.ContainsSecret(), true
	}
	return s.isPassword || s.holdsSecret
}

// span is the least text that stands for the value.
func (s *site) span() syntax.Span {
	switch {
	case s.embedded != nil:
		return s.embedded.span()
	case s.isUnset || s.value.State == value.Known && !s.value.IsScalar() && !s.place().InResult:
		return s.place().Heading()
	default:
		return s.place().Span
	}
}
