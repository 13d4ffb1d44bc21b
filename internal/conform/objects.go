package conform

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/suggest"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/internal/walk"
	"github.com/cfnplay/cfnplay/schemas"
)

// ResourceAttributes lists what a resource can have besides its Type and its Properties.
var ResourceAttributes = []string{"Condition", "DependsOn", "Metadata", "DeletionPolicy", "UpdateReplacePolicy", "CreationPolicy", "UpdatePolicy"}

func (w *Walker) fitMap(v *value.Value, shape *schemas.Shape, at walk.Cursor) {
	isObject := shape != nil && shape.Kind == schemas.Object
	var meant, unused []string
	hasRelations := isObject && len(shape.ExactlyOne)+len(shape.AtLeastOne) > 0
	for _, field := range v.Fields {
		if shape == nil && needsShape(field.Value) {
			continue
		}
		inner := at.Field(field)
		var innerShape *schemas.Shape
		switch {
		case isObject:
			inner.Declared = shape.Field(field.Key)
			if inner.Declared != nil {
				innerShape, hasRelations = inner.Declared.Shape, hasRelations || len(inner.Declared.Needs)+len(inner.Declared.Excludes) > 0
				w.declaredField(field, inner)
			} else if !strings.HasPrefix(field.Key, "Fn::") {
				if unused == nil {
					unused = slices.DeleteFunc(FieldNames(shape), func(name string) bool { return v.Get(name) != nil })
				}
				if nearest := w.unknownField(v, field, shape, unused, at); nearest != "" && !slices.Contains(meant, nearest) {
					meant = append(meant, nearest)
				}
			}
		case shape != nil && shape.Kind == schemas.Map:
			innerShape = shape.Item
		}
		w.Fit(field.Value, innerShape, inner)
	}
	if isObject {
		w.requiredFields(v, shape, meant, at)
		if hasRelations {
			w.relatedFields(v, shape, meant, at)
		}
	} else if shape != nil && shape.Kind == schemas.Map {
		w.fitSize(v, len(v.Fields), len(v.Fields), shape, "key", at)
	}
}

func (w *Walker) declaredField(field value.Field, at walk.Cursor) {
	if at.Declared.ReadOnly {
		w.readOnlyField(field.Value, at)
	}
	w.Observer.Property(field.Value, at)
	if field.Key == "Key" && field.Value.IsText() && strings.HasPrefix(field.Value.Text, "aws:") && at.Keys()[0] == "Tags" {
		f := w.rule(invalidTagKey).At(at.Enter(field.Value).Span, "A tag's key cannot start with aws:, which AWS keeps for its own tags.")
		w.ReportAt(at, field.Value, f.As(finding.Warning))
	}
}

// readOnlyField only warns, since templates that set such a property are known to deploy.
func (w *Walker) readOnlyField(v *value.Value, at walk.Cursor) {
	w.ReportAt(at, v, readOnlyProperty.At(at.Heading(), at.Name()+" is read-only: the resource sets it, and Fn::GetAtt reads it."))
}

// unknownField reports a key that the object lacks, and gives the one probably meant.
func (w *Walker) unknownField(object *value.Value, field value.Field, shape *schemas.Shape, unused []string, at walk.Cursor) string {
	owner := at.Name()
	if at.IsProperties() {
		owner = w.Result.Entry.Type
	}
	if at.IsTop() && w.Result.Entry.Replaced && !w.Result.Entry.Body.Span.Contains(field.KeyAt) {
		// It comes from Globals, where it is reported once.
		return ""
	}
	at = at.Field(field)
	f := w.rule(unknownProperty).At(at.Heading(), owner+" has no property "+finding.Quote(field.Key)+".")
	if attribute := w.Result.Schema.Attribute(at.Name()); attribute != nil && !attribute.Doubtful && !shape.Open && w.Rule == nil {
		w.readOnlyField(object, at)
		return ""
	}
	if owner == w.Result.Entry.Type && !shape.Open && slices.Contains(ResourceAttributes, field.Key) {
		f.Message += " It belongs beside Properties, not under it."
		w.ReportAt(at, object, f)
		return ""
	}
	nearest := suggest.Nearest(field.Key, unused)
	if shape.Open {
		// Other keys are allowed, so only a likely typo is worth a word.
		if extra := len(nearest) - len(field.Key); nearest == "" || extra*extra > 1 || shape == w.Result.Schema.Properties {
			return ""
		}
		if !shape.Field(nearest).Required {
			f.Severity = finding.Warning
		}
	}
	otherwise := ""
	if len(shape.Fields) > 0 && len(shape.Fields) <= 8 {
		otherwise = " It can have " + suggest.List(FieldNames(shape), "and") + "."
	}
	w.ReportAt(at, object, f.Offer(field.Key, nearest, otherwise))
	return nearest
}

func (w *Walker) ownerName(at walk.Cursor) string {
	if at.IsProperties() {
		return w.Result.Entry.Name + " (" + w.Result.Entry.Type + ")"
	}
	return at.Name()
}

func (w *Walker) requiredFields(v *value.Value, shape *schemas.Shape, meant []string, at walk.Cursor) {
	var missing []string
	for _, declared := range shape.Fields {
		if !declared.Required {
			continue
		}
		field, present := v.Field(declared.Name)
		switch {
		case !present:
			if !slices.Contains(meant, declared.Name) {
				missing = append(missing, declared.Name)
			}
		case field.Value.MayBeAbsent():
			inner := at.Field(field)
			w.reportIf(walk.Absence(field.Value), inner, v, missingProperty, inner.Name()+" is required, but can be AWS::NoValue.")
		case w.Result.Entry.Replaced && field.Value.Node.Is(syntax.Null):
			// SAM takes a null for no value. Elsewhere a null has a rule of its own.
			inner := at.Field(field)
			w.reportIf(nil, inner, v, missingProperty, inner.Name()+" is required, but is left empty.")
		}
	}
	if len(missing) == 1 {
		f := w.rule(missingProperty).At(at.Heading(), w.ownerName(at)+" needs the property "+missing[0]+".")
		w.ReportAt(at, v, f.WithFix(w.addOnlyValue(v, shape.Field(missing[0]), at)))
	} else if len(missing) > 1 {
		w.reportIf(nil, at, v, missingProperty, w.ownerName(at)+" needs the properties "+suggest.List(missing, "and")+".")
	}
}

// addOnlyValue is the fix that adds a missing property which can have but one value, and otherwise nil.
func (w *Walker) addOnlyValue(object *value.Value, missing *schemas.Field, at walk.Cursor) *syntax.Fix {
	entry, shape := w.Result.Entry, missing.Shape
	if len(shape.Enum) != 1 || shape.EnumIsDated || at.InResult || !entry.IsAsWritten() {
		return nil
	}
	label, written := "Add "+missing.Name+": "+shape.Enum[0], syntax.Quote(shape.Enum[0], w.Document.Format)
	if object.Node == nil && at.IsProperties() {
		return template.AddProperty(label, w.Document, entry.Body, []string{"Properties", missing.Name}, written)
	}
	return template.AddProperty(label, w.Document, object.Node, []string{missing.Name}, written)
}
