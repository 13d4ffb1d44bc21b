package core_test

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/enginetest"
	"github.com/cfnplay/cfnplay/internal/testshared"
)

// updateCase is described in testdata/updates.
type updateCase struct {
	Name, Before, Template string
	Edits                  [][2]string
	BeforeStack            map[string]any `yaml:"beforeStack"`
	Stack                  map[string]any
	Expect                 struct {
		Changes      map[string]core.Action
		Loses, Rules []string
		Blocked      *bool
		Causes       map[string][]string
	}
}

func readUpdateCases(t *testing.T, files ...string) (all []updateCase) {
	for _, file := range files {
		var cases []updateCase
		if err := yaml.Unmarshal(must(os.ReadFile(file)), &cases); err != nil {
			t.Fatal(err)
		}
		all = append(all, cases...)
	}
	return all
}

func ownUpdateCases(t *testing.T) []updateCase {
	return readUpdateCases(t, must(filepath.Glob("testdata/updates/*.yaml"))...)
}

func (c updateCase) newText() string {
	var pairs []string
	for _, edit := range c.Edits {
		pairs = append(pairs, edit[:]...)
	}
	return cmp.Or(c.Template, strings.NewReplacer(pairs...).Replace(c.Before))
}

func (c updateCase) options() core.DiffOptions {
	parse := func(given map[string]any) stack.Stack { return must(stack.Parse(string(must(yaml.Marshal(given))))) }
	return core.DiffOptions{BeforeStack: parse(c.BeforeStack), Stack: parse(c.Stack), CarryOver: true}
}

func diff(engine enginetest.Engine, before, after string, options core.DiffOptions) core.DiffResult {
	options.Before = must(engine.Open("old", before))
	return must(must(engine.Open("new", after)).Diff(context.Background(), options))
}

// byPath gives the changes of a stack and of those nested in it.
func byPath(changes core.Section[core.Change], prefix string) map[string]core.Change {
	all := map[string]core.Change{}
	for _, entry := range changes {
		all[prefix+entry.Name] = entry.Body
		if entry.Body.StackChanges != nil {
			maps.Copy(all, byPath(entry.Body.Changes, prefix+entry.Name+"/"))
		}
	}
	return all
}

func (c updateCase) run(t *testing.T, engine enginetest.Engine) {
	result, want := diff(engine, c.Before, c.newText(), c.options()), c.Expect
	changes, actions := byPath(result.Changes, ""), map[string]core.Action{}
	var loses, rules []string
	for _, name := range slices.Sorted(maps.Keys(changes)) {
		actions[name] = changes[name].Action
		if changes[name].Loses {
			loses = append(loses, name)
		}
	}
	for _, d := range result.Diagnostics {
		rules = append(rules, d.Rule)
	}
	if want.Changes != nil && !maps.Equal(actions, want.Changes) {
		t.Errorf("the changes are %v, want %v", actions, want.Changes)
	}
	if want.Loses != nil && !slices.Equal(loses, slices.Sorted(slices.Values(want.Loses))) {
		t.Errorf("%v lose data, want %v", loses, want.Loses)
	}
	if want.Rules != nil && !slices.Equal(rules, want.Rules) || want.Blocked != nil && result.Blocked != *want.Blocked {
		t.Errorf("blocked is %v, with %s", result.Blocked, asJSON(result.Diagnostics))
	}
	if result.Blocked && len(ofSeverity(result.Diagnostics, core.Error)) == 0 {
		t.Error("no error says why it is blocked")
	}
	for name, chain := range want.Causes {
		if got := causesOf(changes[name]); !slices.Equal(got, chain) {
			t.Errorf("the causes of %s are %q, want %q", name, got, chain)
		}
	}
}

func causesOf(change core.Change) (messages []string) {
	causes := change.Causes
	if len(change.Properties) > 0 {
		causes = change.Properties[0].Causes
	}
	for _, cause := range causes {
		messages = append(messages, cause.Message)
	}
	return messages
}

func TestUpdates(t *testing.T) {
	engine := enginetest.New()
	for _, c := range ownUpdateCases(t) {
		t.Run(c.Name, func(t *testing.T) { c.run(t, engine) })
	}
}

func TestUpdatesRecordedOnAWS(t *testing.T) {
	engine := enginetest.New()
	for _, c := range readUpdateCases(t, testshared.Path(t, "corpus/recorded-updates.yaml")) {
		t.Run(c.Name, func(t *testing.T) { c.run(t, engine) })
	}
}

// applied gives an ASCII text with a fix's edits made.
func applied(text string, fix *core.Fix) string {
	edits := slices.SortedFunc(slices.Values(fix.Edits), func(a, b core.Edit) int { return b.Range.From - a.Range.From })
	for _, edit := range edits {
		text = text[:edit.Range.From] + edit.Text + text[edit.Range.To:]
	}
	return text
}

func TestEachFixOfAnUpdateClearsItsFinding(t *testing.T) {
	engine, tried := enginetest.New(), map[string]int{}
	for _, c := range ownUpdateCases(t) {
		options := c.options()
		options.ForEditor = true
		for _, d := range diff(engine, c.Before, c.newText(), options).Diagnostics {
			if d.Fix == nil || d.StackPath != nil || !strings.HasPrefix(d.Rule, "P90") {
				continue
			}
			tried[d.Rule]++
			fixed := applied(c.newText(), d.Fix)
			for _, left := range diff(engine, c.Before, fixed, options).Diagnostics {
				if left.Message == d.Message || left.Severity == core.Error && !strings.HasPrefix(left.Rule, "P90") {
					t.Errorf("%s: after %q there is %s\n%s", c.Name, d.Fix.Label, left.Message, fixed)
				}
			}
		}
	}
	if tried["P9010"] < 5 || tried["P9011"] < 5 {
		t.Errorf("too few fixes were tried: %v", tried)
	}
}

// checkPermissions compares the permissions that an update changes with some JSON, and the lines that they lead to.
func checkPermissions(t *testing.T, before, after, want string, wantLines []int) {
	t.Helper()
	permissions := diff(enginetest.New(), before, after, core.DiffOptions{}).Permissions
	var lines []int
	for i := range permissions {
		lines = append(lines, permissions[i].Location.Start.Line)
		permissions[i].Location = core.Location{}
	}
	if got := asJSON(permissions); got != want || !slices.Equal(lines, wantLines) {
		t.Errorf("got %s, on the lines %v", got, lines)
	}
}

func TestPermissionsGainedAndLost(t *testing.T) {
	const before = `
Resources:
  Scans: {Type: AWS::S3::Bucket}
  Clerk:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument: {Statement: [{Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: lambda.amazonaws.com}}]}
  Reading:
    Type: AWS::IAM::Policy
    Properties:
      PolicyName: reading
      Roles: [!Ref Clerk]
      PolicyDocument:
        Statement:
          - {Effect: Allow, Action: ["s3:GetObject", "s3:GetObjectAcl"], Resource: !Sub "${Scans.Arn}/*"}
          - {Effect: Deny, Action: "s3:DeleteBucket", Resource: !GetAtt Scans.Arn}
`
	after := strings.NewReplacer(`"s3:GetObjectAcl"`, `"s3:PutObject", "s3:DeleteObject"`, "DeleteBucket", "PutBucketAcl").Replace(before)
	const want = `[{"gained":true,"principal":"Clerk","actions":["s3:PutObject","s3:DeleteObject"],"resource":"Scans/*"},` +
		`{"gained":false,"denies":true,"principal":"Clerk","actions":["s3:PutBucketAcl"],"resource":"Scans"},` +
		`{"gained":false,"principal":"Clerk","actions":["s3:GetObjectAcl"],"resource":"Scans/*"},` +
		`{"gained":true,"denies":true,"principal":"Clerk","actions":["s3:DeleteBucket"],"resource":"Scans"}]`
	checkPermissions(t, before, after, want, []int{15, 16, 4, 4})
}

func TestALongChainOfCausesIsCutButEndsAtTheEdit(t *testing.T) {
	const length = 400
	resources := map[string]any{}
	var name any = "first"
	for i := range length {
		id := "Topic" + strconv.Itoa(i)
		resources[id] = map[string]any{"Type": "AWS::SNS::Topic", "Properties": map[string]any{"TopicName": name}}
		name = map[string]any{"Fn::GetAtt": []string{id, "TopicName"}}
	}
	before := asJSON(map[string]any{"Resources": resources})
	result := diff(enginetest.New(), before, strings.Replace(before, "first", "second", 1), core.DiffOptions{})
	for _, entry := range result.Changes {
		causes := causesOf(entry.Body)
		if entry.Name != "Topic0" && (len(causes) > 14 || causes[len(causes)-1] != "TopicName of Topic0 changes") || entry.Body.Action != core.Replace {
			t.Fatalf("%s: %s, because %q", entry.Name, entry.Body.Action, causes)
		}
	}
	if len(result.Changes) != length {
		t.Errorf("%d resources change", len(result.Changes))
	}
}

// These are held by the rules' claims, so a change to one of those must not let an update pass.
func TestARenamedResourceMeetsWhatTheOldOneHolds(t *testing.T) {
	engine := enginetest.New()
	for typeName, properties := range map[string]string{
		"ApiGatewayV2::Route":                  "ApiId: a1, RouteKey: GET /books",
		"Batch::ComputeEnvironment":            "ComputeEnvironmentName: jobs",
		"CloudFront::Distribution":             "DistributionConfig: {Aliases: [www.example.com]}",
		"EC2::LaunchTemplate":                  "LaunchTemplateName: web",
		"EC2::NatGateway":                      "AllocationId: eipalloc-0123abcd",
		"EC2::NetworkAclEntry":                 "NetworkAclId: acl-0123abcd, RuleNumber: 100",
		"EC2::Route":                           "RouteTableId: rtb-0123abcd, DestinationIpv6CidrBlock: '::/0'",
		"EC2::SecurityGroup":                   "GroupName: !Ref AWS::StackName, VpcId: vpc-0123abcd",
		"EC2::SubnetRouteTableAssociation":     "SubnetId: subnet-0123abcd",
		"EC2::VPCEndpoint":                     "VpcEndpointType: Interface, ServiceName: com.amazonaws.us-east-1.ssm, VpcId: vpc-0123abcd, PrivateDnsEnabled: true",
		"ECS::Service":                         "ServiceName: web, Cluster: main",
		"EFS::MountTarget":                     "FileSystemId: fs-0123abcd, SubnetId: subnet-0123abcd",
		"EKS::Nodegroup":                       "NodegroupName: web, ClusterName: main",
		"ElasticLoadBalancing::LoadBalancer":   "LoadBalancerName: front",
		"ElasticLoadBalancingV2::Listener":     "LoadBalancerArn: !ImportValue front, Port: 80, Protocol: HTTP",
		"ElasticLoadBalancingV2::ListenerRule": "ListenerArn: !ImportValue web, Priority: 1",
		"ElasticLoadBalancingV2::LoadBalancer": "Name: front",
		"Glue::Table":                          "CatalogId: !Ref AWS::AccountId, DatabaseName: library, TableInput: {Name: loans}",
		"Lambda::Alias":                        "FunctionName: stamp, Name: live",
		"Lambda::EventSourceMapping":           "FunctionName: stamp, EventSourceArn: 'arn:aws:sqs:us-east-1:123456789012:jobs'",
		"Lambda::Url":                          "TargetFunctionArn: stamp",
		"SecretsManager::Secret":               "Name: !Sub '${AWS::StackName}-key'",
	} {
		body := ": {Type: AWS::" + typeName + ", Properties: {" + properties + "}}\n"
		result := diff(engine, "Resources:\n  Old"+body, "Resources:\n  New"+body, core.DiffOptions{})
		if change, _ := result.Changes.Get("New"); !change.Fails {
			t.Errorf("a second %s may have %s", typeName, properties)
		}
	}
}

func TestResourcePoliciesCountAsPermissions(t *testing.T) {
	const before = `
Resources:
  Scans: {Type: AWS::S3::Bucket}
  Access:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket: !Ref Scans
      PolicyDocument: {Statement: [{Effect: Allow, Principal: {AWS: "111122223333"}, Action: "s3:GetObject", Resource: !Sub "${Scans.Arn}/*"}]}
`
	after := strings.Replace(before, `{AWS: "111122223333"}`, `"*"`, 1) + `
  Calling:
    Type: AWS::Lambda::Permission
    Properties: {Action: "lambda:InvokeFunction", FunctionName: stamp, Principal: s3.amazonaws.com, SourceArn: !GetAtt Scans.Arn}
`
	const want = `[{"gained":true,"principal":"*","actions":["s3:GetObject"],"resource":"Scans/*"},` +
		`{"gained":false,"principal":"111122223333","actions":["s3:GetObject"],"resource":"Scans/*"},` +
		`{"gained":true,"principal":"s3.amazonaws.com","actions":["lambda:InvokeFunction"],"resource":"stamp","condition":"the source is Scans"}]`
	checkPermissions(t, before, after, want, []int{4, 4, 10})
}

func TestAListShowsOnlyTheItemsThatDiffer(t *testing.T) {
	engine := enginetest.New()
	text := func(items string) string {
		return "Resources: {It: {Type: Custom::It, Properties: {List: " + items + "}}}"
	}
	for after, want := range map[string]string{
		"[a, x, b, c, y]": "List[1] List[4]",
		"[a, x, c]":       "List[1]",
		"[b, c]":          "List[0]",
		"[c, b, a]":       "List",
		"[a, b, c, c]":    "List[3]",
	} {
		var paths []string
		for _, property := range diff(engine, text("[a, b, c]"), text(after), core.DiffOptions{}).Changes[0].Body.Properties {
			paths = append(paths, property.Path)
		}
		if got := strings.Join(paths, " "); got != want {
			t.Errorf("%s: got %s, want %s", after, got, want)
		}
	}
}

func TestAnErrorInEveryDeploymentIsOneInAnUpdate(t *testing.T) {
	const right = `Resources:
  Calls:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: worker
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:aws:execute-api:us-east-1:${AWS::AccountId}:*/*
`
	wrong, engine := strings.Replace(right, "us-east-1", "*", 1), enginetest.New()
	for deployed, isBlocked := range map[string]bool{right: true, wrong: false} {
		options := core.DiffOptions{Before: must(engine.Open("old", deployed))}
		result := must(must(engine.Open("new", wrong)).Diff(t.Context(), options))
		if len(ofSeverity(result.Diagnostics, core.Error)) != 1 || result.Blocked != isBlocked {
			t.Errorf("want an error, and blocked to be %t, but got %s", isBlocked, asJSON(result))
		}
	}
}

func TestALimitKeepsTheGravestChangesAndTheirDiagnostics(t *testing.T) {
	template := func(delay, name string) string {
		return "Resources:\n" + repeated(5, func(i int) string {
			return fmt.Sprintf("  Queue%d: {Type: AWS::SQS::Queue, Properties: {DelaySeconds: %s}}\n", i, delay) +
				fmt.Sprintf("  Bucket%d: {Type: AWS::S3::Bucket, Properties: {BucketName: %s-%d}}\n", i, name, i)
		})
	}
	before, after := template("1", "old"), template("2", "new")
	whole, cut := diff(enginetest.New(), before, after, core.DiffOptions{}), diff(enginetest.New(), before, after, core.DiffOptions{Limit: 2})
	if len(whole.Changes) != 10 || asJSON(cut.Changes) != asJSON(whole.Changes[:2]) || asJSON(cut.Diagnostics) != asJSON(whole.Diagnostics[:2]) {
		t.Errorf("got %s, want the first two changes of %s", asJSON(cut), asJSON(whole))
	}
}

func TestOnlyAKindOfErrorThatIsNewBlocksAnUpdate(t *testing.T) {
	const template = "Resources:\n  A: {Type: AWS::SQS::Queue, Properties: {DelaySeconds: %d}}\n  B: {Type: AWS::SQS::Queue, Properties: {DelaySeconds: %d}}\n"
	const tooLong = 9000
	for before, isBlocked := range map[[2]int]bool{{tooLong, 1}: false, {1, tooLong}: false, {1, 1}: true} {
		result := diff(enginetest.New(), fmt.Sprintf(template, before[0], before[1]), fmt.Sprintf(template, tooLong, 2), core.DiffOptions{})
		if result.Blocked != isBlocked {
			t.Errorf("from the delays %v, Blocked is %t", before, result.Blocked)
		}
	}
}

func TestALongListThatManyResourcesReadIsNotRepeatedForEachItem(t *testing.T) {
	const count = 200
	text := func(prefix string) string {
		return "Parameters:\n  Names: {Type: CommaDelimitedList, Default: '" + repeated(count, func(i int) string { return fmt.Sprint(prefix, i, ",") }) + "last'}\n" +
			"Resources:\n" + repeated(count, func(i int) string {
			return fmt.Sprintf("  It%d: {Type: Custom::It, Properties: {List: !Ref Names}}\n", i)
		})
	}
	changes := diff(enginetest.New(), text("old"), text("new"), core.DiffOptions{}).Changes
	for i, change := range changes {
		properties := change.Body.Properties
		if len(properties) != 1 || len(properties[0].After.Items()) != count+1 || properties[0].Causes[0].After.IsZero() != (i > 0) {
			t.Fatalf("%s has %.500s, want the list as one change, and the parameter's values only for the first", change.Name, asJSON(properties))
		}
	}
	if len(changes) != count {
		t.Errorf("got %d changes, want %d", len(changes), count)
	}
}

func TestARefusalThatAnotherErrorExplainsIsNotOneOfTheDeployedVersions(t *testing.T) {
	// By itself SAM's refusal of Broken's event is an error of the same rule as that for a missing Runtime.
	const before = `
Transform: AWS::Serverless-2016-10-31
Resources:
  Broken:
    Type: AWS::Serverless::Function
    Properties: {Handler: a.b, CodeUri: s3://code/a, Runtime: python3.13, Events: {Get: text}}
  Edited:
    Type: AWS::Serverless::Function
    Properties: {Handler: a.b, CodeUri: s3://code/a, Runtime: nodejs22.x}
`
	if result := diff(enginetest.New(), before, strings.Replace(before, ", Runtime: nodejs22.x", "", 1), core.DiffOptions{}); !result.Blocked {
		t.Errorf("nothing blocks %s", asJSON(result))
	}
}

func TestPermissionsFollowAnEditToAnARNThatTheySpellOut(t *testing.T) {
	const before = `
Resources:
  Scans: {Type: AWS::S3::Bucket, Properties: {BucketName: scans}}
  Clerk:
    Type: AWS::IAM::Role
    Properties:
      Policies: [{PolicyName: read, PolicyDocument: {Statement: [{Effect: Allow, Action: "s3:GetObject", Resource: "arn:aws:s3:::scans/*"}]}}]
`
	warm, after := enginetest.New(), strings.Replace(before, "GetObject", "PutObject", 1)
	deployed := must(warm.Open("old", before))
	for _, text := range []string{after, strings.Replace(after, "{BucketName: scans}}", "{BucketName: scans}, Fn::Transform: {Name: Tag}}", 1), after} {
		got := must(must(warm.Open("new", text)).Diff(t.Context(), core.DiffOptions{Before: deployed})).Permissions
		if want := diff(enginetest.New(), before, text, core.DiffOptions{}).Permissions; asJSON(got) != asJSON(want) {
			t.Errorf("got %s\nwant %s", asJSON(got), asJSON(want))
		}
	}
}
