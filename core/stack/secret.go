package stack

import "strings"

// suffixLength is that of the hyphen and six random characters that end a secret's full ARN.
const suffixLength = 7

// Secret finds a mocked secret by its name or ARN. An ARN matches its name, and matches with or without its suffix.
func (s Stack) Secret(id string) (string, bool) {
	if value, found := s.Secrets[id]; found {
		return value, true
	}
	best, bestCloseness := "", 0
	for key := range s.Secrets {
		closeness := max(matchSecret(id, key), matchSecret(key, id))
		if closeness > bestCloseness || closeness == bestCloseness && key < best {
			best, bestCloseness = key, closeness
		}
	}
	if bestCloseness == 0 {
		return "", false
	}
	return s.Secrets[best], true
}

// matchSecret rates how surely an ARN means the same secret as a shorter id: 0 for not at all.
// The end of a name can look like a suffix, so a match that cuts none off is surer.
func matchSecret(arn, id string) int {
	_, name, isARN := strings.Cut(arn, ":secret:")
	cut := len(name) - suffixLength
	switch {
	case !isARN || !strings.HasPrefix(arn, "arn:"):
		return 0
	case name == id:
		return 3
	case cut < 1 || name[cut] != '-' || !madeOf(name[cut+1:], letters+digits):
		return 0
	case arn[:len(arn)-suffixLength] == id:
		return 2
	case name[:cut] == id:
		return 1
	}
	return 0
}
