package conform

import (
	"strconv"
	"strings"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/scenario"
	"github.com/cfnplay/cfnplay/internal/suggest"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/internal/walk"
	"github.com/cfnplay/cfnplay/schemas"
)

func (w *Walker) fitList(v *value.Value, shape *schemas.Shape, at walk.Cursor) {
	var itemShape *schemas.Shape
	isList := shape != nil && shape.Kind == schemas.List
	if isList {
		itemShape = shape.Item
	}
	certain := 0
	var allAbsent *scenario.Formula
	for i, item := range v.Items {
		if itemShape != nil || at.Declared != nil || !needsShape(item) {
			w.Fit(item, itemShape, at.Item(i))
		}
		if !isList {
			continue
		}
		allAbsent = scenario.And(allAbsent, walk.Absence(item))
		if walk.Presence(item) == nil {
			certain++
		}
	}
	if !isList {
		return
	}
	w.fitSize(v, certain, len(v.Items), shape, "item", at)
	if shape.Min != nil && *shape.Min > 0 && len(v.Items) > 0 {
		w.reportIf(allAbsent, at, v, wrongSize, at.Name()+" cannot be empty, but every item can be AWS::NoValue.")
	}
	if len(v.Items) < 2 {
		return
	}
	if strings.HasSuffix(at.Key(), "Tags") && itemShape.Field("Key") != nil && itemShape.Field("Value") != nil {
		w.repeats(v, at, invalidTagKey, "tag key", func(item *value.Value) *value.Value { return item.Get("Key") })
	} else if shape.Unique {
		w.repeats(v, at, repeatedItem, "item", func(item *value.Value) *value.Value { return item })
	}
}

// fitSize checks a list or a map that has from least to most members.
func (w *Walker) fitSize(v *value.Value, least, most int, shape *schemas.Shape, member string, at walk.Cursor) {
	if shape.Min != nil && float64(most) < *shape.Min {
		w.reportIf(nil, at, v, wrongSize, at.Name()+" needs at least "+suggest.Count(int(*shape.Min), member)+", but has "+strconv.Itoa(most)+".")
	}
	if shape.Max != nil && float64(least) > *shape.Max {
		w.reportIf(nil, at, v, wrongSize, at.Name()+" can have at most "+suggest.Count(int(*shape.Max), member)+", but has "+strconv.Itoa(least)+".")
	}
}

// repeats reports each item of which some part is the same as in an earlier item.
func (w *Walker) repeats(list *value.Value, at walk.Cursor, rule *finding.Rule, what string, part func(*value.Value) *value.Value) {
	seen := make(map[value.Identity]*value.Value, len(list.Items))
	for i, item := range list.Items {
		v := part(item)
		if v == nil {
			continue
		}
		identity := v.Identity()
		if identity == 0 || v.MayBeAbsent() {
			continue
		}
		if first, repeated := seen[identity]; repeated {
			inner := at.Item(i).Enter(item).Enter(v)
			f := w.rule(rule).At(inner.Span, at.Name()+" already has this "+what+", and may not have it twice.")
			if !inner.Elsewhere {
				f = f.Also(first.At, "The first one")
			}
			if v == item && !at.InResult && at.Node != nil && len(at.Node.Items) == len(list.Items) && !w.Result.Entry.Looped {
				f.Fix = template.RemoveMember("Remove it", w.Document, at.Node, i)
			}
			w.ReportAt(inner, v, f)
		} else {
			seen[identity] = v
		}
	}
}
