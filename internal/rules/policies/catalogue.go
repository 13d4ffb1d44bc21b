package policies

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/memo"
	"github.com/cfnplay/cfnplay/internal/policy"
	"github.com/cfnplay/cfnplay/internal/rule"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/schemas"
)

var servicePrefixes = rule.Data[[]string]{File: schemas.ServicePrefixesFile, Parse: func(text string) []string {
	return slices.Sorted(strings.FieldsSeq(text))
}}

// service is what IAM's reference says of one service.
type service struct {
	names []string
	// kinds gives the kinds of resource that each action takes, by its name in lower case. An action with none needs *.
	kinds map[string][]string
	// forms gives each kind's ARN, with * for what varies.
	forms map[string]string
}

// services holds each service that has been met, by its prefix. The data is the same for every catalog of one build.
var services memo.Map[*service]

// findService gives nil if there is no such service, or the run has been abandoned for lack of its file.
func findService(p *rule.Pass, prefix string) *service {
	prefix = strings.ToLower(prefix)
	if _, exists := slices.BinarySearch(servicePrefixes.Get(p), prefix); !exists {
		return nil
	}
	text, loaded := p.Survey().Data(schemas.ActionsFile(prefix))
	if !loaded {
		return nil
	}
	return services.Get(prefix, func() *service { return parseService(text, prefix) })
}

func parseService(file, prefix string) *service {
	s := &service{kinds: map[string][]string{}, forms: map[string]string{}}
	_, lines, _ := strings.Cut(file, "@"+prefix+"\n")
	for line := range strings.Lines(lines) {
		words := strings.Fields(line)
		if len(words) == 0 || line[0] == '@' {
			break
		}
		if kind, isKind := strings.CutPrefix(words[0], "="); isKind {
			s.forms[kind] = strings.Join(words[1:], "")
		} else {
			s.names, s.kinds[strings.ToLower(words[0])] = append(s.names, words[0]), words[1:]
		}
	}
	return s
}

// has tells whether the service has an action that a name or a pattern matches.
func (s *service) has(name string) bool {
	if _, isListed := s.kinds[strings.ToLower(name)]; isListed || !strings.ContainsAny(name, "*?") {
		return isListed
	}
	start, pattern := name[:strings.IndexAny(name, "*?")], value.Text(name, value.Template)
	return slices.ContainsFunc(s.names, func(action string) bool {
		return len(action) >= len(start) && strings.EqualFold(action[:len(start)], start) && (name == start+"*" || policy.MatchAction(pattern, action) == value.Yes)
	})
}

// mayBeOneOf tells whether a pattern can match a resource of some kinds.
func (s *service) mayBeOneOf(pattern *value.Value, kinds []string) bool {
	if len(kinds) == 0 {
		// Such an action is tested against some ARN of the service's choosing.
		return strings.HasSuffix(pattern.Show(false), "*")
	}
	isBucket := pattern.Meaning != nil && pattern.Meaning.Type == "AWS::S3::Bucket"
	return slices.ContainsFunc(kinds, func(kind string) bool {
		switch form := s.forms[kind]; form {
		case "":
			return true
		case "arn:*:s3:::*":
			// The form does not show that a bucket's name has no slash.
			return !strings.Contains(pattern.Show(false), "/") && policy.MayMatchForm(pattern, form)
		default:
			return !isBucket && policy.MayMatchForm(pattern, form)
		}
	})
}

// formsOf gives the plainest ARNs of some kinds.
func (s *service) formsOf(kinds []string) []string {
	const mostShown = 2
	var forms []string
	for _, kind := range kinds {
		forms = append(forms, s.forms[kind])
	}
	slices.SortStableFunc(forms, func(a, b string) int { return len(a) - len(b) })
	return forms[:min(len(forms), mostShown)]
}
