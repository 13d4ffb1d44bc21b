package conform

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/suggest"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/internal/walk"
	"github.com/cfnplay/cfnplay/schemas"
)

func (w *Walker) fitScalar(v *value.Value, shape *schemas.Shape, at walk.Cursor) {
	if v.Origin == value.Invented {
		return
	}
	if at.IsPassword() && !v.Sensitive {
		v = v.Marked(true)
	}
	rule, need := scalarViolation(v.Text, shape)
	if rule == nil {
		if shape.Kind == schemas.String && at.IsLiteral(v) && !v.Sensitive {
			w.Observer.Text(at.Node)
		}
		return
	}
	isAttribute := rule == wrongType && at.Call != nil && at.Call.Step.Op == value.OpGetAtt
	if isAttribute {
		rule = eval.InvalidGetAtt
	}
	if w.IsCrowded(w.rule(rule), at) {
		return
	}
	f := w.rule(rule).At(at.Span, at.Name()+" "+need+", but "+at.Subject()+" is "+v.Quote()+".")
	if v.Sensitive {
		f.Message = at.Name() + " " + need + ", but the secret value given here is not."
	}
	if isAttribute {
		f.Severity = finding.Warning
	}
	if v.Text == "" && shape.Kind == schemas.String && at.Declared != nil && !at.Declared.Required && at.Key() != "" {
		// Many types take an empty text for a property that is not set.
		f.Severity = finding.Warning
	}
	if rule == notAllowed {
		// IAM has been seen to take a policy's Effect in capitals, and nothing says that other services refuse it.
		isEffect := at.Key() == "Effect" && (strings.EqualFold(v.Text, "Allow") || strings.EqualFold(v.Text, "Deny"))
		if shape.EnumIsDated || isEffect {
			f.Severity = finding.Warning
			f.Message = strings.Replace(f.Message, " must be ", " should be ", 1)
		}
		if !v.Sensitive && shape.Kind == schemas.String {
			f = f.Suggest(v.Text, shape.Enum, "")
		}
		if !at.IsLiteral(v) {
			f.Fix = nil
		}
	}
	w.ReportAt(at, v, f)
}

// scalarViolation gives the first rule that a text breaks, and what the rule needs.
func scalarViolation(text string, shape *schemas.Shape) (rule *finding.Rule, need string) {
	measure, unit, rangeRule := 0.0, "", outOfRange
	switch shape.Kind {
	case schemas.Boolean:
		if !IsBoolean(text) {
			return wrongType, "must be true or false"
		}
		return nil, ""
	case schemas.Integer, schemas.Number:
		var isNumber bool
		measure, isNumber = template.ParseNumber(text)
		if !isNumber || shape.Kind == schemas.Integer && measure != math.Trunc(measure) {
			return wrongType, "must be " + noun(shape)
		}
		if len(shape.Enum) > 0 {
			text = formatNumber(measure)
		}
	case schemas.String:
		measure, unit, rangeRule = float64(utf8.RuneCountInString(text)), " characters long", wrongLength
	default:
		return nil, ""
	}
	switch {
	case len(shape.Enum) > 0 && !shape.EnumIsAdvice:
		sameButForCase := func(one string) bool { return strings.EqualFold(one, text) }
		if !slices.Contains(shape.Enum, text) && (!shape.EnumIgnoresCase || !slices.ContainsFunc(shape.Enum, sameButForCase)) {
			return notAllowed, "must be " + suggest.List(shape.Enum, "or")
		}
	case shape.Min != nil && measure < *shape.Min || shape.Max != nil && measure > *shape.Max:
		return rangeRule, "must be " + bounds(shape) + unit
	case shape.Kind == schemas.String:
		rule, need = FormatViolation(text, shape.Format)
		if rule == nil && shape.Pattern != "" && !matches(shape.Pattern, text) {
			return patternMismatch, patternNeed(shape.Pattern)
		}
	}
	return rule, need
}

func patternNeed(pattern string) string {
	return "must be text that matches " + value.Shorten(pattern, 120)
}

func bounds(shape *schemas.Shape) string {
	switch {
	case shape.Max == nil:
		return "at least " + formatNumber(*shape.Min)
	case shape.Min == nil:
		return "at most " + formatNumber(*shape.Max)
	case *shape.Min == *shape.Max:
		return "exactly " + formatNumber(*shape.Min)
	default:
		return "from " + formatNumber(*shape.Min) + " to " + formatNumber(*shape.Max)
	}
}

func formatNumber(number float64) string { return strconv.FormatFloat(number, 'f', -1, 64) }

// IsBoolean tells whether CloudFormation takes a text for true or false.
func IsBoolean(text string) bool {
	return strings.EqualFold(text, "true") || strings.EqualFold(text, "false")
}
