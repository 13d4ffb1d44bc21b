package rules

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/rule"
)

var elastiCache = []rule.Rule{
	{
		ID:    "P7250",
		Types: []string{cacheCluster, replicationGroup},
		Link:  "https://docs.aws.amazon.com/AmazonElastiCache/latest/dg/ParameterGroups.html",
		Check: func(p *rule.Pass) {
			group, version := p.Get("CacheParameterGroupName"), p.Get("EngineVersion")
			family := familyOf(p, group, "AWS::ElastiCache::ParameterGroup", "CacheParameterGroupFamily")
			familyEngine, familyVersion := splitFamily(family)
			switch engine := p.Get("Engine"); {
			case !strings.EqualFold(engine.Text(), familyEngine):
				p.Report(group, "ElastiCache refuses a parameter group of the family %s for the engine %s.", family, engine)
			case !sharesMajorVersion(version.Text(), familyVersion):
				p.Report(group, "ElastiCache refuses a parameter group of the family %s for version %s. Give both the same major version.", family, version).
					Also(version, "The version")
			}
		},
	},
	{
		ID:    "P7251",
		Types: []string{cacheCluster, replicationGroup},
		Link:  "https://docs.aws.amazon.com/AmazonElastiCache/latest/APIReference/API_CreateReplicationGroup.html",
		Check: func(p *rule.Pass) {
			zonesProperty, countProperty := "PreferredCacheClusterAZs", "NumCacheClusters"
			if p.Type() == cacheCluster {
				zonesProperty, countProperty = "PreferredAvailabilityZones", "NumCacheNodes"
			}
			zones, count := p.Get(zonesProperty), p.Get(countProperty)
			if listed := len(zones.Items()); listed > 0 && float64(listed) != count.Number() {
				p.Report(zones, "ElastiCache needs one zone for each node, but this lists %s and %s is %s.", listed, countProperty, count).
					Also(count, "The number of nodes")
			}
		},
	},
	{
		ID:    "P7252",
		Types: []string{"AWS::ElastiCache::UserGroup"},
		Link:  "https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-usergroup.html",
		Check: func(p *rule.Pass) {
			users := p.Get("UserIds")
			isDefault := func(id rule.Value) bool { return id.Target("AWS::ElastiCache::User").Get("UserName").Is("default") }
			if p.Get("Engine").Is("redis") && users.IsSet() && !slices.ContainsFunc(users.Items(), isDefault) {
				p.Report(users, "ElastiCache refuses a Redis user group that has no user whose UserName is default. Add one.")
			}
		},
	},
}
