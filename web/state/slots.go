package state

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/core/stack"
)

// slotSeparator joins a slot's path into a key.
const slotSeparator = "\x1f"

func slotKey(slot ...string) string { return strings.Join(slot, slotSeparator) }

// filterValues gives a stack's settings, schemas and child templates, with those of its values that keep accepts.
func filterValues(s stack.Stack, keep func(key string, value any) bool) stack.Stack {
	s.Parameters = filterTable(s.Parameters, "parameters", keep)
	s.Exports = filterTable(s.Exports, "exports", keep)
	s.SSM = filterTable(s.SSM, "ssm", keep)
	s.Secrets = filterTable(s.Secrets, "secrets", keep)
	outputs := map[string]map[string]string{}
	for name, table := range s.StackOutputs {
		if table = filterTable(table, slotKey("stackOutputs", name), keep); table != nil {
			outputs[name] = table
		}
	}
	s.StackOutputs = orNil(outputs)
	s.Resources = filterResources(s.Resources, "resources", keep)
	return s
}

func filterResources(resources map[string]stack.Resource, prefix string, keep func(string, any) bool) map[string]stack.Resource {
	kept := map[string]stack.Resource{}
	for name, r := range resources {
		if r.Ref != "" && !keep(slotKey(prefix, name, "ref"), r.Ref) {
			r.Ref = ""
		}
		r.Attributes = filterTable(r.Attributes, slotKey(prefix, name, "attributes"), keep)
		r.Resources = filterResources(r.Resources, slotKey(prefix, name, "resources"), keep)
		if r.Ref != "" || r.Template != "" || r.Attributes != nil || r.Resources != nil {
			kept[name] = r
		}
	}
	return orNil(kept)
}

func filterTable[V any](table map[string]V, prefix string, keep func(string, any) bool) map[string]V {
	kept := map[string]V{}
	for name, value := range table {
		if keep(slotKey(prefix, name), value) {
			kept[name] = value
		}
	}
	return orNil(kept)
}

func orNil[V any](table map[string]V) map[string]V {
	if len(table) == 0 {
		return nil
	}
	return table
}

// valuesOf gives a stack's values by the keys of their slots.
func valuesOf(s stack.Stack) map[string]any {
	values := map[string]any{}
	filterValues(s, func(key string, value any) bool {
		values[key] = value
		return false
	})
	return values
}

// eachChild visits the nested stacks that have a template.
func eachChild(resources map[string]stack.Resource, within []string, visit func(within []string)) {
	for name, r := range resources {
		if r.Template != "" || len(r.Resources) > 0 {
			path := append(slices.Clip(within), name)
			if r.Template != "" {
				visit(path)
			}
			eachChild(r.Resources, path, visit)
		}
	}
}

// DescribeSlot says in words what belongs in a slot, as in "the export shared-vpc".
func DescribeSlot(slot []string) string {
	last := slot[len(slot)-1]
	switch {
	case len(slot) == 1:
		return "the stack's " + last
	case slot[0] == "parameters":
		return "the parameter " + last
	case slot[0] == "exports":
		return "the export " + last
	case slot[0] == "ssm":
		return "the SSM parameter " + last
	case slot[0] == "secrets":
		return "the secret " + last
	case slot[0] == "stackOutputs":
		return "the output " + last + " of the stack " + slot[1]
	case len(slot) > 3 && len(slot)%2 == 0:
		return "the attribute " + last + " of " + slot[len(slot)-3]
	}
	return "the physical id of " + slot[len(slot)-2]
}
