package state

import (
	"reflect"

	"github.com/cfnplay/cfnplay/core"
)

// LooksSame tells whether two values would be drawn alike: whether they are equal but for where their ranges lie.
func LooksSame(a, b any) bool { return looksSame(reflect.ValueOf(a), reflect.ValueOf(b)) }

func looksSame(a, b reflect.Value) bool {
	switch {
	case !a.IsValid() || !b.IsValid():
		return a.IsValid() == b.IsValid()
	case a.Type() != b.Type():
		return false
	}
	switch a.Kind() {
	case reflect.Pointer, reflect.Interface:
		return looksSame(a.Elem(), b.Elem())
	case reflect.Slice:
		same := a.Len() == b.Len()
		for i := 0; same && i < a.Len(); i++ {
			same = looksSame(a.Index(i), b.Index(i))
		}
		return same
	case reflect.Struct:
		if a.Type() == reflect.TypeFor[core.Range]() {
			return a.IsZero() == b.IsZero()
		}
		same := true
		for i := 0; same && i < a.NumField(); i++ {
			same = looksSame(a.Field(i), b.Field(i))
		}
		return same
	}
	return reflect.DeepEqual(a.Interface(), b.Interface())
}
