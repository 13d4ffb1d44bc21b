package update

import (
	"regexp"
	"strings"

	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

func isSame(a, b *value.Value) bool {
	identity := a.Identity()
	return identity != 0 && identity == b.Identity()
}

// equal is value.Equal, but allows that a literal may be what the stack's invented name, region or account really is.
func equal(a, b *value.Value) value.Equality {
	equality := value.Equal(a, b)
	if equality == value.Different && a.IsText() && b.IsText() && (mayBeSpeltOut(a, b) || mayBeSpeltOut(b, a)) {
		return value.MayDiffer
	}
	return equality
}

func mayBeSpeltOut(invented, literal *value.Value) bool {
	if invented.Origin != value.Invented || literal.Origin == value.Invented {
		return false
	}
	exact := regexp.QuoteMeta(invented.Text)
	pattern := strings.NewReplacer(stack.DefaultName, `.+`, stack.DefaultRegion, `[a-z]+(-[a-z]+)+-\d+`, stack.DefaultAccount, `\d{12}`).Replace(exact)
	matches, err := regexp.MatchString("^"+pattern+"$", literal.Text)
	// Text that holds none of those is made from them in some other way.
	return pattern == exact || matches || err != nil
}

// picksOtherZone tells whether Fn::Select has turned to another item of Fn::GetAZs, which lists no zone twice.
func picksOtherZone(at pair) bool {
	zoneIndex := func(v *value.Value) string {
		if v == nil {
			return ""
		}
		if step := eval.Chosen(v).Step; step.Is(value.OpSelect) && len(step.From) == 2 && step.From[0].IsText() && step.From[1].Step.Is(value.OpGetAZs) {
			return step.From[0].Text
		}
		return ""
	}
	before, after := zoneIndex(at.before), zoneIndex(at.after)
	return before != "" && after != "" && before != after
}

// readOneSecret tells whether both are one dynamic reference to a secret, whose new value no update fetches by itself.
func readOneSecret(a, b *value.Value) bool {
	return isComputed(a) && isComputed(b) && a.Sensitive && a.Step.Is(value.OpDynamicReference) && b.Step.Is(value.OpDynamicReference) &&
		isSame(a.Step.From[0], b.Step.From[0])
}

func isWrittenAlike(a, b *value.Value) bool {
	if a == nil || b == nil || a.Node == nil || b.Node == nil {
		return a != nil && b != nil && a.Node == b.Node
	}
	return template.Canonical(a.Node) == template.Canonical(b.Node)
}
