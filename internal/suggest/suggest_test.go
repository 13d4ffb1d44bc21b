package suggest

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestNearest(t *testing.T) {
	attributes := []string{"Arn", "DomainName", "DualStackDomainName", "QueueName", "QueueUrl", "WebsiteURL"}
	for written, want := range map[string]string{
		"ARN": "Arn", "Anr": "Arn", "Arm": "Arn", "BucketArn": "Arn", "Domain": "DomainName", "Url": "QueueUrl",
		"Name": "QueueName", "QueueNmae": "QueueName", "Colour": "", "": "", "Id": "",
	} {
		if got := Nearest(written, attributes); got != want {
			t.Errorf("Nearest(%q) = %q, want %q", written, got, want)
		}
	}
}

func TestList(t *testing.T) {
	for want, names := range map[string][]string{
		"a":                             {"a"},
		"a, b or c":                     {"a", "b", "c"},
		"1, 2, 3, 4, 5, 6, 7 or 2 more": {"1", "2", "3", "4", "5", "6", "7", "8", "9"},
	} {
		if got := List(names, "or"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestALongNameIsFoundAfterThreeEdits(t *testing.T) {
	const name, letters = "MessageRetentionPeriod", "abcxyz019é_"
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		written := []rune(name)
		for range 3 {
			at, added := random.IntN(len(written)), []rune(letters)[random.IntN(10):][:random.IntN(2)]
			written = slices.Replace(written, at, at+random.IntN(2), added...)
		}
		if typo := string(written); typo != name && len(typo) <= len(name)+3 && Nearest(typo, []string{name}) != name {
			t.Fatalf("%s is not found from %s", name, typo)
		}
	}
}
