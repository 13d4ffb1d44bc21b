package repository

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/project"
	"github.com/cfnplay/cfnplay/internal/suggest"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/read"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/schemas"
)

const configName = ".cfnlintrc"

// ConfigNames lists what cfn-lint's settings may be saved as, in the order in which it looks.
var ConfigNames = []string{configName, configName + ".yaml", configName + ".yml"}

// Config is what applies here of a .cfnlintrc. Its patterns are globs from the repository's folder.
type Config struct {
	Templates, IgnoreTemplates []string
	IgnoreChecks, Regions      []string
}

// Config gives the settings of a file: those in its folder, or else in the nearest one above it in the repository.
func (r *Repository) Config(file string) (Config, error) {
	if !fs.ValidPath(file) {
		return r.configIn(".")
	}
	return r.configIn(path.Dir(file))
}

func (r *Repository) configIn(folder string) (Config, error) {
	return once(&r.configs, folder, func() (Config, error) {
		for _, name := range ConfigNames {
			file := path.Join(folder, name)
			text, err := r.Read(file)
			if errors.Is(err, project.ErrMissing) {
				continue
			}
			if err != nil {
				return Config{}, fmt.Errorf("%s %w", r.NameOf(file), err)
			}
			config, err := ParseConfig(text, folder)
			if err != nil {
				return Config{}, fmt.Errorf("%s: %w", r.NameOf(file), err)
			}
			return config, nil
		}
		if folder == "." {
			return Config{}, nil
		}
		return r.configIn(path.Dir(folder))
	})
}

// ParseConfig reads the .cfnlintrc of a folder. It passes over the keys that only cfn-lint has a use for.
func ParseConfig(text, folder string) (config Config, err error) {
	doc, err := read.YAML(text)
	if err != nil {
		return Config{}, err
	}
	errorAt := func(span syntax.Span, message string) error {
		line, _ := doc.Lines().Position(doc.Start(span))
		return fmt.Errorf("line %d: %s", line, message)
	}
	for _, mistake := range doc.Errors {
		if mistake.Kind == syntax.Malformed {
			return Config{}, errorAt(mistake.Span, "this is not valid YAML")
		}
	}
	if doc.Root.Kind != syntax.Map && doc.Root.Kind != syntax.Null {
		return Config{}, errorAt(doc.Root.Span, "the settings must be a map, such as ignore_checks: [W2001]")
	}
	keys := []string{"templates", "ignore_templates", "ignore_checks", "regions"}
	lists := []*[]string{&config.Templates, &config.IgnoreTemplates, &config.IgnoreChecks, &config.Regions}
	for _, pair := range doc.Root.Pairs {
		key := pair.Key.Text
		i := slices.Index(keys, key)
		if nearest := suggest.Nearest(key, keys); i < 0 && nearest != "" && !slices.Contains(otherKeys, key) {
			return Config{}, errorAt(pair.Key.Span, "there is no setting "+finding.Quote(key)+"."+suggest.Hint(nearest))
		}
		if i < 0 || pair.Value.Kind == syntax.Null {
			continue
		}
		for _, item := range template.OneOrMany(pair.Value) {
			values, err := settingValues(key, item, folder)
			if err != nil {
				return Config{}, errorAt(item.Span, err.Error())
			}
			*lists[i] = append(*lists[i], values...)
		}
	}
	return config, nil
}

// otherKeys are cfn-lint's own settings that could be taken for misspellings of those that are read.
var otherKeys = []string{"include_checks", "ignore_bad_template", "template_parameters"}

func settingValues(key string, item *syntax.Node, folder string) ([]string, error) {
	switch {
	case !item.IsScalar():
		return nil, errors.New(key + " must be a list of texts")
	case key == "regions":
		return ExpandRegions([]string{item.Text})
	case key == "ignore_checks":
		return []string{item.Text}, nil
	}
	pattern := path.Join(escapeGlob(folder), strings.ReplaceAll(item.Text, `\`, "/"))
	if !doublestar.ValidatePattern(pattern) {
		return nil, errors.New("this is not a valid pattern of file names")
	}
	return []string{pattern}, nil
}

func escapeGlob(name string) string {
	return strings.NewReplacer("*", `\*`, "?", `\?`, "[", `\[`, "]", `\]`, "{", `\{`, "}", `\}`).Replace(name)
}

// ExpandRegions puts every region in the place of ALL_REGIONS, and refuses one on which there is no data.
func ExpandRegions(regions []string) ([]string, error) {
	if slices.Contains(regions, "ALL_REGIONS") {
		return schemas.Regions(), nil
	}
	for _, region := range regions {
		if !schemas.RegionInfo(region).Known {
			return nil, errors.New("there is no data on the region " + finding.Quote(region) + "." + suggest.Hint(suggest.Nearest(region, schemas.Regions())))
		}
	}
	return regions, nil
}

// IsChecked tells whether the settings have a file checked along with its folder.
func (r *Repository) IsChecked(file string) bool {
	// Settings that cannot be read are reported when the file is checked.
	config, _ := r.Config(file)
	return (len(config.Templates) == 0 || matchesAny(config.Templates, file)) && !config.Ignores(file)
}

// Ignores tells whether a file is left unchecked.
func (c Config) Ignores(file string) bool { return matchesAny(c.IgnoreTemplates, file) }

func matchesAny(patterns []string, file string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool { return doublestar.MatchUnvalidated(pattern, file) })
}
