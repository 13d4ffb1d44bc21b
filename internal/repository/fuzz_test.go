package repository

import (
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
)

// waysToSave gives a text as it is, and as editors may save it.
func waysToSave(text string) []string {
	if !utf8.ValidString(text) || strings.ContainsAny(text, "\r\x00\ufeff") {
		return []string{text, text}
	}
	windows := strings.ReplaceAll(text, "\n", "\r\n")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	return []string{text, "\ufeff" + windows, wide, "\n" + strings.ReplaceAll(text, "\n", "\n\n")}
}

var templatePaths = []string{"A.template.json", "B.template.json", "build/out.yaml", "stage/C.template.json", "stage/deep/d.yaml"}

// selection is what a folder's settings decide: the files to check, each with its region.
type selection struct{ files, regions []string }

// fuzzSettings saves any text in every way as a file of settings. Each must select the same files, all inside the folder.
func fuzzSettings(f *testing.F, name string, check func(*testing.T, selection)) {
	folder := f.TempDir()
	save := func(t testing.TB, name, text string) {
		name = filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for _, file := range templatePaths {
		save(f, file, "{}")
	}
	save(f, "stage/"+manifestName, `{"version": "1", "artifacts": {"C": {"type": "aws:cloudformation:stack", "properties": {"templateFile": "C.template.json"}}}}`)
	f.Fuzz(func(t *testing.T, text string) {
		var want selection
		for i, saved := range waysToSave(text) {
			save(t, name, saved)
			got := selectIn(t, folder)
			if i == 0 {
				want = got
				check(t, got)
			}
			if !reflect.DeepEqual(got, want) {
				t.Fatalf("%q selects %q, but %q selects %q", text, want, saved, got)
			}
		}
	})
}

func selectIn(t *testing.T, folder string) (s selection) {
	r, err := Open(folder)
	if err != nil {
		t.Fatal(err)
	}
	if s.files, err = r.AddFolder(folder); err != nil {
		t.Fatal(err)
	}
	for _, file := range s.files {
		s.regions = append(s.regions, r.RegionOf(file))
	}
	return s
}

func FuzzGitIgnore(f *testing.F) {
	for _, seed := range []string{"", "# none\nbuild/\n", "*.json\n!B.*\n", "/stage/**/*.y?ml\n", "[A-B]*  \n\\#\n", "**\n!**/\n[\n\\"} {
		f.Add(seed)
	}
	fuzzSettings(f, ".gitignore", func(t *testing.T, got selection) {
		for _, file := range got.files {
			if !slices.Contains(templatePaths, file) {
				t.Errorf("%q is no template of the folder", file)
			}
		}
	})
}

func FuzzManifest(f *testing.F) {
	const stack = `{"type": "aws:cloudformation:stack", "environment": "aws://123456789012/eu-west-1", "properties": {"templateFile": "A.template.json"}}`
	for _, artifacts := range []string{
		`"A": ` + stack,
		`"A": ` + stack + ",\n" + `"Copy": ` + strings.Replace(stack, "eu-west-1", "us-east-2", 1),
		`"Stage": {"type": "cdk:cloud-assembly", "properties": {"directoryName": "stage"}}`,
		`"Assets": {"type": "cdk:asset-manifest", "properties": {"file": "A.assets.json"}}, "Tree": {"type": "cdk:tree"}`,
		`"Bare": {"type": "aws:cloudformation:stack"}, "Up": {"type": "cdk:cloud-assembly", "properties": {"directoryName": ".."}}`,
	} {
		f.Add("{\n\t\"version\": \"48.0.0\",\n\t\"artifacts\": {" + artifacts + "}\n}\n")
	}
	fuzzSettings(f, manifestName, func(t *testing.T, got selection) {
		for _, file := range got.files {
			if file == "." || !fs.ValidPath(file) {
				t.Errorf("%q is no file of the folder", file)
			}
		}
	})
}
