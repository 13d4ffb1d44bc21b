package rules

import (
	"maps"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/rule"
)

// namedUse is a property that names another resource. Written as text, the name does not make CloudFormation wait for that.
type namedUse struct {
	// each is the path of the map that has name and parent, if that is not the properties.
	each, name string
	// parent is the API or pool within which the name counts, if any.
	parent string
	target nameHolder
	// part gives the target's name from the value, if that is not all of it.
	part func(rule.Value) rule.Value
}

// nameHolder says where a type has its name and its parent.
type nameHolder struct{ typeName, name, parent string }

var (
	restStage          = nameHolder{"AWS::ApiGateway::Stage", "StageName", "RestApiId"}
	deployedStage      = nameHolder{"AWS::ApiGateway::Deployment", "StageName", "RestApiId"}
	restModel          = nameHolder{"AWS::ApiGateway::Model", "Name", "RestApiId"}
	dataSource         = nameHolder{"AWS::AppSync::DataSource", "Name", "ApiId"}
	userPoolSignIn     = nameHolder{"AWS::Cognito::UserPoolIdentityProvider", "ProviderName", "UserPoolId"}
	launchTemplateName = nameHolder{ec2LaunchTemplate, "LaunchTemplateName", ""}
	resourceServer     = nameHolder{"AWS::Cognito::UserPoolResourceServer", "Identifier", "UserPoolId"}
	functionName       = nameHolder{lambdaFunction, "FunctionName", ""}
	bucketName         = nameHolder{s3Bucket, "BucketName", ""}
	glueJob            = nameHolder{"AWS::Glue::Job", "Name", ""}
	glueCrawler        = nameHolder{"AWS::Glue::Crawler", "Name", ""}

	dataSourceUse = namedUse{name: "DataSourceName", parent: "ApiId", target: dataSource}
	providerUse   = namedUse{name: "SupportedIdentityProviders.*", parent: "UserPoolId", target: userPoolSignIn}
	scopeUse      = namedUse{name: "AllowedOAuthScopes.*", parent: "UserPoolId", target: resourceServer, part: serverOfScope}
	eksClusterUse = namedUse{name: "ClusterName", target: nameHolder{"AWS::EKS::Cluster", "Name", ""}}
	logGroupUse   = namedUse{name: "LogGroupName", target: nameHolder{"AWS::Logs::LogGroup", "LogGroupName", ""}}
	functionUse   = namedUse{name: "FunctionName", target: functionName}

	dbSubnetGroupUse    = namedUse{name: "DBSubnetGroupName", target: nameHolder{"AWS::RDS::DBSubnetGroup", "DBSubnetGroupName", ""}}
	cacheSubnetGroupUse = namedUse{name: "CacheSubnetGroupName", target: nameHolder{"AWS::ElastiCache::SubnetGroup", "CacheSubnetGroupName", ""}}
)

var namedUses = map[string][]namedUse{
	autoScalingGroup: {{name: "LaunchTemplate.LaunchTemplateName", target: launchTemplateName}},
	ec2Instance: {
		{name: "LaunchTemplate.LaunchTemplateName", target: launchTemplateName},
		{name: "KeyName", target: nameHolder{"AWS::EC2::KeyPair", "KeyName", ""}},
	},
	ecsService:              {{name: "Cluster", target: nameHolder{"AWS::ECS::Cluster", "ClusterName", ""}}},
	eksFargateProfile:       {eksClusterUse},
	eksNodegroup:            {eksClusterUse},
	"AWS::EKS::AccessEntry": {eksClusterUse},
	"AWS::EKS::Addon":       {eksClusterUse},

	cacheCluster:     {cacheSubnetGroupUse},
	replicationGroup: {cacheSubnetGroupUse},
	dbCluster: {
		dbSubnetGroupUse,
		{name: "DBClusterParameterGroupName", target: nameHolder{"AWS::RDS::DBClusterParameterGroup", "DBClusterParameterGroupName", ""}},
	},
	dbInstance: {
		dbSubnetGroupUse,
		{name: "DBClusterIdentifier", target: nameHolder{dbCluster, "DBClusterIdentifier", ""}},
		{name: "DBParameterGroupName", target: nameHolder{"AWS::RDS::DBParameterGroup", "DBParameterGroupName", ""}},
		{name: "SourceDBInstanceIdentifier", target: nameHolder{dbInstance, "DBInstanceIdentifier", ""}},
	},
	"AWS::ElastiCache::UserGroup": {{name: "UserIds.*", target: nameHolder{"AWS::ElastiCache::User", "UserId", ""}}},

	"AWS::ApiGateway::ApiKey": {
		{each: "StageKeys.*", name: "StageName", parent: "RestApiId", target: restStage},
		{each: "StageKeys.*", name: "StageName", parent: "RestApiId", target: deployedStage},
	},
	"AWS::ApiGateway::BasePathMapping": {
		{name: "Stage", parent: "RestApiId", target: restStage},
		{name: "Stage", parent: "RestApiId", target: deployedStage},
		{name: "DomainName", target: nameHolder{"AWS::ApiGateway::DomainName", "DomainName", ""}},
	},
	"AWS::ApiGateway::Method": {
		{name: "RequestModels.*", parent: "RestApiId", target: restModel},
		{name: "MethodResponses.*.ResponseModels.*", parent: "RestApiId", target: restModel},
	},
	"AWS::ApiGateway::UsagePlan": {
		{each: "ApiStages.*", name: "Stage", parent: "ApiId", target: restStage},
		{each: "ApiStages.*", name: "Stage", parent: "ApiId", target: deployedStage},
	},
	"AWS::ApiGatewayV2::ApiMapping": {
		{name: "Stage", parent: "ApiId", target: nameHolder{"AWS::ApiGatewayV2::Stage", "StageName", "ApiId"}},
		{name: "DomainName", target: nameHolder{"AWS::ApiGatewayV2::DomainName", "DomainName", ""}},
	},
	"AWS::ApiGatewayV2::Stage": {
		{name: "RouteSettings.*", parent: "ApiId", target: nameHolder{"AWS::ApiGatewayV2::Route", "RouteKey", "ApiId"}, part: rule.Value.Key},
	},
	"AWS::AppSync::FunctionConfiguration": {dataSourceUse},
	"AWS::AppSync::Resolver":              {dataSourceUse},
	"AWS::CloudTrail::Trail":              {{name: "S3BucketName", target: bucketName}},
	"AWS::Cognito::UserPoolClient":        {providerUse, scopeUse},
	"AWS::Cognito::UserPoolUserToGroupAttachment": {
		{name: "GroupName", parent: "UserPoolId", target: nameHolder{"AWS::Cognito::UserPoolGroup", "GroupName", "UserPoolId"}},
		{name: "Username", parent: "UserPoolId", target: nameHolder{"AWS::Cognito::UserPoolUser", "Username", "UserPoolId"}},
	},
	"AWS::Events::Rule": {{name: "EventBusName", target: nameHolder{"AWS::Events::EventBus", "Name", ""}}},
	"AWS::Glue::Table":  {{name: "DatabaseName", target: nameHolder{"AWS::Glue::Database", "DatabaseInput.Name", ""}}},
	"AWS::Glue::Trigger": {
		{name: "Actions.*.JobName", target: glueJob},
		{name: "Actions.*.CrawlerName", target: glueCrawler},
		{name: "WorkflowName", target: nameHolder{"AWS::Glue::Workflow", "Name", ""}},
	},
	"AWS::Lambda::Alias":              {functionUse},
	"AWS::Lambda::EventInvokeConfig":  {functionUse},
	"AWS::Lambda::EventSourceMapping": {functionUse},
	"AWS::Lambda::Permission":         {functionUse},
	"AWS::Lambda::Url":                {{name: "TargetFunctionArn", target: functionName}},
	"AWS::Lambda::Version":            {functionUse},
	"AWS::Logs::LogStream":            {logGroupUse},
	"AWS::Logs::MetricFilter":         {logGroupUse},
	"AWS::Logs::SubscriptionFilter":   {logGroupUse},
	"AWS::S3::Bucket":                 {{name: "LoggingConfiguration.DestinationBucketName", target: bucketName}},
	"AWS::S3::BucketPolicy":           {{name: "Bucket", target: bucketName}},
	"AWS::SSM::Association":           {{name: "Name", target: nameHolder{"AWS::SSM::Document", "Name", ""}}},
	"AWS::Scheduler::Schedule":        {{name: "GroupName", target: nameHolder{"AWS::Scheduler::ScheduleGroup", "Name", ""}}},
}

var namedResources = []rule.Rule{
	{
		ID:       "P6020",
		Severity: rule.Warning,
		Types:    slices.Sorted(maps.Keys(namedUses)),
		Link:     dependsOnGuide,
		Check: func(p *rule.Pass) {
			use := rule.OneOf(p, namedUses[p.Type()]...)
			holder, name := use.read(p)
			// Most names are references, and are not worth comparing with each resource of the type.
			if !name.IsSet() || isReference(p, name) {
				return
			}
			other := p.EachNamedLike(use.target.typeName, use.target.name, name.Evaluated())
			if name.Same(other.Get(use.target.name)) && (use.parent == "" || holder.Get(use.parent).Same(other.Get(use.target.parent))) {
				checkWaitsForNamed(p, name, other)
			}
		},
	},
	{
		ID:       "P6021",
		Severity: rule.Warning,
		Types: []string{
			"AWS::ApiGateway::ApiKey", "AWS::ApiGateway::BasePathMapping", "AWS::ApiGateway::Method", "AWS::ApiGateway::UsagePlan",
			"AWS::ApiGatewayV2::ApiMapping", "AWS::ApiGatewayV2::Stage", "AWS::AppSync::FunctionConfiguration", appSyncResolver, userPoolClient,
		},
		Link:  "https://docs.aws.amazon.com/appsync/latest/APIReference/API_CreateResolver.html",
		Check: checkNameIsDefined,
	},
}

// read gives each name in a run of its own, with the map that has it.
func (u namedUse) read(p *rule.Pass) (holder, name rule.Value) {
	holder = p.Properties()
	if u.each != "" {
		holder = p.Get(u.each)
	}
	name = holder.Get(u.name)
	if u.part != nil {
		name = u.part(name)
	}
	return holder, name
}

// serverOfScope gives what stands before the slash of a custom scope. Any other scope abandons the run.
func serverOfScope(scope rule.Value) rule.Value {
	return scope.Slice(0, strings.LastIndex(scope.Text(), "/"))
}

// checkNameIsDefined is for a parent that this stack creates, which has nothing but what the stack gives it.
func checkNameIsDefined(p *rule.Pass) {
	use := rule.OneOf(p, namedUses[p.Type()]...)
	if use.parent == "" || use.target == deployedStage {
		return
	}
	holder, name := use.read(p)
	parent, makers := holder.Get(use.parent).Target(userPool, "AWS::AppSync::GraphQLApi", restAPI, httpAPI), []nameHolder{use.target}
	switch {
	case name.Text() == "COGNITO" || len(p.Resources("AWS::CloudFormation::Stack")) > 0:
		return
	case use.target == restModel:
		// Every API starts with two models, and an imported one may have more.
		if name.Is("Empty", "Error") || !parent.Properties().Lacks("Body", "BodyS3Location", "CloneFrom") {
			return
		}
	case parent.Type() == restAPI:
		makers = []nameHolder{restStage, deployedStage}
	case parent.Type() == httpAPI && (use.target == restStage || !parent.Properties().Lacks("Body", "BodyS3Location", "Target")):
		// Such an API makes routes, or a stage, by itself.
		return
	}
	var defined []string
	for _, maker := range makers {
		for _, child := range parent.Referrers(maker.typeName, maker.parent) {
			for _, given := range child.All(maker.name) {
				defined = append(defined, given.Text())
			}
		}
	}
	if !slices.Contains(defined, name.Text()) {
		p.Report(name, "AWS refuses %s unless %s has it, and no %s in this template gives it that.", name, parent, makers[0].typeName).Suggest(name, defined)
	}
}
