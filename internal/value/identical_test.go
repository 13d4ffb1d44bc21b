package value

import (
	"reflect"
	"testing"

	"github.com/cfnplay/cfnplay/internal/syntax"
)

// disturb gives a field that is zero some other value.
func disturb(field reflect.Value) {
	switch field.Kind() {
	case reflect.Bool:
		field.SetBool(true)
	case reflect.String:
		field.SetString("other")
	case reflect.Pointer:
		field.Set(reflect.New(field.Type().Elem()))
	case reflect.Slice:
		field.Set(reflect.MakeSlice(field.Type(), 1, 1))
	case reflect.Struct:
		field.Set(reflect.ValueOf(new(syntax.Chunk).Span(0, 0)))
	default:
		field.SetUint(field.Uint() + 1)
	}
}

// A field that Identical overlooks would let a result outlive an edit that changes it.
func TestIdenticalComparesEveryField(t *testing.T) {
	blank := func() *Value { return NewUnknown(Any, "", "") }
	if !Identical(blank(), blank()) {
		t.Fatal("two blank unknowns differ")
	}
	for _, part := range []func(*Value) any{func(v *Value) any { return v }, func(v *Value) any { return v.Unknown }} {
		for field := range reflect.TypeOf(part(blank())).Elem().Fields() {
			changed := blank()
			disturb(reflect.ValueOf(part(changed)).Elem().FieldByIndex(field.Index))
			// What Unknown points to has a turn of its own.
			if field.Name != "Unknown" && Identical(blank(), changed) {
				t.Errorf("a change to %s goes unnoticed", field.Name)
			}
		}
	}
}
