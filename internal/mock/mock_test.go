package mock

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/schemas"
)

func TestShapes(t *testing.T) {
	// In the wanted text, * is a run of letters and digits.
	for _, c := range []struct{ region, typeName, properties, key, want string }{
		{"eu-west-1", "S3::Bucket", "BucketName=b", "RegionalDomainName", "b.s3.eu-west-1.amazonaws.com"},
		{"cn-north-1", "S3::Bucket", "BucketName=b", "WebsiteURL", "http://b.s3-website.cn-north-1.amazonaws.com.cn"},
		{"us-east-1", "S3::Bucket", "BucketName=", "Ref", "demo-it-*"},
		{"cn-north-1", "SQS::Queue", "FifoQueue=true", "Ref", "https://sqs.cn-north-1.amazonaws.com.cn/123456789012/demo-It-*.fifo"},
		{"us-east-1", "IAM::Role", "RoleName=r Path=/a/b/", "Arn", "arn:aws:iam::123456789012:role/a/b/r"},
		{"us-east-1", "IAM::OIDCProvider", "Url=https://example.com/id", "Ref", "arn:aws:iam::123456789012:oidc-provider/example.com/id"},
		{"us-east-1", "Events::Rule", "Name=r EventBusName=bus", "Ref", "bus|r"},
		{"us-east-1", "Events::Rule", "Name=r EventBusName=arn:aws:events:us-east-1:123456789012:event-bus/bus", "Arn", "arn:aws:events:us-east-1:123456789012:rule/bus/r"},
		{"us-east-1", "Lambda::Alias", "Name=live FunctionName=arn:aws:lambda:us-east-1:123456789012:function:my-function:3", "Ref", "arn:aws:lambda:us-east-1:123456789012:function:my-function:live"},
		{"eu-west-1", "EC2::Instance", "PrivateIpAddress=10.1.2.3", "PrivateDnsName", "ip-10-1-2-3.eu-west-1.compute.internal"},
		{"us-east-1", "ECS::Service", "ServiceName=web", "Ref", "arn:aws:ecs:us-east-1:123456789012:service/default/web"},
		{"us-east-1", "RDS::DBInstance", "DBInstanceIdentifier=Orders Engine=sqlserver-ex", "Endpoint", "{Address: orders.*.us-east-1.rds.amazonaws.com, HostedZoneId: *, Port: 1433}"},
		{"ap-southeast-2", "ElastiCache::CacheCluster", "ClusterName=c", "RedisEndpoint.Address", "c.*.0001.apse2.cache.amazonaws.com"},
		{"us-east-1", "ElasticLoadBalancingV2::LoadBalancer", "Name=web Scheme=internal", "DNSName", "internal-web-*.us-east-1.elb.amazonaws.com"},
		{"us-west-2", "ElasticLoadBalancingV2::LoadBalancer", "Type=network", "CanonicalHostedZoneID", "Z18D5FSROUN65G"},
		{"us-east-1", "SSM::Parameter", "Name=/app/port", "Arn", "arn:aws:ssm:us-east-1:123456789012:parameter/app/port"},
		{"us-east-1", "Serverless::Function", "FunctionName=f", "Arn", "arn:aws:lambda:us-east-1:123456789012:function:f"},
		{"us-east-1", "MemoryDB::Cluster", "ClusterName=c", "ARN", "arn:aws:memorydb:us-east-1:123456789012:cluster/c"},
		{"us-east-1", "MemoryDB::Cluster", "ClusterName=c", "Ref", "c"},
		{"us-east-1", "Custom::Lookup", "", "Ref", "demo-It-*"},
		{"us-east-1", "Custom::Lookup", "Name=n", "Name", "⟨It.Name⟩"},
	} {
		got := read(resourceOf(stackIn(c.region, true), c.typeName, propertiesOf(c.properties), stack.Resource{}), c.key).Show(false)
		if !regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(c.want), `\*`, "[A-Za-z0-9]+") + "$").MatchString(got) {
			t.Errorf("%s %s with %s: got %s, want %s", c.typeName, c.key, c.properties, got, c.want)
		}
	}
}

func TestGivenValuesFlow(t *testing.T) {
	ref := func(text string) stack.Resource { return stack.Resource{Ref: text} }
	attribute := func(name string, data any) stack.Resource {
		return stack.Resource{Attributes: map[string]any{name: data}}
	}
	for _, c := range []struct {
		typeName, properties string
		given                stack.Resource
		key, want            string
	}{
		{"SQS::Queue", "", ref("https://sqs.eu-west-1.amazonaws.com/210987654321/jobs"), "Arn", "arn:aws:sqs:eu-west-1:210987654321:jobs"},
		{"SQS::Queue", "", ref("jobs"), "Arn", "arn:aws:sqs:us-east-1:123456789012:jobs"},
		{"SQS::Queue", "", attribute("QueueName", "jobs"), "Ref", "https://sqs.us-east-1.amazonaws.com/123456789012/jobs"},
		{"IAM::Role", "", attribute("Arn", "arn:aws:iam::123456789012:role/a/b/r"), "Ref", "r"},
		{"KMS::Key", "", ref("arn:aws:kms:us-east-1:123456789012:key/abc"), "KeyId", "abc"},
		{"EC2::SecurityGroup", "VpcId=vpc-1", ref("sg-1"), "GroupId", "sg-1"},
		{"EC2::SecurityGroup", "", ref("sg-1"), "GroupId", "sg-1"},
		{"Events::Rule", "EventBusName=bus", ref("bus|r"), "Arn", "arn:aws:events:us-east-1:123456789012:rule/bus/r"},
		{"Events::Rule", "", ref("r"), "Arn", "arn:aws:events:us-east-1:123456789012:rule/r"},
		{"Events::Rule", "", ref("arn:aws:events:us-east-1:123456789012:rule/bus/r"), "RuleName", "r"},
		{"ElasticLoadBalancingV2::LoadBalancer", "", ref("arn:aws:elasticloadbalancing:us-east-1:123456789012:loadbalancer/net/web/0a"), "DNSName", "web-0a.elb.us-east-1.amazonaws.com"},
		{"ECS::Service", "", ref("arn:aws:ecs:us-east-1:123456789012:service/main/web"), "Name", "web"},
		{"ECS::Service", "", ref("arn:aws:ecs:us-east-1:123456789012:service/web"), "Name", "web"},
		{"Lambda::Version", "", ref("arn:aws:lambda:us-east-1:123456789012:function:f:7"), "Version", "7"},
		{"S3::Bucket", "BucketName=a", ref("b"), "Arn", "arn:aws:s3:::b"},
		{"RDS::DBInstance", "DBInstanceIdentifier=orders", attribute("Endpoint.Address", "other.abc.us-east-1.rds.amazonaws.com"), "Ref", "orders"},
		{"RDS::DBInstance", "", attribute("Endpoint", map[string]any{"Port": "1"}), "Endpoint.Port", "1"},
		{"Route53::HostedZone", "", attribute("NameServers", "a, b"), "NameServers", "[a, b]"},
		{"Custom::Lookup", "", attribute("Zones", []any{"a", "b"}), "Zones", "[a, b]"},
		{"CloudFormation::Stack", "", attribute("Outputs", map[string]any{"Url": "u"}), "Outputs.Url", "u"},
		{"IAM::AccessKey", "", attribute("SecretAccessKey", "quince"), "SecretAccessKey", value.Mask},
	} {
		for _, invent := range []bool{true, false} {
			if got := read(resourceOf(stackIn("us-east-1", invent), c.typeName, propertiesOf(c.properties), c.given), c.key); got.Show(false) != c.want {
				t.Errorf("%s %s given %v: got %s, want %s", c.typeName, c.key, c.given, got.Show(false), c.want)
			}
		}
	}
}

func TestUnknownsSayWhereAValueGoes(t *testing.T) {
	s := stackIn("us-east-1", false)
	s.Slot = []string{"resources", "Child"}
	arn := resourceOf(s, "S3::Bucket", nil, stack.Resource{}).Attribute("Arn")
	if got := arn.Show(false) + " " + arn.Unknown.Reason + " " + strings.Join(arn.Unknown.Slot, "/"); got != "arn:aws:s3:::⟨It⟩ AWS generates the name of It resources/Child/resources/It/ref" {
		t.Errorf("got %s", got)
	}
	if subnets := stackIn("us-east-1", false).Parameter("P", "List<AWS::EC2::Subnet::Id>"); subnets.Kind != value.List || !slices.Equal(subnets.Unknown.Slot, []string{"parameters", "P"}) {
		t.Errorf("got %+v", subnets)
	}
}

func TestOrigins(t *testing.T) {
	r := resourceOf(stackIn("us-east-1", true), "RDS::DBInstance", propertiesOf("DBInstanceIdentifier=db Engine=mysql"), stack.Resource{})
	for key, want := range map[string]value.Origin{"Ref": value.Template, "Endpoint.Port": value.Template, "DBInstanceArn": value.Given, "Endpoint.Address": value.Invented} {
		if got := read(r, key).Origin; got != want {
			t.Errorf("%s: got origin %d, want %d", key, got, want)
		}
	}
}

func TestPhysicalIDOfASecretNameIsSecret(t *testing.T) {
	r := resourceOf(stackIn("us-east-1", true), "SQS::Queue", propertiesOf("QueueName=quince").Marked(true), stack.Resource{Ref: "https://sqs.us-east-1.amazonaws.com/123456789012/quince"})
	if !r.Ref().Sensitive || !r.Attribute("Arn").Sensitive || r.NameProperty() != "QueueName" {
		t.Errorf("got %s and %s, named by %q", r.Ref().Show(false), r.Attribute("Arn").Show(false), r.NameProperty())
	}
}

func TestNestedStackNameAgreesWithItsID(t *testing.T) {
	for _, given := range []string{"", "arn:aws:cloudformation:us-east-1:123456789012:stack/real-Child-1/abc"} {
		r := resourceOf(stackIn("us-east-1", true), "CloudFormation::Stack", nil, stack.Resource{Ref: given})
		if name := r.StackName().Text; name == "" || !strings.Contains(r.Ref().Text, ":stack/"+name+"/") {
			t.Errorf("%s is not the name in %s", name, r.Ref().Text)
		}
	}
}

func TestGeneratedNamesKeepToTheirLimit(t *testing.T) {
	s := stackIn("us-east-1", true)
	s.Name = value.Text(strings.Repeat("long-", 25), value.Given)
	if name := s.Resource(strings.Repeat("Id", 100), nil, "AWS::IAM::Role", nil, stack.Resource{}).Ref().Text; len(name) != 64 || strings.Contains(name, "--") {
		t.Errorf("got %s", name)
	}
}

func TestParameters(t *testing.T) {
	s := stackIn("eu-west-1", true)
	if got := s.Parameter("P", "List<AWS::EC2::AvailabilityZone::Name>").Show(false); got != "[eu-west-1a, eu-west-1b, eu-west-1c]" {
		t.Errorf("got %s", got)
	}
	one, other := s.Parameter("P", "AWS::EC2::VPC::Id"), s.Parameter("Q", "AWS::EC2::VPC::Id")
	if !strings.HasPrefix(one.Text, "vpc-") || one.Text == other.Text || one.Origin != value.Invented || one.Meaning.Type != "AWS::EC2::VPC" {
		t.Errorf("got %+v and %+v", one, other)
	}
	for _, plain := range []string{"String", "List<Number>", "AWS::EC2::VPC", "AWS::SSM::Parameter::Value<String>"} {
		if s.Parameter("P", plain) != nil {
			t.Errorf("%s has a mock", plain)
		}
	}
}

func TestGeneratedNamesFitTheirProperty(t *testing.T) {
	for _, c := range []struct {
		accepts schemas.Shape
		want    string
	}{
		{schemas.Shape{}, `my-app-Orders-[A-Za-z0-9]{12}`},
		{schemas.Shape{Pattern: `^[a-z0-9-]+$`}, `my-app-orders-[a-z0-9]{12}`},
		{schemas.Shape{Pattern: `\w+`}, `my_app_Orders_[A-Za-z0-9]{12}`},
		{schemas.Shape{Pattern: `^[A-Za-z0-9]+$`, Max: new(18.0)}, `myaOrd[A-Za-z0-9]{12}`},
	} {
		style := nameStyle{Max: 128, accepts: &c.accepts}
		if got := style.generate(seededRandom{rand.NewPCG(1, 2)}, "my-app", "Orders"); !regexp.MustCompile("^" + c.want + "$").MatchString(got) {
			t.Errorf("for %q: got %s, want %s", c.accepts.Pattern, got, c.want)
		}
	}
}

func TestWhatIsOnlyLikelyIsMarkedAsInvented(t *testing.T) {
	for _, c := range []struct {
		typeName, properties string
		want                 value.Origin
	}{
		{"Athena::DataCatalog", "Name=sales", value.Template},
		{"GuardDuty::Filter", "DetectorId=d Name=noisy", value.Template},
		{"EC2::VolumeAttachment", "VolumeId=vol-1 InstanceId=i-1", value.Invented},
		{"CodeArtifact::Repository", "DomainName=acme RepositoryName=npm", value.Invented},
	} {
		if ref := resourceOf(stackIn("us-east-1", true), c.typeName, propertiesOf(c.properties), stack.Resource{}).Ref(); ref.Origin != c.want {
			t.Errorf("%s: %s has origin %d, want %d", c.typeName, ref.Text, ref.Origin, c.want)
		}
	}
}
