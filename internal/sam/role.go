package sam

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

const policyVersion = "2012-10-17"

// role gathers what a function's or a state machine's role may do.
type role struct {
	managed, inline nodeSet
}

func (r *role) addInline(policy *syntax.Node) { r.inline.append(policy.Get("PolicyDocument"), policy) }

// addInlineOnce leaves out a policy whose document the role already has.
func (r *role) addInlineOnce(policy *syntax.Node) {
	r.inline.addUnless(policy.Get("PolicyDocument"), policy)
}

// addRole generates a role that one service may assume.
func (b *builder) addRole(id, service string, properties ...object) *draft {
	trust := object{
		{"Version", policyVersion},
		{"Statement", list{object{
			{"Action", list{"sts:AssumeRole"}},
			{"Effect", "Allow"},
			{"Principal", object{{"Service", list{service + ".amazonaws.com"}}}},
		}}},
	}
	return b.add(id, "AWS::IAM::Role", object{{"AssumeRolePolicyDocument", trust}}, slices.Concat(properties...))
}

// addExecutionRole generates the role of a function or a state machine.
func (b *builder) addExecutionRole(service string, r *role, tags *syntax.Node) *draft {
	return b.addRole(b.id+"Role", service, object{
		{"ManagedPolicyArns", r.managed.items},
		{"Path", b.get("RolePath")},
		{"Policies", r.inline.orNil()},
		{"PermissionsBoundary", b.get("PermissionsBoundary")},
		{"Tags", tags},
	})
}

func (b *builder) awsPolicy(path string) *syntax.Node {
	return b.node("arn:" + b.partition() + ":iam::aws:policy/" + path)
}

func (b *builder) tracingPolicy() *syntax.Node {
	if b.partition() == "aws" {
		return b.awsPolicy("AWSXrayWriteOnlyAccess")
	}
	return b.awsPolicy("AWSXRayDaemonWriteAccess")
}

func allow(action, resource any) object {
	return object{{"Action", action}, {"Effect", "Allow"}, {"Resource", resource}}
}

func inlinePolicy(name string, statements ...any) object {
	return object{{"PolicyName", name}, {"PolicyDocument", object{{"Statement", list(statements)}}}}
}

func versionedDocument(statements ...any) object {
	return object{{"Version", policyVersion}, {"Statement", list(statements)}}
}

// deliveryPolicy lets a role send to one type of destination. It is nil for a type that needs no policy.
func (b *builder) deliveryPolicy(prefix, destinationType string, arn any) *syntax.Node {
	switch destinationType {
	case "SQS":
		return b.node(inlinePolicy(prefix+"SQSPolicy", allow("sqs:SendMessage", arn)))
	case "SNS":
		return b.node(inlinePolicy(prefix+"SNSPolicy", allow("sns:publish", arn)))
	case "EventBridge":
		return b.node(inlinePolicy(prefix+"EventBridgePolicy", allow("events:PutEvents", arn)))
	case "Lambda":
		return b.node(inlinePolicy(prefix+"LambdaPolicy", allow("lambda:InvokeFunction", arn)))
	case "S3", "S3Bucket":
		objects := object{{"Fn::Join", list{"/", list{arn, "*"}}}}
		return b.node(inlinePolicy(prefix+"S3Policy", allow("s3:PutObject", objects), allow("s3:ListBucket", arn)))
	}
	return nil
}

// policyKind is what an item of Policies is.
type policyKind uint8

const (
	managedPolicy policyKind = iota
	policyDocument
	policyTemplate
	refusedPolicy
)

// addWrittenPolicies reads the Policies property.
func (b *builder) addWrittenPolicies(r *role) {
	for index, policy := range template.OneOrMany(b.filled("Policies")) {
		at := b.near(policy)
		switch at.classifyPolicy(policy) {
		case managedPolicy:
			r.managed.add(at.inEachBranch(policy, at.managedPolicyARN))
		case policyDocument, policyTemplate:
			r.addInline(at.inEachBranch(policy, func(document *syntax.Node) *syntax.Node {
				return at.node(object{{"PolicyName", b.id + "RolePolicy" + strconv.Itoa(index)}, {"PolicyDocument", at.policyDocument(document)}})
			}))
		}
	}
}

// inEachBranch converts a node, or those branches of a Fn::If that have a value.
func (b *builder) inEachBranch(node *syntax.Node, convert func(*syntax.Node) *syntax.Node) *syntax.Node {
	c, isChoice := choiceOf(node)
	if !isChoice {
		return convert(node)
	}
	for _, branch := range []**syntax.Node{&c.then, &c.otherwise} {
		if !isNoValue(*branch) {
			*branch = convert(*branch)
		}
	}
	return b.node(ifElse(c.condition, c.then, c.otherwise))
}

func (b *builder) classifyPolicy(policy *syntax.Node) policyKind {
	if c, isChoice := choiceOf(policy); isChoice {
		then, otherwise := b.classifyPolicy(c.then), b.classifyPolicy(c.otherwise)
		switch {
		case then == otherwise, isNoValue(c.otherwise), then == refusedPolicy:
			return then
		case isNoValue(c.then), otherwise == refusedPolicy:
			return otherwise
		}
		b.refuse(policy, "SAM needs both branches to be of one kind: managed policies, policy templates or policy documents. "+
			"Use two Fn::If, each with AWS::NoValue in one branch.")
		return refusedPolicy
	}
	switch {
	case policy.Is(syntax.String), isFunction(policy), isOpaque(policy):
		return managedPolicy
	case policy.Get("Statement") != nil:
		return policyDocument
	case len(policy.Pairs) == 1:
		return policyTemplate
	case len(policy.Pairs) > 1 && b.findPolicyTemplate(policy.Pairs[0].Key.Text) != nil:
		b.refuse(policy.Pairs[1].Key, "A policy template must be the only key of its item. Indent its parameters, or start another item with a dash.")
	default:
		b.refuse(policy, "A policy must be a managed policy's name or ARN, a policy template, or a document with a Statement.")
	}
	return refusedPolicy
}

func (b *builder) managedPolicyARN(policy *syntax.Node) *syntax.Node {
	name := textOf(policy)
	if name == "" || strings.HasPrefix(name, "arn:") || strings.Contains(name, "{") {
		return policy
	}
	paths := b.managedPolicies()
	if path := paths[name]; path != "" {
		return b.near(policy).awsPolicy(path)
	}
	if paths != nil {
		f := unknownManagedPolicy.At(policy.Span, "AWS had no managed policy named "+finding.Quote(name)+" when the data was made.")
		b.report(policy, f.Suggest(name, b.expander.data.managedPolicyNames, " For a policy of your own, give its ARN."))
	}
	// SAM also asks IAM, so a newer policy's name still becomes an ARN. Until then nothing may be concluded from this text.
	unresolved := withText(policy, name)
	b.origins[unresolved] = value.Invented
	return unresolved
}
