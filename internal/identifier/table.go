package identifier

import (
	"bytes"
	"embed"
	"math"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/cfnplay/cfnplay/internal/memo"
	"github.com/cfnplay/cfnplay/internal/mock"
	"github.com/cfnplay/cfnplay/internal/value"
)

// table says which identifier each common property takes, by AWS's documentation. It has a file of rows for each service,
// which is parsed when it is first needed. The first row that has a property counts.
//
//go:embed wants
var table embed.FS

// row is what some properties take.
type row struct {
	// Types limits the row to some of the service's types, by the last part of their names.
	Types []string
	// Paths lead from Properties down, with dots, in any case and without list indexes. A * is any one name.
	Paths []path
	// Fields are the ends of paths that the schema declares, and Anywhere the ends of any, also inside documents and maps.
	Fields, Anywhere []path
	// Formats are the schemas' names for what a text must be.
	Formats []string
	// Takes lists what fits, with the usual one first. A row with none keeps later rows and the schema from judging.
	Takes []option
	// OthersPass lets the types that Takes does not name pass.
	OthersPass bool `yaml:"othersPass"`
	// Warns is set where a mix-up may deploy, and then not work. Otherwise AWS refuses it.
	Warns bool

	want *Want
	// endings has the last name of each of its paths.
	endings nameLengths
}

// nameLengths has a bit for the length of each of some names, which rules most others out at once.
type nameLengths uint64

func lengthOf(name string) nameLengths { return 1 << (len(name) % 64) }

// option is one kind of identifier.
type option struct {
	// Form is name, arn, id, url, host, ip, cidr, cidr6 or other.
	Form string
	// Of lists the types that it may identify. With none it may be of any, and then a name and an id pass for each other.
	// An alias or a version passes for an AWS::Lambda::Function.
	Of []string
}

// path is the names of nested properties.
type path []string

func (p *path) UnmarshalText(dotted []byte) error {
	*p = strings.Split(string(dotted), ".")
	return nil
}

// isEndOf tells whether some keys end with the path.
func (p path) isEndOf(keys []string) bool {
	if len(p) > len(keys) {
		return false
	}
	for i, key := range keys[len(keys)-len(p):] {
		if name := p[i]; name != "*" && (len(name) != len(key) || !strings.EqualFold(name, key)) {
			return false
		}
	}
	return true
}

func (r *row) matches(typeName string, keys []string, declared bool) bool {
	if r.Types != nil && !slices.Contains(r.Types, typeName) {
		return false
	}
	for _, p := range r.Paths {
		if len(p) == len(keys) && p.isEndOf(keys) {
			return true
		}
	}
	return declared && endsAny(r.Fields, keys) || endsAny(r.Anywhere, keys)
}

func endsAny(paths []path, keys []string) bool {
	for _, p := range paths {
		if p.isEndOf(keys) {
			return true
		}
	}
	return false
}

// listed looks a property up under its service, and then among the rows for every service.
func listed(resourceType string, keys []string, declared bool) *Want {
	service, typeName, _ := strings.Cut(strings.TrimPrefix(resourceType, "AWS::"), "::")
	ending := lengthOf(keys[len(keys)-1])
	for _, file := range [...]string{service, "common"} {
		for _, r := range rowsOf(file) {
			if r.endings&ending != 0 && r.matches(typeName, keys, declared) {
				return r.want
			}
		}
	}
	return nil
}

// listedFormat is what a schema's format takes, or nil.
func listedFormat(format string) *Want {
	if format == "" {
		return nil
	}
	for _, r := range rowsOf("formats") {
		if slices.Contains(r.Formats, format) {
			return r.want
		}
	}
	return nil
}

// parsed keeps the rows of each file that has been asked for, and familiar each answer of isFamiliar.
var (
	parsed   memo.Map[[]*row]
	familiar memo.Map[bool]
)

// rowsOf gives the rows of a service, which may have none.
func rowsOf(service string) []*row {
	return parsed.Get(service, func() []*row { return parseRows(service) })
}

func parseRows(service string) []*row {
	var rows []*row
	if text, err := table.ReadFile("wants/" + strings.ToLower(service) + ".yaml"); err == nil {
		decoder := yaml.NewDecoder(bytes.NewReader(text))
		decoder.KnownFields(true)
		if err := decoder.Decode(&rows); err != nil {
			panic("the identifiers of " + service + ": " + err.Error())
		}
	}
	for _, r := range rows {
		r.want = &Want{certain: !r.Warns, othersPass: r.OthersPass}
		for _, p := range slices.Concat(r.Paths, r.Fields, r.Anywhere) {
			if last := p[len(p)-1]; last == "*" {
				r.endings = math.MaxUint64
			} else {
				r.endings |= lengthOf(last)
			}
		}
		for _, o := range r.Takes {
			r.want.options = append(r.want.options, o.meanings()...)
		}
	}
	return rows
}

func (o option) meanings() []value.Meaning {
	form := mock.FormNamed(o.Form)
	if len(o.Of) == 0 {
		return []value.Meaning{{Form: form}}
	}
	var meanings []value.Meaning
	for _, typeName := range o.Of {
		meanings = append(meanings, value.Meaning{Type: typeName, Form: form})
	}
	return meanings
}

// wholeTable is the text of every file. Searching it is much quicker than parsing them all.
var wholeTable = sync.OnceValue(func() string {
	var whole strings.Builder
	files, _ := table.ReadDir("wants")
	for _, file := range files {
		text, _ := table.ReadFile("wants/" + file.Name())
		whole.Write(text)
	}
	return whole.String()
})

// isFamiliar tells whether the table names a type as an option. Any other type might stand in for one that it does name.
func isFamiliar(typeName string) bool {
	return familiar.Get(typeName, func() bool {
		return strings.HasPrefix(typeName, "AWS::EC2::") || strings.Contains(wholeTable(), typeName+",") || strings.Contains(wholeTable(), typeName+"]")
	})
}
