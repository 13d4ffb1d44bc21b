package read

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/syntaxtest"
)

func TestScalarsFollowCloudFormationsRules(t *testing.T) {
	for written, want := range map[string]string{
		"yes": "true", "No": "false", "ON": "true", "off": "false", "y": `"y"`, "N": `"N"`, "yEs": `"yEs"`,
		"2012-10-17": `"2012-10-17"`, "0755": "493", "012345670123": "1402433619", "012345678901": "1.2345678901E10",
		"1:30": "90", "1:30.5": "90.5", "0:30": `"0:30"`, "1:60": `"1:60"`, "1.10": "1.1", "1.0": "1.0", "1e3": "1000.0", ".5": "0.5",
		"0x1F": "31", "0b11": "3", "1_000": "1000", "-0": "0", "+7": "7", "-012": "-10", "0.0001": "1.0E-4",
		"123456789012345678901234567890": "123456789012345678901234567890",
		"10.0.0.0":                       `"10.0.0.0"`, "1e99999": `"1e99999"`, "0o17": `"0o17"`, ".inf": `".inf"`, "--5": `"--5"`, "1-2": `"1-2"`,
		"~": "null", "": "null", "'yes'": `"yes"`, `"0755"`: `"0755"`, "!!str 0755": `"0755"`, "!!int '7'": "7", "! 7": `"7"`,
		"!Ref 007": `{Ref: "007"}`, "!Condition C": `{Condition: "C"}`, "!GetAtt A.B": `{Fn::GetAtt: "A.B"}`, "!GetAZs": `{Fn::GetAZs: ""}`,
		"!Foo [yes]": "{Fn::Foo: [true]}",
	} {
		doc := parse(t, "a: "+written)
		if got := syntaxtest.Show(doc.Root.Get("a")); got != want || len(doc.Errors) > 0 {
			t.Errorf("%s reads as %s with %d errors, want %s", written, got, len(doc.Errors), want)
		}
	}
	if got := syntaxtest.Show(parse(t, `{"a": [1.10, 1e3, "\ud83c\udf89\/"]}`).Root); got != `{a: [1.10, 1e3, "🎉/"]}` {
		t.Errorf("JSON reads as %s", got)
	}
}

func TestSpansCoverTheirNodesExactly(t *testing.T) {
	for text, want := range map[string][]string{
		"é🎉: !Ref  x # c\n":              {"é🎉: !Ref  x", "é🎉", "!Ref  x", "!Ref", "x"},
		"- a\n  b \n-\n- 'c''' #":        {"- a\n  b \n-\n- 'c'''", "a\n  b", "", "'c'''"},
		"a: !Sub >- # c\n  x\n  y\n\n":   {"a: !Sub >- # c\n  x\n  y", "a", "!Sub >- # c\n  x\n  y", "!Sub", ">- # c\n  x\n  y"},
		"[a: b, {c}, [ ], ] # ]":         {"[a: b, {c}, [ ], ]", "a: b", "a", "b", "{c}", "c", "", "[ ]"},
		"a: !If\n  # c\n  - &x b\n":      {"a: !If\n  # c\n  - &x b", "a", "!If\n  # c\n  - &x b", "!If", "- &x b", "b"},
		"a: 'x\u2028y'\nb: c":            {"a: 'x\u2028y'\nb: c", "a", "'x\u2028y'", "b", "c"},
		` {"a" : [ "\"" , -1 ] }` + "\n": {`{"a" : [ "\"" , -1 ] }`, `"a"`, `[ "\"" , -1 ]`, `"\""`, "-1"},
	} {
		var got []string
		syntaxtest.Walk(parse(t, text).Root, func(n *syntax.Node) { got = append(got, n.Span.Source()) })
		if !slices.Equal(got, want) {
			t.Errorf("%q:\n got %q\nwant %q", text, got, want)
		}
	}
}

// A scalar's span, read by itself, must give the scalar.
func TestCorpusScalarsReadBackFromTheirSpans(t *testing.T) {
	for _, text := range syntaxtest.Corpus(t, "aws") {
		syntaxtest.Walk(parse(t, text).Root, func(n *syntax.Node) {
			if n.Kind != syntax.String || n.Style == syntax.Block || n.Text == "" || strings.HasPrefix(n.Span.Source(), "!") || n.Span.Source() == n.Text {
				return
			}
			if again := parse(t, n.Span.Source()).Root; again.Text != n.Text && !strings.Contains(n.Span.Source(), `\`) {
				t.Fatalf("%q does not read as %q", n.Span.Source(), n.Text)
			}
		})
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	for _, text := range samples(t) {
		want := syntaxtest.Dump(parse(t, text))
		utf16 := []byte{0xFF, 0xFE}
		for _, r := range text {
			if r > 0xFFFF {
				high := 0xD800 + (r-0x10000)>>10
				utf16, r = append(utf16, byte(high), byte(high>>8)), 0xDC00+r&0x3FF
			}
			utf16 = append(utf16, byte(r), byte(r>>8))
		}
		for _, data := range []string{"\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"), strings.ReplaceAll(text, "\n", "\r"), string(utf16)} {
			decoded, err := syntax.Decode([]byte(data))
			if err != nil || syntaxtest.Dump(parse(t, decoded)) != want {
				t.Errorf("%.40q reads differently: %v", data, err)
			}
		}
	}
	for _, data := range []string{"a: 1\nb: caf\xe9\n", "\ufeffa: 1\nb: caf\xe9\n"} {
		if _, err := syntax.Decode([]byte(data)); err == nil || !strings.Contains(err.Error(), "line 2 is not valid UTF-8") {
			t.Errorf("%q: %v", data, err)
		}
	}
}

func TestFormatComesFromTheText(t *testing.T) {
	for text, want := range map[string]syntax.Format{
		"": syntax.YAML, "a: 1": syntax.YAML, "{a: 1}": syntax.YAML, "[a, b]": syntax.YAML, "{\n  Resources: {}\n}": syntax.YAML,
		"{": syntax.JSON, "\t{}": syntax.JSON, `{"a": 1,}`: syntax.JSON, "// c\n{\"a\": 1}": syntax.JSON, "[1]": syntax.JSON, "{\n  Desc\n  \"a\": 1}": syntax.JSON,
	} {
		if got := parse(t, text).Format; got != want {
			t.Errorf("%q has format %d", text, got)
		}
	}
	doc, err := YAML(`{"Fn::Base64": !Ref A}`)
	if err != nil || syntaxtest.Show(doc.Root) != `{Fn::Base64: {Ref: "A"}}` {
		t.Errorf("an expression reads as %s, %v", syntaxtest.Show(doc.Root), err)
	}
}

func TestAliasesAreExpandedAndReported(t *testing.T) {
	doc := parse(t, "a: &x {k: 1, j: 2}\nb: *x\nc:\n  <<: *x\n  k: 3\nd: {<<: {k: 4}}")
	if got := syntaxtest.Show(doc.Root); got != "{a: {k: 1, j: 2}, b: {k: 1, j: 2}, c: {j: 2, k: 3}, d: {k: 4}}" {
		t.Errorf("got %s", got)
	}
	var marked []string
	for _, syntaxErr := range doc.Errors {
		if syntaxErr.Kind == syntax.Alias {
			marked = append(marked, syntaxErr.Span.Source())
		}
	}
	if !slices.Equal(marked, []string{"*x", "*x", "<<"}) || doc.Root.Get("b").Span.Source() != "*x" {
		t.Errorf("marked %q", marked)
	}
}

func TestTheLastDuplicateWins(t *testing.T) {
	for _, text := range []string{"Resources:\n  A: 1\n  B: 2\n  A: 1\n", `{"Resources": {"A": 1, "B": 2, "A": 1}}`, "Resources: {A: 0, B: 2, A: 1}"} {
		doc := parse(t, text)
		last := strings.LastIndex(text, "A")
		if syntaxtest.Show(doc.Root) != "{Resources: {B: 2, A: 1}}" || len(doc.Errors) != 1 || doc.Errors[0].Kind != syntax.DuplicateKey || doc.Start(doc.Errors[0].Span) < last-1 {
			t.Errorf("%q reads as %s", text, syntaxtest.Dump(doc))
		}
	}
}

func TestAnEditKeepsTheOtherEntriesNodes(t *testing.T) {
	for _, text := range []string{
		"Metadata: {a: 1}\nResources:\n  A:\n    Type: x\n  B:\n    Type: y\n",
		"{\n  \"Metadata\": {\"a\": 1},\n  \"Resources\": {\n    \"A\": {\n      \"Type\": \"x\"\n    },\n    \"B\": {\n      \"Type\": \"y\"\n    }\n  }\n}",
	} {
		var reader Reader
		first, _ := reader.Read(text)
		metadata, a, b := first.Root.Get("Metadata"), first.Root.Get("Resources", "A"), first.Root.Get("Resources", "B")
		for _, typed := range []string{"xx", `": "`, "x: ["} {
			doc, _ := reader.Read(strings.Replace(text, "x", typed, 1))
			if doc.Root.Get("Metadata") != metadata || doc.Root.Get("Resources", "B") != b || doc.Root.Get("Resources", "A") == a {
				t.Errorf("%q: the wrong nodes were kept", doc.Text)
			}
			checkSpans(t, doc)
		}
	}
}

func TestTheCacheHoldsOnlyTheLastText(t *testing.T) {
	var reader Reader
	for i := range 100 {
		if _, err := reader.Read(fmt.Sprintf("Resources:\n  A: %d\n  B: [%d\n  C: 1\n", i, i)); err != nil {
			t.Fatal(err)
		}
	}
	if len(reader.cache) != 3 {
		t.Errorf("the cache holds %d pieces", len(reader.cache))
	}
}

func TestLimits(t *testing.T) {
	bomb := "a0: &a0 [x, x]\n"
	for i := 1; i < 40; i++ {
		bomb += fmt.Sprintf("a%d: &a%d [*a%d, *a%d]\n", i, i, i-1, i-1)
	}
	var stairs strings.Builder
	for i := range 201 {
		stairs.WriteString(strings.Repeat(" ", i) + "a:\n")
	}
	nested := func(depth int) string { return strings.Repeat("[", depth) + strings.Repeat("]", depth) }
	for text, want := range map[string]error{
		strings.Repeat("#", syntax.MaxTextBytes+1): errTooLong,
		bomb: errManyNodes,
		"a: &a " + strings.Repeat("x", 1<<20) + "\nb: [" + strings.Repeat("*a,", 70) + "]": errManyBytes,
		"a: &a [*a]": errAliasInside,
		"a: &a " + nested(150) + "\nb: " + strings.Repeat("[", 99) + "*a" + strings.Repeat("]", 99): errTooDeep,
		stairs.String():                             errTooDeep,
		strings.Repeat("- ", 9000):                  errTooDeep,
		"a: " + strings.Repeat("[", 9000):           errTooDeep,
		"a: " + strings.Repeat("[\n", 9000):         errTooDeep,
		`{"a": ` + nested(20000) + "}":              errTooDeep,
		"Resources:\n  A: " + nested(199):           errTooDeep,
		"Resources:\n  A: " + nested(198):           nil,
		`{"Resources": {"A": ` + nested(199) + "}}": errTooDeep,
		`{"Resources": {"A": ` + nested(198) + "}}": nil,
		"a: |\n  " + strings.Repeat("[", 9000):      nil,
		"a: x" + strings.Repeat("[", 9000):          nil,
	} {
		if _, err := Text(text); !errors.Is(err, want) {
			t.Errorf("%.40q: got %v, want %v", text, err, want)
		}
	}
}

func TestValidYAMLThatTheLibraryRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"%YAML 1.2\n---\na: b\n":                `{a: "b"}`,
		`a: ["\/b\/", "\\/", '\/', c]`:          `{a: ["/b/", "\\/", "\\/", "c"]}`,
		"a: [\"\\/\n  \\/b\", c]":               `{a: ["/ /b", "c"]}`,
		"a:\n  b: |\n    \tmake\n    x\n  c: d": `{a: {b: "\tmake\nx\n", c: "d"}}`,
		"- - |-\n\n     \tx\n":                  `[["\n\tx"]]`,
	} {
		doc := parse(t, text)
		if got := syntaxtest.Show(doc.Root); got != want || len(doc.Errors) > 0 {
			t.Errorf("%q reads as %s with %d errors", text, got, len(doc.Errors))
		}
		for n := range doc.Root.All() {
			if n.Text == "c" && n.Span.Source() != "c" {
				t.Errorf("%q: the span of c covers %q", text, n.Span.Source())
			}
		}
	}
}

func TestTrailingCommasInJSONAreReadThrough(t *testing.T) {
	doc := parse(t, `{"Resources": {"A": {"b": [1, ",]", ], },},}`)
	if got := syntaxtest.Show(doc.Root); got != `{Resources: {A: {b: [1, ",]"]}}}` || len(doc.Errors) != 4 || isMalformed(doc) {
		t.Errorf("got %s", syntaxtest.Dump(doc))
	}
	for _, text := range []string{`{"a": [,]}`, `{"a": [1,,]}`, `{"a": {"b":,}}`, `{,}`} {
		if !isMalformed(parse(t, text)) {
			t.Errorf("%s is read", text)
		}
	}
}

func TestAnEditToAFunctionKeepsTheNodesOfItsEvents(t *testing.T) {
	const function = "  A:\n    Type: AWS::Serverless::Function\n    Properties:\n      Handler: a.b\n      Events: {Get: {Type: Api}}\n"
	var reader Reader
	read := func(entries string) *syntax.Node {
		checkAgainstFresh(t, &reader, "Resources:\n"+entries)
		doc, _ := reader.Read("Resources:\n" + entries)
		return doc.Root.Get("Resources", "A", "Properties", "Events", "Get")
	}
	first, edited := read(function), strings.Replace(function, "a.b", "app.main", 1)
	if read(edited) != first {
		t.Error("an edit to the handler made the events anew")
	}
	// The copy takes the events over, so the original needs its own again.
	read(strings.Replace(function, "A:", "Copy:", 1) + edited)
	if read(strings.Replace(function, "Api", "SQS", 1)).Get("Type").Text != "SQS" {
		t.Error("an edit to the events was missed")
	}
}
