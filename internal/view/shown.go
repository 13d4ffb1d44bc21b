package view

import (
	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/internal/access"
	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/locate"
	"github.com/cfnplay/cfnplay/internal/value"
)

// Limits on one shown value, so that no template can flood the page.
const (
	maxShownItems = 1000
	maxShownText  = 20_000
)

// Kind says how a value is drawn.
type Kind string

// The kinds.
const (
	KindText    Kind = "text"
	KindList    Kind = "list"
	KindMap     Kind = "map"
	KindUnknown Kind = "unknown"
	KindMasked  Kind = "masked"
	KindAbsent  Kind = "absent"
	KindFailed  Kind = "failed"
)

// Origin says who decided a value. It is empty for what the template fixes.
type Origin string

// The origins.
const (
	Given    Origin = "given"
	Invented Origin = "invented"
)

// Shown is a value made ready to draw. A masked one holds nothing of its secret.
type Shown struct {
	Kind Kind `json:"kind"`
	// Key is the value's key in the map that holds it.
	Key string `json:"key,omitempty"`
	// Text is a scalar's text, or an unknown's label.
	Text      string `json:"text,omitempty"`
	Origin    Origin `json:"origin,omitempty"`
	Sensitive bool   `json:"sensitive,omitempty"`
	// Items is the content of a list or a map, or the known and unknown parts of an unknown text.
	Items []Shown `json:"items,omitempty"`
	// Reason says why a value is unknown, and Slot where in the stack file a value for it goes.
	Reason string   `json:"reason,omitempty"`
	Slot   []string `json:"slot,omitempty"`
	// Range is the function that computed it, which Explain takes. A literal has none.
	Range core.Range `json:"range,omitzero"`
}

// presenter turns one stack's values into rows and Shown values.
type presenter struct {
	locate.Locator
	evaluator *eval.Evaluator
	reveal    bool
	// itemsLeft is how many more items the value being converted may have.
	itemsLeft int
	// lister is nil until a principal is shown.
	lister *access.Lister
}

func newPresenter(evaluator *eval.Evaluator, reveal bool) *presenter {
	return &presenter{Locator: locate.In(evaluator.Written.Doc), evaluator: evaluator, reveal: reveal}
}

// show converts a value that is written in the stack's template, and links its functions to their text.
func (p *presenter) show(v *value.Value) Shown {
	p.itemsLeft = maxShownItems
	return p.convert(v, true)
}

// showUnlinked converts a value that may have been made in another template.
func (p *presenter) showUnlinked(v *value.Value) Shown {
	p.itemsLeft = maxShownItems
	return p.convert(v, false)
}

func (p *presenter) convert(v *value.Value, linked bool) Shown {
	shown := Shown{Origin: originOf(v), Sensitive: v.Sensitive}
	if linked && v.Step != nil {
		shown.Slot = p.evaluator.GivenSlot(v)
		shown.Range = p.RangeOf(v.Step.At)
		// The items of a computed list or map were written elsewhere.
		linked = eval.Chosen(v).Step == nil
	}
	switch {
	case v.State == value.Absent:
		shown.Kind = KindAbsent
	case v.State == value.Failed:
		shown.Kind = KindFailed
	case v.State == value.Unknown:
		shown.Kind, shown.Text, shown.Reason, shown.Slot = KindUnknown, v.Unknown.Label, v.Unknown.Reason, v.Unknown.Slot
		if !v.Sensitive || p.reveal {
			shown.Items = p.convertItems(v.Unknown.Parts, false)
		}
	case v.Sensitive && !p.reveal:
		shown.Kind = KindMasked
	case v.Kind == value.List:
		shown.Kind, shown.Items = KindList, p.convertItems(v.Items, linked)
	case v.Kind == value.Map:
		shown.Kind, shown.Items = KindMap, p.convertFields(v.Fields, linked)
	default:
		shown.Kind, shown.Text = KindText, value.Shorten(v.Text, maxShownText)
	}
	return shown
}

func originOf(v *value.Value) Origin {
	switch {
	case v.State == value.Unknown || v.Origin == value.Template:
		return ""
	case v.Origin == value.Given:
		return Given
	default:
		return Invented
	}
}

func (p *presenter) convertItems(items []*value.Value, linked bool) []Shown {
	var shown []Shown
	for _, item := range items {
		if p.itemsLeft == 0 {
			return append(shown, ellipsis())
		}
		p.itemsLeft--
		shown = append(shown, p.convert(item, linked))
	}
	return shown
}

func (p *presenter) convertFields(fields []value.Field, linked bool) []Shown {
	var shown []Shown
	for i, field := range fields {
		if p.itemsLeft == 0 {
			return append(shown, ellipsis())
		}
		p.itemsLeft--
		shown = append(shown, p.convert(field.Value, linked))
		shown[i].Key = field.Key
	}
	return shown
}

// ellipsis stands for the items past the limit.
func ellipsis() Shown {
	return Shown{Kind: KindUnknown, Key: "…", Text: "more", Reason: "there is too much to show here; the resolved template has it all"}
}
