// Package course reads the lessons and the examples. The build publishes them; it is not part of the WebAssembly.
package course

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

//go:embed lessons examples
var files embed.FS

// fileName starts with a number, which gives the order. The rest is the id.
var fileName = regexp.MustCompile(`^\d+-([a-z0-9-]+)\.\w+$`)

func readAll[T any](folder string, parse func(id, text string) (T, error)) ([]T, error) {
	entries, err := fs.ReadDir(files, folder)
	if err != nil {
		return nil, err
	}
	all := make([]T, len(entries))
	for i, entry := range entries {
		name := fileName.FindStringSubmatch(entry.Name())
		if name == nil {
			return nil, fmt.Errorf("%s: its name must be a number, a hyphen and an id in lower case", entry.Name())
		}
		text, err := files.ReadFile(path.Join(folder, entry.Name()))
		if err == nil {
			all[i], err = parse(name[1], strings.ReplaceAll(string(text), "\r\n", "\n"))
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", entry.Name(), err)
		}
	}
	return all, nil
}

// Lessons lists the lessons in order.
func Lessons() ([]Lesson, error) { return readAll("lessons", parseLesson) }

// Example is a template of the gallery. Its first line is a comment that holds its title.
type Example struct {
	ID, Title, Description, Template string
	// Services are those of its resources, sorted.
	Services []string
}

// Examples lists the gallery in order.
func Examples() ([]Example, error) { return readAll("examples", parseExample) }

var resourceType = regexp.MustCompile(`Type: AWS::(\w+)::`)

func parseExample(id, text string) (Example, error) {
	var head struct {
		Description string `yaml:"Description"`
	}
	err := yaml.Unmarshal([]byte(text), &head)
	title, _, _ := strings.Cut(text, "\n")
	example := Example{ID: id, Title: strings.TrimPrefix(title, "# "), Description: head.Description, Template: text}
	_, resources, _ := strings.Cut(text, "\nResources:")
	for _, found := range resourceType.FindAllStringSubmatch(resources, -1) {
		example.Services = append(example.Services, found[1])
	}
	slices.Sort(example.Services)
	example.Services = slices.Compact(example.Services)
	return example, err
}
