package policies

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/language"
	"github.com/cfnplay/cfnplay/internal/policy"
	"github.com/cfnplay/cfnplay/internal/rule"
	"github.com/cfnplay/cfnplay/internal/value"
)

const actionReference = "https://docs.aws.amazon.com/service-authorization/latest/reference/reference_policies_actions-resources-contextkeys.html"

// outOfTopicScope lists the actions of SNS that are commonly tried in a topic policy, and are not about one topic.
var outOfTopicScope = []string{"*", "CreateTopic", "ListSubscriptions", "ListTopics", "Unsubscribe"}

func (d document) checkAction(action rule.Value) {
	text := action.Outline()
	prefix, name, hasPrefix := strings.Cut(text, ":")
	switch {
	case text == "*" || text == "*:*" || strings.ContainsAny(prefix, "$"+language.Unknown):
	case !hasPrefix || strings.Contains(name, ":") && !strings.Contains(name, "${"):
		d.refuse(action, "%s refuses the action %s. An action is a service, one colon and a name, as in s3:GetObject.", d.service, action)
	case strings.ContainsAny(prefix, "*?"):
		d.refuse(action, "%s refuses a wildcard in the service of an action. List the actions of each service.", d.service)
	case d.actionPrefix != "" && !strings.EqualFold(prefix, d.actionPrefix):
		d.Report(action, "%s takes only %s: actions in this policy, and this is %s.", d.service, rule.Message(d.actionPrefix), action)
	case d.dialect == topicPolicy && containsFold(outOfTopicScope, name):
		d.Report(action, "SNS refuses %s, since a topic policy takes only actions on one topic. List those, such as sns:Publish and sns:Subscribe.", action)
	}
}

// eachWrittenStatement leaves out the statements that SAM supplies, which the author cannot change.
func (d document) eachWrittenStatement() rule.Value {
	statement := d.eachStatement()
	// One of those spans the name of what it comes from, and one within JSON text has no span.
	if at := statement.Evaluated().At; !at.IsZero() && !strings.Contains(at.Source(), "Effect") {
		d.Abandon()
	}
	return statement
}

func (d document) checkActionsExist() {
	action := eachItem(actionElement.in(d.eachWrittenStatement()))
	text := action.Text()
	prefix, name, _ := strings.Cut(text, ":")
	if name == "" || strings.ContainsAny(prefix, "*?$") || strings.ContainsAny(name, ":$") || d.actionPrefix != "" && !strings.EqualFold(prefix, d.actionPrefix) {
		return
	}
	switch service := findService(d.Pass, prefix); {
	case service == nil:
		written := action.Slice(0, len(prefix))
		d.Report(written, "No service that we know has the prefix %s, so this would match nothing.", written).
			As(rule.Warning).Suggest(written, servicePrefixes.Get(d.Pass))
	case !service.has(name) && !strings.EqualFold(text, "sns:Receive"):
		// SNS puts Receive in a topic's default policy, and IAM's reference lacks it.
		written := action.Slice(len(prefix)+1, len(text))
		outcome := rule.Message("it would have no effect")
		if d.dialect == bucketPolicy || d.dialect == topicPolicy {
			outcome = d.service + " would refuse the policy"
		}
		d.Report(written, "No action that we know matches %s, so %s.", action, outcome).As(rule.Warning).Suggest(written, service.names)
	}
}

// kindsOf gives the kinds of resource that an action takes, and whether the catalogue has it. It must be written out in full.
func (d document) kindsOf(action *value.Value) (service *service, kinds []string, known bool) {
	prefix, name, _ := strings.Cut(action.Text, ":")
	service = findService(d.Pass, prefix)
	if service != nil {
		kinds, known = service.kinds[strings.ToLower(name)]
	}
	return service, kinds, known
}

// anyResource tells whether some resource of a statement passes a test, in any deployment. It is true of a statement that has none.
func anyResource(statement rule.Value, test func(pattern *value.Value) bool) bool {
	count, passes := 0, false
	policy.EachItem(statement.Field("Resource").Evaluated(), value.Yes, func(pattern *value.Value, _ value.Truth) {
		// What is no ARN has been reported.
		count, passes = count+1, passes || !strings.HasPrefix(pattern.Prefix(), "arn:") || test(pattern)
	})
	return passes || count == 0
}

func (d document) checkActionsFitBucket() {
	statement := d.eachStatement()
	action := eachItem(statement.Field("Action"))
	_, kinds, _ := d.kindsOf(action.Evaluated())
	bucket, objects := d.bucketARNs()
	names := func(arn *value.Value) bool {
		return anyResource(statement, func(pattern *value.Value) bool { return mayMatch(pattern, arn) })
	}
	switch onBucket, onObjects := slices.Contains(kinds, "bucket"), slices.Contains(kinds, "object"); {
	case onObjects && !onBucket && !names(objects) && names(bucket):
		d.Report(action, "S3 refuses %s here: it acts on objects, and the statement names only the bucket. Add the bucket's ARN with /* after it.", action)
	case onBucket && !onObjects && !names(bucket) && names(objects):
		d.Report(action, "S3 refuses %s here: it acts on the bucket, and the statement names only objects. Add the bucket's own ARN.", action)
	}
}

// checkActionsFitResources finds a statement none of whose actions fits any of its resources. Policies often list a few to spare,
// so it reports a single action only for S3, whose buckets and objects are easily confused.
func (d document) checkActionsFitResources() {
	statement := d.eachWrittenStatement()
	if anyResource(statement, func(*value.Value) bool { return false }) {
		return
	}
	var misfits []*value.Value
	someFit := false
	isS3 := func(action *value.Value) bool { return strings.HasPrefix(action.Text, "s3:") }
	policy.EachItem(statement.Field("Action").Evaluated(), value.Yes, func(action *value.Value, _ value.Truth) {
		if someFit && !isS3(action) {
			return
		}
		service, kinds, known := d.kindsOf(action)
		if known && !anyResource(statement, func(pattern *value.Value) bool { return service.mayBeOneOf(pattern, kinds) }) {
			misfits = append(misfits, action)
		} else {
			someFit = true
		}
	})
	if someFit {
		misfits = slices.DeleteFunc(misfits, func(action *value.Value) bool { return !isS3(action) })
	}
	if len(misfits) == 0 {
		return
	}
	action := eachItem(statement.Field("Action"))
	switch service, kinds, _ := d.kindsOf(misfits[0]); {
	case action.Evaluated() != misfits[0]:
	case len(kinds) == 0:
		d.Report(action, "%s has no effect here, since it is not about one resource. It needs a statement whose Resource is *.", action).As(rule.Info)
	default:
		d.Report(action, "%s has no effect here, since no resource of the statement is of a kind that it acts on: %s.", action, service.formsOf(kinds)).As(rule.Info)
	}
}
