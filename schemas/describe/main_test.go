package main

import (
	"testing"

	"github.com/cfnplay/cfnplay/schemas"
	"github.com/cfnplay/cfnplay/schemas/internal/spec"
)

func TestTheCatalogReadsWhatIsWritten(t *testing.T) {
	const bucket = "AWS::S3::Bucket"
	rule := spec.Type{Type: "ref"}
	rule.Reference.ID = "1"
	catalog := schemas.NewCatalog(describe(&spec.Database{
		Resources: []*spec.Entity{{
			CloudFormationType: bucket, Documentation: "Holds objects.\r\n\r\nAny\tnumber.",
			Properties: map[string]spec.Property{"Rules": {Type: spec.Type{Type: "array", Element: &rule}, Documentation: "The rules."}},
			Attributes: map[string]spec.Property{"Rules": {Documentation: "How many."}},
		}},
		Objects: map[string]*spec.Entity{"1": {Name: "Rule", Properties: map[string]spec.Property{"Next": {Type: rule, Documentation: "The next rule."}}}},
	}))
	for _, c := range [][2]string{
		{catalog.Describe(bucket, "", ""), "Holds objects.\n\nAny number."},
		{catalog.Describe(bucket, "", "Rules"), "The rules."},
		{catalog.DescribeAttribute(bucket, "Rules"), "How many."},
		{catalog.Describe(bucket, "Rule", "Next"), "The next rule."},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
