package constraint

import (
	"math"
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/cfnplay/cfnplay/internal/memo"
	"github.com/cfnplay/cfnplay/internal/rule"
)

// aspect tells whether a value fails one part of a test.
type aspect func(scope, rule.Value, *Test) bool

// prepared gives a copy of the test that is ready to run.
func (t Test) prepared() *Test {
	add := func(isAsked bool, fails aspect) {
		if isAsked {
			t.aspects = append(t.aspects, fails)
		}
	}
	add(t.Is != nil || t.IsNot != nil, failsChoice)
	add(t.StartsWith != nil || t.NotStartsWith != nil, failsStart)
	add(t.EndsWith != nil || t.NotEndsWith != nil, failsEnd)
	add(t.Contains != nil || t.NotContains != nil, failsContent)
	add(t.Characters != "", failsCharacters)
	add(t.MaxLength != nil, failsMaxLength)
	add(t.MinLength != nil || t.Matches != "", failsWholeText)
	add(t.Min != nil || t.Max != nil || t.MultipleOf != 0, failsRange)
	add(t.Below+t.AtMost+t.AtLeast+t.Above+t.SameAs+t.Among != "", failsComparison)
	add(t.MinItems != nil || t.MaxItems != nil || t.Includes != nil, failsItems)
	add(t.ListedIn != nil || t.NotListedIn != nil, failsListing)
	add(t.ARNOf != nil || t.NotARNOf != nil, failsService)
	if t.Keys != nil {
		t.Keys = t.Keys.prepared()
	}
	return &t
}

func (s scope) passes(v rule.Value, t *Test) bool {
	for _, fails := range t.aspects {
		if fails(s, v, t) {
			return false
		}
	}
	return true
}

// fails tries the parts of a test of text in runs of their own, since the known part of a text may settle only some.
func (s scope) fails(v rule.Value, t *Test) bool {
	if !v.IsPartlyKnown() {
		return !s.passes(v, t)
	}
	fails := rule.OneOf(s.pass, t.aspects...)
	return fails != nil && fails(s, v, t)
}

func failsChoice(_ scope, v rule.Value, t *Test) bool {
	return t.Is != nil && !isAmong(v, t.Is, t.AnyCase) || t.IsNot != nil && isAmong(v, t.IsNot, t.AnyCase)
}

func isAmong(v rule.Value, texts []string, anyCase bool) bool {
	if !anyCase && texts[0] != "true" && texts[0] != "false" {
		return v.Is(texts...)
	}
	written := v.Text()
	return slices.ContainsFunc(texts, func(text string) bool { return strings.EqualFold(text, written) })
}

func failsStart(_ scope, v rule.Value, t *Test) bool {
	hasPrefix := v.HasPrefix
	if t.AnyCase {
		hasPrefix = func(prefix string) bool { return strings.HasPrefix(strings.ToLower(v.Text()), strings.ToLower(prefix)) }
	}
	return t.StartsWith != nil && !slices.ContainsFunc(t.StartsWith, hasPrefix) || slices.ContainsFunc(t.NotStartsWith, hasPrefix)
}

func failsEnd(_ scope, v rule.Value, t *Test) bool {
	return t.EndsWith != nil && !slices.ContainsFunc(t.EndsWith, v.HasSuffix) || slices.ContainsFunc(t.NotEndsWith, v.HasSuffix)
}

func failsContent(_ scope, v rule.Value, t *Test) bool {
	return t.Contains != nil && !v.ContainsAny(t.Contains...) || t.NotContains != nil && v.ContainsAny(t.NotContains...)
}

func failsService(_ scope, v rule.Value, t *Test) bool {
	return t.ARNOf != nil && !v.IsARNOf(t.ARNOf...) || t.NotARNOf != nil && v.IsARNOf(t.NotARNOf...)
}

func failsCharacters(_ scope, v rule.Value, t *Test) bool {
	allowed := classes.Get(t.Characters, func() *syntax.Inst { return compileClass(t.Characters) })
	return v.Find(func(r rune) bool { return !allowed.MatchRune(r) }) != ""
}

func failsMaxLength(_ scope, v rule.Value, t *Test) bool {
	return v.LongerThan(*t.MaxLength)
}

func failsWholeText(_ scope, v rule.Value, t *Test) bool {
	return t.MinLength != nil && utf8.RuneCountInString(v.Text()) < *t.MinLength ||
		t.Matches != "" && !compiled("^(?:"+t.Matches+")$").MatchString(v.Text())
}

func failsRange(_ scope, v rule.Value, t *Test) bool {
	return t.Min != nil && v.Number() < *t.Min || t.Max != nil && v.Number() > *t.Max ||
		t.MultipleOf != 0 && math.Mod(v.Number(), t.MultipleOf) != 0
}

func failsComparison(s scope, v rule.Value, t *Test) bool {
	breaks := func(path string, holds func(other rule.Value) bool) bool {
		if path == "" {
			return false
		}
		other, exists := s.get(path)
		return exists && !holds(other)
	}
	return breaks(t.Below, func(other rule.Value) bool { return v.Number() < other.Number() }) ||
		breaks(t.AtMost, func(other rule.Value) bool { return v.Number() <= other.Number() }) ||
		breaks(t.AtLeast, func(other rule.Value) bool { return v.Number() >= other.Number() }) ||
		breaks(t.Above, func(other rule.Value) bool { return v.Number() > other.Number() }) ||
		breaks(t.SameAs, v.Same) ||
		t.Among != "" && !slices.ContainsFunc(s.all(t.Among), v.Same)
}

func failsItems(_ scope, v rule.Value, t *Test) bool {
	return t.MinItems != nil && hasFewer(v, *t.MinItems) || t.MaxItems != nil && !hasFewer(v, *t.MaxItems+1) ||
		t.Includes != nil && !slices.ContainsFunc(v.Items(), func(item rule.Value) bool { return isAmong(item, t.Includes, t.AnyCase) })
}

func hasFewer(list rule.Value, least int) bool {
	if least == 1 {
		return !list.HasItems()
	}
	return len(list.Items()) < least
}

var (
	patterns memo.Map[*regexp.Regexp]
	classes  memo.Map[*syntax.Inst]
)

// compileClass gives the one instruction of a class of characters, which is much quicker than a whole expression.
func compileClass(class string) *syntax.Inst {
	parsed, err := syntax.Parse(class, syntax.Perl)
	if err != nil {
		panic(err)
	}
	program, _ := syntax.Compile(parsed)
	return &program.Inst[program.Start]
}

// compiled compiles a pattern on its first use. The rulebook's tests have compiled them all.
func compiled(pattern string) *regexp.Regexp {
	return patterns.Get(pattern, func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
