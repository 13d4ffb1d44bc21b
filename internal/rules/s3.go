package rules

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/rule"
)

// storageClass is a class that a lifecycle rule can move objects to.
type storageClass struct {
	name string
	// leastStay is how many days S3 demands between the move to this class and the next move.
	leastStay float64
}

// storageClasses is in the only order in which objects can move.
var storageClasses = []storageClass{
	{"STANDARD_IA", 30}, {"INTELLIGENT_TIERING", 0}, {"ONEZONE_IA", 30}, {"GLACIER_IR", 90}, {"GLACIER", 90}, {"DEEP_ARCHIVE", 0},
}

// openConditionKeys are keys that anyone can meet, so that S3 still counts a statement with them as public.
var openConditionKeys = []string{"aws:referer", "aws:securetransport", "aws:useragent", "s3:x-amz-acl", "s3:prefix"}

var s3 = []rule.Rule{
	{
		ID:    "P4417",
		Types: []string{s3Bucket},
		Link:  "https://docs.aws.amazon.com/AmazonS3/latest/userguide/lifecycle-transition-general-considerations.html",
		Check: checkTransitionOrder,
	},
	{
		ID:    "P4422",
		Types: []string{s3Bucket},
		Link:  "https://docs.aws.amazon.com/AmazonS3/latest/userguide/notification-how-to-filtering.html",
		Check: checkNotificationsDoNotOverlap,
	},
	{
		ID:    "P4490",
		Types: []string{"AWS::S3::BucketPolicy"},
		Link:  "https://docs.aws.amazon.com/AmazonS3/latest/userguide/access-control-block-public-access.html",
		Check: checkPublicPolicyIsAllowed,
	},
	{
		ID:    "P4491",
		Types: []string{"AWS::S3::BucketPolicy"},
		Link:  "https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-bucketpolicy.html",
		Check: func(p *rule.Pass) { p.Claim("this bucket's policy", p.Get("Bucket")) },
	},
}

func checkTransitionOrder(p *rule.Pass) {
	warmer, colder := p.Get("LifecycleConfiguration.Rules.*").Get(rule.OneOf(p, "Transitions", "NoncurrentVersionTransitions")).EachPair()
	rank := func(transition rule.Value) int {
		name := transition.Get("StorageClass").Text()
		return slices.IndexFunc(storageClasses, func(class storageClass) bool { return strings.EqualFold(class.name, name) })
	}
	low, high := rank(warmer), rank(colder)
	if low > high {
		warmer, colder, low, high = colder, warmer, high, low
	}
	if low < 0 || low == high {
		return
	}
	from, to := storageClasses[low], storageClasses[high]
	first, second := warmer.Get("TransitionInDays"), colder.Get("TransitionInDays")
	if earliest := first.Number() + max(from.leastStay, 1); second.Number() < earliest {
		p.Report(second, "S3 refuses this move to %s after %s days. Objects reach %s after %s, and can leave it after %s at the earliest.",
			to.name, second, from.name, first, earliest).Also(first, "The move before it")
	}
}

func checkNotificationsDoNotOverlap(p *rule.Pass) {
	var notifications []rule.Value
	for _, kind := range []string{"LambdaConfigurations", "QueueConfigurations", "TopicConfigurations"} {
		notifications = append(notifications, p.Get("NotificationConfiguration").Get(kind).Members()...)
	}
	if len(notifications) < 2 {
		return
	}
	i, _ := p.EachIndex(len(notifications))
	later, earlier := notifications[i], rule.OneOf(p, notifications[:i]...)
	event := later.Get("Event")
	if eventsOverlap(event.Text(), earlier.Get("Event").Text()) &&
		eitherWay(strings.HasPrefix, keyFilter(earlier, "prefix"), keyFilter(later, "prefix")) &&
		eitherWay(strings.HasSuffix, keyFilter(earlier, "suffix"), keyFilter(later, "suffix")) {
		p.Report(event, "S3 refuses two notifications that could match the same event on the same object. "+
			"Give them prefixes or suffixes that do not overlap, or send one to a topic with several subscribers.").
			Also(earlier.Get("Event"), "The other notification")
	}
}

func eitherWay(holds func(a, b string) bool, a, b string) bool { return holds(a, b) || holds(b, a) }

func eventsOverlap(a, b string) bool {
	covers := func(pattern, event string) bool {
		family, isWildcard := strings.CutSuffix(pattern, "*")
		return pattern == event || isWildcard && strings.HasPrefix(event, family)
	}
	return eitherWay(covers, a, b)
}

// keyFilter gives a notification's prefix or suffix. With none it gives "", which every key has.
func keyFilter(notification rule.Value, name string) string {
	for _, filter := range notification.All("Filter.S3Key.Rules.*") {
		if strings.EqualFold(filter.Get("Name").Text(), name) {
			return filter.Get("Value").Text()
		}
	}
	return ""
}

func checkPublicPolicyIsAllowed(p *rule.Pass) {
	bucket := p.Get("Bucket").Target(s3Bucket)
	// A bucket with no such block gets all four settings. In a block that is given, each is off unless it is set.
	block := bucket.Get("PublicAccessBlockConfiguration")
	if block.IsSet() && !block.Get("BlockPublicPolicy").IsTrue() {
		return
	}
	statement := p.Get("PolicyDocument").JSON().Get("Statement").AsList().Each()
	principal := statement.Get("Principal")
	if principal.IsMap() {
		principal = principal.Get("AWS").AsList().Each()
	}
	if principal.Is("*") && statement.Get("Effect").Is("Allow") && !slices.ContainsFunc(statement.All("Condition.*.*"), mayRestrictCallers) &&
		!p.WaitsForOutsideWork() {
		p.Report(principal, "S3 answers Access Denied to this public statement, because %s blocks public policies, as a bucket does by default. "+
			"Name who may call, or set BlockPublicPolicy and RestrictPublicBuckets to false in its PublicAccessBlockConfiguration.", bucket).
			Also(block, "The bucket")
	}
}

func mayRestrictCallers(test rule.Value) bool {
	return !slices.Contains(openConditionKeys, strings.ToLower(test.Key().Text()))
}
