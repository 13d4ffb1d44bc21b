package policy

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/value"
)

// MatchAction tells whether a pattern such as "s3:Get*" covers an action. Case does not count.
// An action that ends in * stands for an unknown one that starts so.
func MatchAction(pattern *value.Value, action string) value.Truth {
	if strings.HasSuffix(action, "*") {
		return match(patternSymbols(pattern).lower(), formSymbols(action).lower())
	}
	if pattern.IsExact() && !strings.ContainsAny(pattern.Text, "*?") {
		if strings.EqualFold(pattern.Text, action) {
			return value.Yes
		}
		return value.No
	}
	return match(patternSymbols(pattern).lower(), appendLiterals(make(symbols, 0, len(action)), action).lower())
}

// MatchResource tells whether a pattern covers an ARN. Either may be partly unknown, and two unknowns of one source are equal.
func MatchResource(pattern, arn *value.Value) value.Truth {
	return matchARN(patternSymbols(pattern), subjectSymbols(arn))
}

// MayMatchForm tells whether a pattern can match one of the ARNs that AnyOf a form stands for.
func MayMatchForm(pattern *value.Value, form string) bool {
	return matchARN(patternSymbols(pattern), formSymbols(form)) != value.No
}

func matchARN(pattern, arn symbols) value.Truth {
	matched := match(pattern, arn)
	// Comparing field by field tells more apart than comparing the whole.
	if matched == value.Maybe && max(len(pattern), len(arn)) <= longestMatched && fieldsDiffer(pattern.arnFields(), arn.arnFields()) {
		return value.No
	}
	return matched
}

// serviceField is the place of the service among an ARN's fields.
const serviceField = 2

// ServiceOf gives the service in an ARN, or "" if that is not known. The value may be nil.
func ServiceOf(arn *value.Value) string {
	if arn == nil {
		return ""
	}
	fields := subjectSymbols(arn).arnFields()
	if fields == nil || fields[serviceField].stretches() {
		return ""
	}
	var service strings.Builder
	for _, each := range fields[serviceField] {
		service.WriteRune(each.character)
	}
	return service.String()
}

// AnyOf stands for any one of the texts that a form such as "arn:*:s3:::*" describes.
func AnyOf(form string) *value.Value {
	var parts []*value.Value
	for i, known := range strings.Split(form, "*") {
		if i > 0 {
			parts = append(parts, value.NewUnknown(value.String, "any", "any text will do"))
		}
		parts = append(parts, value.Text(known, value.Template))
	}
	return value.Concat(parts...)
}

// matchPrincipal also takes a service's name with a region or another domain for that service,
// as in logs.eu-west-1.amazonaws.com, since which of them a service uses is not known here.
func matchPrincipal(pattern, principal *value.Value) value.Truth {
	matched := match(patternSymbols(pattern), subjectSymbols(principal))
	service, _, isService := strings.Cut(principal.Prefix(), ".")
	if isService && strings.HasPrefix(pattern.Prefix(), service+".") {
		return max(matched, value.Maybe)
	}
	return matched
}

// longestMatched bounds the work of one match. An ARN has at most 2,048 characters.
const longestMatched = 2048

func match(pattern, subject symbols) value.Truth {
	switch {
	case len(pattern) > longestMatched || len(subject) > longestMatched:
		return value.Maybe
	case covers(pattern, subject):
		return value.Yes
	case overlap(pattern, subject):
		return value.Maybe
	default:
		return value.No
	}
}

// covers tells whether the pattern matches whatever the unknowns turn out to be.
func covers(pattern, subject symbols) bool {
	return matchGreedily(pattern, subject, func(s symbol) bool { return s.kind == anyText }, symbol.covers)
}

// matchGreedily matches a pattern in which some symbols stand for any run of the subject's, and the others for one that they fit.
func matchGreedily(pattern, subject symbols, isRun func(symbol) bool, fits func(symbol, symbol) bool) bool {
	p, s, run, resumeAt := 0, 0, -1, 0
	for s < len(subject) {
		switch {
		case p < len(pattern) && pattern[p].kind == literal && pattern[p] == subject[s]:
			p, s = p+1, s+1
		case p < len(pattern) && isRun(pattern[p]):
			run, resumeAt, p = p, s, p+1
		case p < len(pattern) && fits(pattern[p], subject[s]):
			p, s = p+1, s+1
		case run >= 0:
			resumeAt++
			p, s = run+1, resumeAt
		default:
			return false
		}
	}
	for p < len(pattern) && isRun(pattern[p]) {
		p++
	}
	return p == len(pattern)
}

// overlap tells whether the pattern can match for some values of the unknowns, each of which may be any text.
func overlap(pattern, subject symbols) bool {
	for len(pattern) > 0 && len(subject) > 0 && pattern[0].agrees(subject[0]) {
		pattern, subject = pattern[1:], subject[1:]
	}
	for len(pattern) > 0 && len(subject) > 0 && pattern[len(pattern)-1].agrees(subject[len(subject)-1]) {
		pattern, subject = pattern[:len(pattern)-1], subject[:len(subject)-1]
	}
	switch {
	case !subject.stretches():
		return spells(pattern, subject)
	case !pattern.stretches():
		return spells(subject, pattern)
	default:
		// Once their ends agree, each can take in the middle of the other.
		return (pattern[0].stretches() || subject[0].stretches()) && (pattern[len(pattern)-1].stretches() || subject[len(subject)-1].stretches())
	}
}

// spells tells whether a text whose wildcards and unknowns may be anything can be one that has a fixed length.
func spells(loose, fixed symbols) bool {
	return matchGreedily(loose, fixed, symbol.stretches, symbol.agrees)
}

// fieldsDiffer compares two ARNs field by field, since an unknown partition, region or account holds no colon.
func fieldsDiffer(pattern, subject []symbols) bool {
	if pattern == nil || subject == nil {
		return false
	}
	for i, field := range pattern {
		isLast := i == len(pattern)-1
		if !isLast && field.has(anyText) {
			// A wildcard may run on over colons, so the later fields need not line up.
			return false
		}
		if !slices.Equal(field, subject[i]) && !overlap(field, subject[i]) || isLast && namesDiffer(field, subject[i]) {
			return true
		}
	}
	return bucketsDiffer(pattern, subject)
}

// bucketsDiffer compares only the buckets in two of S3's ARNs, since a bucket's name has no slash.
func bucketsDiffer(pattern, subject []symbols) bool {
	bucket := func(fields []symbols) symbols {
		name := fields[len(fields)-1]
		if slash := slices.Index(name, symbol{character: '/'}); slash >= 0 {
			return name[:slash]
		}
		return name
	}
	return slices.Equal(subject[serviceField], appendLiterals(nil, "s3")) && !bucket(subject).has(unknownText) &&
		!bucket(pattern).stretches() && namesDiffer(bucket(pattern), bucket(subject))
}

// namesDiffer tells whether the subject has a name that AWS generates where the pattern has another, or a name written out.
func namesDiffer(pattern, subject symbols) bool {
	for len(pattern) > 0 && len(subject) > 0 && pattern[0].covers(subject[0]) {
		pattern, subject = pattern[1:], subject[1:]
	}
	switch {
	case len(pattern) == 0 || len(subject) == 0:
		// One is the other with more after it, as an object's ARN is its bucket's.
		return pattern.has(literal) || subject.has(literal)
	case pattern[0].kind == generatedName:
		return subject[0].kind == generatedName || !subject.has(unknownText) && !subject.has(generatedName)
	default:
		return subject[0].kind == generatedName && !pattern.stretches()
	}
}
