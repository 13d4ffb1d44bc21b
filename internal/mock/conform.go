package mock

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/schemas"
)

// valueOf turns an outcome into a value of its own, with the kind that a shape asks for.
func valueOf(out outcome, shape *schemas.Shape) *value.Value {
	made := conform(out.value, shape)
	made.Meaning = out.meaning
	if made.Kind == value.List && made.State == value.Known && out.meaning != nil {
		made.Items = make([]*value.Value, len(out.value.Items))
		for i, item := range out.value.Items {
			made.Items[i] = item.Copy()
			made.Items[i].Meaning = out.meaning
		}
	}
	if out.from != nil {
		made.Step = &value.Step{Op: value.OpMock, From: out.from}
	}
	return made
}

// detached copies a value without the span, step and scenarios of the expression that gave it.
func detached(v *value.Value) *value.Value {
	made := &value.Value{State: v.State, Kind: v.Kind, Origin: v.Origin, Sensitive: v.Sensitive, Text: v.Text, Items: v.Items, Fields: v.Fields, Unknown: v.Unknown}
	if info := v.Unknown; info != nil && (info.Choices != nil || info.Variable != "" || info.TrueWhen != nil) {
		made = withoutChoices(v.Kind, v)
		made.Origin, made.Unknown.Parts = v.Origin, info.Parts
	}
	if info := made.Unknown; info != nil && slices.ContainsFunc(info.Parts, isAttached) {
		copied := *info
		copied.Parts, made.Unknown = slices.Clone(info.Parts), &copied
		for i, part := range copied.Parts {
			if isAttached(part) {
				copied.Parts[i] = part.Copy()
				copied.Parts[i].At, copied.Parts[i].Node, copied.Parts[i].Step = syntax.Span{}, nil, nil
			}
		}
	}
	return made
}

func isAttached(part *value.Value) bool {
	return part.Node != nil || part.Step != nil || !part.At.IsZero()
}

// conform copies a value, with the shape's kind if the value can have it.
func conform(v *value.Value, shape *schemas.Shape) *value.Value {
	made, kind := detached(v), kindOf(shape)
	switch {
	case shape == nil:
	case v.State == value.Unknown:
		made.Kind = kind
		if !made.IsScalar() && made.Unknown.Parts != nil {
			return value.UnknownLike(kind, v)
		}
	case !v.IsScalar():
	case kind == value.List:
		made = value.ListOf(nil, v.Origin)
		for item := range strings.SplitSeq(v.Text, ",") {
			made.Items = append(made.Items, value.Derive(v, func(string) string { return strings.TrimSpace(item) }))
		}
	case kind == value.String, kind == value.Number && isNumber(v.Text), kind == value.Bool && (v.Text == "true" || v.Text == "false"):
		made.Kind = kind
	}
	return made
}

func isNumber(text string) bool {
	_, err := strconv.ParseFloat(text, 64)
	return err == nil
}

func kindOf(shape *schemas.Shape) value.Kind {
	if shape == nil {
		return value.Any
	}
	switch shape.Kind {
	case schemas.String:
		return value.String
	case schemas.Integer, schemas.Number:
		return value.Number
	case schemas.Boolean:
		return value.Bool
	case schemas.List:
		return value.List
	case schemas.Map, schemas.Object:
		return value.Map
	default:
		return value.Any
	}
}
