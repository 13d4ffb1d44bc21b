package rulebook

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/internal/casetest"
	"github.com/cfnplay/cfnplay/internal/constraint"
	"github.com/cfnplay/cfnplay/internal/enginetest"
	updates "github.com/cfnplay/cfnplay/internal/update"
	"github.com/cfnplay/cfnplay/schemas"
	"github.com/cfnplay/cfnplay/schemas/embedded"
)

// updatedType is the facts about updating one type, as a file under updates has them.
type updatedType struct {
	Type string `yaml:"type"`
	// Link is the source of each fact that gives none, if that is not the type's page in CloudFormation's reference.
	Link          string `yaml:"link"`
	updates.Facts `yaml:",inline"`

	service string
}

func loadUpdates(t *testing.T) []updatedType {
	var all []updatedType
	for _, name := range enginetest.Must(filepath.Glob("updates/*.yaml")) {
		var types []updatedType
		decoder := yaml.NewDecoder(bytes.NewReader(enginetest.Must(os.ReadFile(name))))
		decoder.KnownFields(true)
		if err := decoder.Decode(&types); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for _, updated := range types {
			updated.service = strings.TrimSuffix(filepath.Base(name), ".yaml")
			all = append(all, updated)
		}
	}
	return all
}

func TestTheCompiledUpdateFactsAreCurrent(t *testing.T) {
	const folder = "../../schemas/embedded/updates"
	compiled := map[string]string{}
	for _, updated := range loadUpdates(t) {
		compiled[schemas.SchemaFile(updated.Type)] += schemas.UpdateFactsLine(updated.Type, enginetest.Must(json.Marshal(updated.Facts)))
	}
	checkCompiled(t, folder, compiled)
}

// diffOf previews an update between two templates that each have one resource.
func diffOf(engine enginetest.Engine, before, after map[string]any) core.DiffResult {
	open := func(name string, resources map[string]any) *core.Document {
		return enginetest.Must(engine.Open(name, string(enginetest.Must(json.Marshal(map[string]any{"Resources": resources})))))
	}
	return enginetest.Must(open("new", after).Diff(context.Background(), core.DiffOptions{Before: open("old", before)}))
}

// TestUpdateFacts tries each fact's example.
func TestUpdateFacts(t *testing.T) {
	engine, catalog := enginetest.New(), schemas.NewCatalog(embedded.Source())
	for _, updated := range loadUpdates(t) {
		t.Run(updated.service+"-"+updated.Type, func(t *testing.T) {
			schema, status := catalog.Lookup(updated.Type)
			if status != schemas.Found {
				t.Fatal("there is no such type")
			}
			for _, path := range pathsIn(updated.Facts) {
				if !hasPath(schema.Properties, strings.Split(path, ".")) {
					t.Errorf("it has no %s", path)
				}
			}
			for _, fact := range updated.Cases {
				tryCase(t, engine, updated.Type, fact)
			}
			for _, unique := range updated.Unique {
				tryUnique(t, engine, updated.Type, unique)
			}
		})
	}
}

// pathsIn lists the properties that some facts name. One that the schema lacks would silence its fact.
func pathsIn(facts updates.Facts) (paths []string) {
	conditions := slices.Concat(facts.NoDataWhen, facts.ProtectedWhen)
	for _, fact := range facts.Cases {
		paths, conditions = slices.Concat(paths, fact.Paths, fact.AlongWith), slices.Concat(conditions, fact.Unless, []constraint.Conditions{fact.When})
	}
	for _, unique := range facts.Unique {
		switch {
		case unique.Each != "":
			// Its other paths may be an item's or the resource's, so only its example tries them.
			paths = append(paths, unique.Each+".*."+unique.Path)
		case unique.Path != "":
			paths, conditions = append(append(paths, unique.Path), unique.Within...), append(conditions, unique.When)
		}
	}
	for _, condition := range conditions {
		for path := range condition {
			if !strings.HasPrefix(path, "UpdatePolicy.") && !strings.HasPrefix(path, "Value.") {
				paths = append(paths, strings.TrimPrefix(strings.TrimPrefix(path, "Old."), "New."))
			}
		}
	}
	for list, key := range facts.Keys {
		paths = append(paths, list+".*."+key)
	}
	return paths
}

func tryCase(t *testing.T, engine enginetest.Engine, typeName string, fact updates.Case) {
	if fact.OtherVPC {
		// It takes several resources, and is among the cases of core/testdata/updates.
		return
	}
	if len(fact.Example) < 2 {
		t.Fatalf("the case of %v needs an example", fact.Paths)
	}
	version := func(properties map[string]any) map[string]any {
		body := map[string]any{"Type": typeName, "Properties": properties}
		if len(fact.Example) > 2 {
			body["UpdatePolicy"] = fact.Example[2]
		}
		return map[string]any{"It": body}
	}
	result := diffOf(engine, version(fact.Example[0]), version(fact.Example[1]))
	change, _ := result.Changes.Get("It")
	severity, isProblem := map[updates.Effect]core.Severity{updates.Fail: core.Error, updates.MayFail: core.Warning, updates.Warn: core.Warning}[fact.Effect]
	met := slices.ContainsFunc(change.Properties, func(p core.PropertyChange) bool {
		return p.Reason == fact.Message && p.Effect == core.Action(fact.Effect) && change.Action == p.Effect
	})
	if isProblem {
		met = slices.ContainsFunc(result.Diagnostics, func(d core.Diagnostic) bool {
			return d.Severity == severity && strings.HasSuffix(d.Message, fact.Message)
		})
	}
	if !met {
		t.Errorf("the example of %v does not %s: got %s, %v", fact.Paths, fact.Effect, change.Action, messages(result.Diagnostics))
	}
}

// tryUnique gives a resource that holds the thing another logical id.
func tryUnique(t *testing.T, engine enginetest.Engine, typeName string, unique updates.Unique) {
	var held any = "10.0.0.0/24"
	for _, key := range slices.Backward(strings.Split(unique.Path, ".")) {
		held = map[string]any{key: held}
	}
	if unique.Example != nil {
		held = unique.Example
	}
	body := map[string]any{"Type": typeName, "Properties": held}
	result := diffOf(engine, map[string]any{"Old": body}, map[string]any{"New": body})
	want := "P9003"
	if unique.Overwrites {
		want = "P9012"
	}
	if !slices.ContainsFunc(result.Diagnostics, func(d core.Diagnostic) bool { return d.Rule == want }) {
		t.Errorf("a second resource may have %s: got %v", unique.Path, messages(result.Diagnostics))
	}
}

// checkCompiled compares a folder with the files that it should have, or with -update writes them.
func checkCompiled(t *testing.T, folder string, compiled map[string]string) {
	for name, want := range compiled {
		file := filepath.Join(folder, name)
		if text, _ := os.ReadFile(file); string(text) == want {
			continue
		}
		if !*update {
			t.Errorf("%s is out of date. Run: make rules", name)
		} else if err := os.WriteFile(file, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for _, file := range enginetest.Must(os.ReadDir(folder)) {
		if compiled[file.Name()] == "" {
			t.Errorf("%s has no facts. Remove it.", file.Name())
		}
	}
}

func TestRulesAboutUpdates(t *testing.T) {
	engine := enginetest.New()
	for _, rule := range All() {
		if rule.Before == "" {
			continue
		}
		text, marks, err := casetest.ParseMarks(rule.Example)
		if err != nil {
			t.Fatal(err)
		}
		var got, want []string
		for _, mark := range marks {
			want = append(want, fmt.Sprint(mark.Line, " ", mark.Rule, " ", mark.Severity))
		}
		options := core.DiffOptions{Before: enginetest.Must(engine.Open("old", rule.Before))}
		for _, d := range enginetest.Must(enginetest.Must(engine.Open("new", text)).Diff(context.Background(), options)).Diagnostics {
			got = append(got, fmt.Sprint(d.Start.Line, " ", d.Rule, " ", d.Severity))
		}
		if !slices.Equal(got, want) || !strings.Contains(rule.Example, "# want "+rule.ID) {
			t.Errorf("%s: got %q, want %q", rule.ID, got, want)
		}
	}
}
