package reference

import (
	_ "embed" // For the written properties.
	"regexp"
	"strconv"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/cfnplay/cfnplay/schemas"
)

//go:embed properties.yaml
var propertiesFile []byte

// writtenProperties holds the sample properties of the types whose schemas alone give poor ones.
var writtenProperties = sync.OnceValue(func() (byType map[string]string) {
	if err := yaml.Unmarshal(propertiesFile, &byType); err != nil {
		panic("properties.yaml: " + err.Error())
	}
	return byType
})

// usualValues pairs the endings of fields' names, in the singular and in lower case, with values that suit them.
var usualValues = [][2]string{
	{"rolearn", "arn:aws:iam::123456789012:role/example"},
	{"role", "arn:aws:iam::123456789012:role/example"},
	{"keyarn", "arn:aws:kms:us-east-1:123456789012:key/0a1b2c3d-0a1b-4c2d-8e3f-0a1b2c3d4e5f"},
	{"vpcid", "vpc-0a1b2c3d4e5f60718"},
	{"subnetid", "subnet-0a1b2c3d4e5f60718"},
	{"subnet", "subnet-0a1b2c3d4e5f60718"},
	{"securitygroupid", "sg-0a1b2c3d4e5f60718"},
	{"securitygroup", "sg-0a1b2c3d4e5f60718"},
	{"accountid", "123456789012"},
	{"cidrblock", "10.0.0.0/16"},
	{"cidr", "10.0.0.0/16"},
	{"region", "us-east-1"},
	{"availabilityzone", "us-east-1a"},
	{"email", "team@example.com"},
	{"emailaddress", "team@example.com"},
	{"url", "https://example.com/"},
	{"s3uri", "s3://example/data"},
	{"port", "443"},
}

// scalar gives a value for a field, or reports that it knows none that fits.
func scalar(shape *schemas.Shape, field string, index int) (text string, fits bool) {
	if len(shape.Enum) > 0 {
		return shape.Enum[index%len(shape.Enum)], true
	}
	name := strings.ToLower(field)
	endsIn := func(ending string) bool {
		return strings.HasSuffix(name, ending) || strings.HasSuffix(name, ending+"s")
	}
	for _, usual := range usualValues {
		_, notNumber := strconv.Atoi(usual[1])
		if endsIn(usual[0]) && (shape.Kind == schemas.String || notNumber == nil) {
			return usual[1], index == 0
		}
	}
	if shape.Kind != schemas.String {
		return strconv.Itoa(least(shape, 1) + index), true
	}
	// Plain text would make nonsense of these, so a parameter asks for them.
	if endsIn("arn") || shape.Format != "" || index > 0 {
		return "", false
	}
	pattern, err := regexp.Compile(schemas.LoosenCounts(shape.Pattern, 64))
	for _, text := range []string{"example", "Example", "example.com", "0a1b2c3d-0a1b-4c2d-8e3f-0a1b2c3d4e5f"} {
		if err == nil && pattern.MatchString(text) {
			return text, true
		}
	}
	return "", false
}
