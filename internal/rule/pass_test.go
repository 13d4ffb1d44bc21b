package rule_test

import (
	"strings"
	"testing"
	"unicode"

	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/language"
	"github.com/cfnplay/cfnplay/internal/rule"
)

const heading = `
Parameters:
  Env: {Type: String, AllowedValues: [dev, prod]}
  Open: {Type: String}
  Delay: {Type: Number, Default: 90}
  Token: {Type: String, NoEcho: true, Default: hunter2}
Mappings:
  Sizes: {dev: {Delay: 5}, prod: {Delay: 70}}
Conditions:
  Prod: !Equals [!Ref Env, prod]
Resources:
`

// queueWith is a template whose queue Q has some properties, and that has some more resources.
func queueWith(properties string, others ...string) string {
	return heading + "  Q: {Type: AWS::SQS::Queue, Properties: {" + properties + "}}\n  " + strings.Join(others, "\n  ") + "\n"
}

func slow(p *rule.Pass) {
	if delay := p.Get("DelaySeconds"); delay.Number() > 60 {
		p.Report(delay, "%s is slow.", delay)
	}
}

func delayedPastVisibility(p *rule.Pass) {
	if delay := p.Get("DelaySeconds"); delay.Number() > p.Get("VisibilityTimeout").Or(30).Number() {
		p.Report(delay, "Late.")
	}
}

func needsName(p *rule.Pass) {
	if name := p.Get("QueueName"); !name.IsSet() {
		p.Report(name, "Unnamed.")
	}
}

func notJobs(p *rule.Pass) {
	if name := p.Get("QueueName"); name.IsSet() && !name.HasPrefix("jobs") {
		p.Report(name, "Not jobs.")
	}
}

func capitals(p *rule.Pass) {
	tag := p.Get("Tags.*.Value")
	if capital := tag.Find(unicode.IsUpper); capital != "" {
		p.Report(tag, "%s has %s.", tag.Path(), capital)
	}
}

func echo(p *rule.Pass) {
	name := p.Get("QueueName")
	p.Report(name, "%s, %s.", name, name.Text())
}

func repeatedTag(p *rule.Pass) {
	if first, second := p.Get("Tags").EachPair(); first.Get("Value").Same(second.Get("Value")) {
		p.Report(second.Get("Key"), "Repeated.")
	}
}

func needsPolicy(p *rule.Pass) {
	if len(p.Referrers(policy, "Queues.*")) == 0 {
		p.Report(p.Properties(), "%s has no policy.", p.Resource)
	}
}

func policyIsLate(p *rule.Pass) {
	if other := p.EachResource(policy); !p.WaitsFor(other) {
		p.Report(p.Properties(), "%s does not wait for %s.", p.Resource, other).DependOn(other)
	}
}

func slowDeadLetters(p *rule.Pass) {
	arn := p.Get("RedrivePolicy").JSON().Get("deadLetterTargetArn")
	if target := arn.Target(queue); target.Get("DelaySeconds").Or(0).Number() > 0 {
		p.Report(arn, "%s is delayed.", target)
	}
}

func fewReceives(p *rule.Pass) {
	if count := p.Get("RedrivePolicy").JSON().Get("maxReceiveCount"); count.Number() < 2 {
		p.Report(count, "Few.").Set(count, 5)
	}
}

func malformed(p *rule.Pass) {
	if document := p.Get("RedrivePolicy"); document.IsMalformedJSON() {
		p.Report(document, "Malformed.")
	}
}

func doubtfulJSON(p *rule.Pass) {
	if document := p.Get("RedrivePolicy"); !document.IsJSON() {
		p.Report(document.Key(), "Doubtful.")
	}
}

func long(p *rule.Pass) {
	if name := p.Get("QueueName"); name.LongerThan(4) {
		p.Report(name, "Long.")
	}
}

func policyFor(target string) string {
	return "P: {Type: AWS::SQS::QueuePolicy, Properties: {PolicyDocument: {}, Queues: [" + target + "]}}"
}

func TestWhatARuleSees(t *testing.T) {
	const whenProd = ` This happens when Env is "prod".`
	const whenDev = ` This happens when Env is "dev".`
	const delayed = "D: {Type: AWS::SQS::Queue, Properties: {DelaySeconds: 9}}"
	for name, c := range map[string]struct {
		check          func(*rule.Pass)
		template, want string
	}{
		"a literal":              {slow, queueWith("DelaySeconds: 61"), "error [61] 61 is slow."},
		"a value that is absent": {slow, queueWith(""), ""},
		"an unknown":             {slow, queueWith("DelaySeconds: !Ref Open"), ""},
		"a wrong type":           {slow, queueWith("DelaySeconds: [61]"), ""},
		"a branch":               {slow, queueWith("DelaySeconds: !If [Prod, 61, 1]"), "error [61] 61 is slow."},
		"a default":              {slow, queueWith("DelaySeconds: !Ref Delay"), `warning [!Ref Delay] 90 is slow. This happens when Delay is "90".`},
		"a mapping":              {slow, queueWith("DelaySeconds: !FindInMap [Sizes, !Ref Env, Delay]"), "warning [!FindInMap [Sizes, !Ref Env, Delay]] 70 is slow." + whenProd},

		"AWS's default":             {delayedPastVisibility, queueWith("DelaySeconds: 31"), "error [31] Late."},
		"a misspelt property":       {delayedPastVisibility, queueWith("DelaySeconds: 31, VisibilityTimout: 40"), ""},
		"branches that never meet":  {delayedPastVisibility, queueWith("DelaySeconds: !If [Prod, 50, 5], VisibilityTimeout: !If [Prod, 60, 10]"), ""},
		"branches that go together": {delayedPastVisibility, queueWith("DelaySeconds: !If [Prod, 50, 5], VisibilityTimeout: !If [Prod, 40, 10]"), "error [50] Late."},
		"one branch of another":     {delayedPastVisibility, queueWith("DelaySeconds: 50, VisibilityTimeout: !If [Prod, 60, 10]"), "warning [50] Late." + whenDev},
		"every branch of another":   {delayedPastVisibility, queueWith("DelaySeconds: 50, VisibilityTimeout: !If [Prod, 20, 10]"), "error [50] Late."},

		"a missing property":     {needsName, queueWith("DelaySeconds: 1"), "error [Properties] Unnamed."},
		"an unknown is set":      {needsName, queueWith("QueueName: !Ref Open"), ""},
		"sometimes AWS::NoValue": {needsName, queueWith("QueueName: !If [Prod, a, !Ref AWS::NoValue]"), "warning [QueueName] Unnamed." + whenDev},
		"a typo in the rule":     {func(p *rule.Pass) { p.Report(p.Get("QueueNam"), "Typo.") }, queueWith(""), ""},
		"a known start":          {notJobs, queueWith(`QueueName: !Sub "mail-${Open}"`), `error [!Sub "mail-${Open}"] Not jobs.`},
		"a start that may go on": {notJobs, queueWith(`QueueName: !Sub "jo${Open}"`), ""},
		"each item by itself":    {capitals, queueWith(`Tags: [{Key: a, Value: !Ref Open}, {Key: b, Value: !Sub "${Open}X"}]`), `error [!Sub "${Open}X"] Tags[1].Value has X.`},
		"the same expression":    {repeatedTag, queueWith("Tags: [{Key: a, Value: !Ref Open}, {Key: b, Value: x}, {Key: c, Value: !Ref Open}]"), "error [c] Repeated."},
		"a secret":               {echo, queueWith("QueueName: !Ref Token"), "warning [!Ref Token] the secret value, ••••. This happens when Token has a certain value."},

		"a target":               {slowDeadLetters, queueWith("RedrivePolicy: {deadLetterTargetArn: !GetAtt D.Arn}", delayed), "error [!GetAtt D.Arn] D is delayed."},
		"a target in JSON":       {slowDeadLetters, queueWith(`RedrivePolicy: !Sub '{"a": ${Open}, "deadLetterTargetArn": "${D.Arn}"}'`, delayed), `error ["${D.Arn}"] D is delayed.`},
		"text built on a target": {slowDeadLetters, queueWith(`RedrivePolicy: {deadLetterTargetArn: !Sub "${D.Arn}x"}`, delayed), ""},
		"a number in JSON":       {fewReceives, queueWith(`RedrivePolicy: '{"a": [1], "maxReceiveCount": 1}'`), "error [1] Few."},

		"a resource in a longer text": {func(p *rule.Pass) {
			p.Report(p.Properties(), "%s.", p.Get("QueueName").EachMentioned(queue))
		}, queueWith(`QueueName: !Join ["-", [!Ref Open, !Sub "${D.QueueName}x"]]`, delayed), "error [Properties] D."},
		"a stretch of a text": {func(p *rule.Pass) {
			part := p.Get("QueueName").Slice(2, 5)
			p.Report(part, "%s.", part).Suggest(part, []string{"Job"})
		}, queueWith(`QueueName: "a-job-b"`), `error [job] "job". Did you mean Job?`},
		"an outline": {func(p *rule.Pass) {
			p.Report(p.Properties(), "%s", strings.ReplaceAll(p.Get("QueueName").Outline(), language.Unknown, "?"))
		}, queueWith(`QueueName: !Sub "a${Open}b"`), "error [Properties] a?b"},
		"a key": {func(p *rule.Pass) {
			key := p.Get("RedrivePolicy").JSON().Each().Key()
			p.Report(key, "%s.", key)
		}, queueWith(`RedrivePolicy: '{"a": 1}'`), `error ["a"] "a".`},
		"a key of a secret document": {func(p *rule.Pass) {
			key := p.Get("RedrivePolicy").JSON().Each().Key()
			p.Report(p.Properties(), "%s, %s.", key, key.Path())
		}, queueWith(`RedrivePolicy: !Sub '{"a": "${Token}"}'`), "error [Properties] the secret value, ••••."},
		"malformed JSON":                    {malformed, queueWith(`RedrivePolicy: '{"a": }'`), `error ['{"a": }'] Malformed.`},
		"JSON that a variable may complete": {malformed, queueWith(`RedrivePolicy: !Sub '{${Open}}'`), ""},
		"an ARN in a JSON string":           {doubtfulJSON, queueWith(`RedrivePolicy: !Sub '{"a": "${D.Arn}", "b": ${Open}}'`, delayed), ""},
		"an ARN outside quotes":             {doubtfulJSON, queueWith(`RedrivePolicy: !Sub '{"a": ${D.Arn}}'`, delayed), "error [RedrivePolicy] Doubtful."},
		"an ARN for a document":             {doubtfulJSON, queueWith(`RedrivePolicy: !GetAtt D.Arn`, delayed), "error [RedrivePolicy] Doubtful."},
		"a quote in an ARN":                 {doubtfulJSON, queueWith(`RedrivePolicy: !Sub '{"a": "${T}"}'`, `T: {Type: AWS::SNS::Topic, Properties: {TopicName: 'a"b'}}`), "error [RedrivePolicy] Doubtful."},
		"one or many": {func(p *rule.Pass) {
			item := p.Get("RedrivePolicy.*").AsList().Each()
			p.Report(item, "%s.", item)
		}, queueWith("RedrivePolicy: {a: x, b: [z]}"), "error [x] \"x\".\nerror [z] \"z\"."},
		"separate checks":          {func(p *rule.Pass) { p.Separately(func() { slow(p) }, func() { needsName(p) }) }, queueWith("DelaySeconds: !Ref Open"), "error [Properties] Unnamed."},
		"a length":                 {long, queueWith(`QueueName: !Sub "${Open}-long"`), `error [!Sub "${Open}-long"] Long.`},
		"a length in one scenario": {long, queueWith(`QueueName: !Sub "${Env}-"`), `warning [!Sub "${Env}-"] Long.` + whenProd},
		"a claim":                  {claimsDelay, queueWith("DelaySeconds: 9", delayed), "error [9] The resource Q already has this delay, and no two may share one."},

		"no referrer":            {needsPolicy, queueWith(""), "error [Properties] Q has no policy."},
		"a referrer":             {needsPolicy, queueWith("", policyFor("!Ref Q")), ""},
		"a possible referrer":    {needsPolicy, queueWith("", policyFor("!Ref Open")), ""},
		"a broken resource":      {needsPolicy, queueWith("", "P: {Type: [}"), ""},
		"a conditional referrer": {needsPolicy, queueWith("", strings.Replace(policyFor("!Ref Q"), "{", "{Condition: Prod, ", 1)), "warning [Properties] Q has no policy." + whenDev},
		"no dependency":          {policyIsLate, queueWith("", policyFor("x")), "error [Properties] Q does not wait for P."},
		"an indirect dependency": {policyIsLate, queueWith("QueueName: !Ref T", policyFor("x"), "T: {Type: AWS::SNS::Topic, DependsOn: P}"), ""},
	} {
		t.Run(name, func(t *testing.T) {
			if got := newSession(eval.Check, c.check).check(c.template); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}

func TestAnInventedValueCausesNoFinding(t *testing.T) {
	const topic = "T: {Type: AWS::SNS::Topic}"
	if got := newSession(eval.Mocked, notJobs, echo).check(queueWith("QueueName: !GetAtt T.TopicName", topic)); got != "" {
		t.Error(got)
	}
	const chosen = `
Parameters:
  Net: {Type: AWS::EC2::VPC::Id}
Conditions:
  Ours: !Equals [!Ref Net, vpc-1]
Resources:
  A: {Type: AWS::SQS::Queue, Properties: {QueueName: !If [Ours, jobs, !Ref AWS::NoValue], DelaySeconds: !If [Ours, 1, 99]}}
`
	if got := newSession(eval.Mocked, needsName, slow).check(chosen); got != "" {
		t.Error(got)
	}
}

func TestFixes(t *testing.T) {
	const bare = "Resources:\n  Q:\n    Type: AWS::SQS::Queue\n"
	const other = "  P: {Type: AWS::SQS::QueuePolicy}\n  T: {Type: AWS::SNS::Topic}\n"
	name := func(p *rule.Pass) { p.Report(p.Properties(), "Name.").Set(p.Get("QueueName"), "yes") }
	remove := func(p *rule.Pass) { p.Report(p.Properties(), "Remove.").Remove(p.Get("FifoQueue")) }
	for _, c := range []struct {
		check        func(*rule.Pass)
		wrong, right string
	}{
		{name, bare, bare + "    Properties:\n      QueueName: 'yes'\n"},
		{name, bare + "    Properties: {}\n", bare + "    Properties: {QueueName: 'yes'}\n"},
		{name, bare + "    Properties:\n      DelaySeconds: 1 # s\n", bare + "    Properties:\n      QueueName: 'yes'\n      DelaySeconds: 1 # s\n"},
		{name, `{"Resources": {"Q": {"Type": "AWS::SQS::Queue"}}}`, `{"Resources": {"Q": {"Type": "AWS::SQS::Queue", "Properties": {"QueueName": "yes"}}}}`},
		{remove, bare + "    Properties: {FifoQueue: false, DelaySeconds: 1}\n", bare + "    Properties: {DelaySeconds: 1}\n"},
		{fewReceives, bare + `    Properties: {RedrivePolicy: '{"maxReceiveCount": 1}'}`, bare + `    Properties: {RedrivePolicy: '{"maxReceiveCount": 5}'}`},
		{policyIsLate, bare + other, bare + "    DependsOn: P\n" + other},
		{policyIsLate, bare + "    DependsOn: T\n" + other, bare + "    DependsOn: [T, P]\n" + other},
		{policyIsLate, bare + "    DependsOn:\n      - T\n" + other, bare + "    DependsOn:\n      - P\n      - T\n" + other},
	} {
		s := newSession(eval.Check, c.check)
		if found := s.findings(c.wrong); len(found) != 1 || found[0].Fix == nil {
			t.Errorf("no fix for\n%s", c.wrong)
		} else if fixed := s.evaluator.Written.Doc.Apply(found[0].Fix.Edits); fixed != c.right {
			t.Errorf("got\n%s\nwant\n%s", fixed, c.right)
		}
	}
	if found := newSession(eval.Check, policyIsLate).findings(queueWith("", policyFor("!Ref Q"))); found[0].Fix != nil {
		t.Error("the fix would make a cycle")
	}
}
