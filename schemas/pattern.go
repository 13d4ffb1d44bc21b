package schemas

import "regexp"

// TranslatePattern gives a pattern in Go's syntax.
func TranslatePattern(p string) string {
	if _, err := regexp.Compile(p); err != nil {
		return ""
	}
	return p
}
