package rules

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/rule"
)

var rds = []rule.Rule{
	{
		ID:    "P7110",
		Types: []string{dbInstance, dbCluster},
		Link:  "https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/USER_WorkingWithParamGroups.html",
		Check: checkParameterGroupFamily,
	},
	{
		ID:    "P7111",
		Types: []string{dbInstance, dbCluster},
		Link:  "https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_CreateDBInstance.html",
		Check: func(p *rule.Pass) {
			iops, storage := p.Get("Iops"), p.Get("AllocatedStorage")
			if !p.Get("StorageType").Or("io1").Is("io1") || iops.Number() == 0 {
				return
			}
			if iops.Number() < max(1000, storage.Number()/2) || iops.Number() > storage.Number()*50 {
				p.Report(iops, "RDS refuses %s IOPS for %s GiB of io1 storage. It takes at least 1000, and from 0.5 to 50 for each GiB.", iops, storage).
					Also(storage, "The storage")
			}
		},
	},
	{
		ID:    "P7112",
		Types: []string{dbInstance},
		Link:  "https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/USER_VPC.WorkingWithRDSInstanceinaVPC.html",
		Check: checkPublicDatabase,
	},
}

func checkParameterGroupFamily(p *rule.Pass) {
	property, groupType := "DBParameterGroupName", "AWS::RDS::DBParameterGroup"
	database := p.Resource
	if p.Type() == dbCluster {
		property, groupType = "DBClusterParameterGroupName", "AWS::RDS::DBClusterParameterGroup"
	} else if cluster := p.Get("DBClusterIdentifier"); cluster.IsSet() {
		database = cluster.Target(dbCluster)
	}
	group := p.Get(property)
	family := familyOf(p, group, groupType, "Family")
	engine, version := strings.ToLower(database.Get("Engine").Text()), database.Get("EngineVersion")
	if !slices.Contains([]string{"aurora-mysql", "aurora-postgresql", "mariadb", "mysql", "postgres"}, engine) {
		return
	}
	familyEngine, familyVersion := splitFamily(family)
	switch {
	case familyEngine != engine:
		p.Report(group, "RDS refuses a parameter group of the family %s for the engine %s. Use one whose family starts with %s.", family, engine, engine)
	case version.IsSet() && !sharesMajorVersion(version.Text(), familyVersion):
		p.Report(group, "RDS refuses a parameter group of the family %s for version %s. Give both the same major version.", family, version).
			Also(version, "The version")
	case !version.IsSet() && database == p.Resource && database.Get("MasterUsername").IsSet() && engine != "aurora-mysql":
		p.Report(group, "Without an EngineVersion RDS takes its default of the day, and refuses this group unless that is in the family %s. Set EngineVersion.", family).
			As(rule.Warning)
	}
}

// familyOf gives the family of a parameter group that is in the template, or is one of AWS's, such as default.redis7.
func familyOf(p *rule.Pass, group rule.Value, groupType, familyProperty string) string {
	if isOwn := rule.OneOf(p, true, false); isOwn {
		return strings.ToLower(group.Target(groupType).Get(familyProperty).Text())
	}
	if !group.HasPrefix("default.") {
		p.Abandon()
	}
	return strings.TrimSuffix(strings.TrimPrefix(group.Text(), "default."), ".cluster.on")
}

// splitFamily parts a family such as aurora-mysql8.0 or redis6.x into its engine and major version.
func splitFamily(family string) (engine, version string) {
	digit := strings.IndexAny(family, "0123456789")
	if digit < 0 {
		return family, ""
	}
	version, _, _ = strings.Cut(family[digit:], "-")
	return family[:digit], strings.TrimSuffix(version, ".x")
}

// sharesMajorVersion tells whether a version may be in a family's. Either may be the shorter.
func sharesMajorVersion(version, familyVersion string) bool {
	return version == "" || strings.HasPrefix(version+".", familyVersion+".") || strings.HasPrefix(familyVersion, version+".")
}

func checkPublicDatabase(p *rule.Pass) {
	public := p.Get("PubliclyAccessible")
	if !public.IsTrue() {
		return
	}
	database := p.Resource
	if !p.Get("DBSubnetGroupName").IsSet() {
		database = p.Get("DBClusterIdentifier").Target(dbCluster)
	}
	network := networkOf(p, database.Get("DBSubnetGroupName")).Target(ec2VPC)
	p.Separately(
		func() {
			setting := network.Get("EnableDnsHostnames").Or(false)
			if setting.IsTrue() {
				setting = network.Get("EnableDnsSupport")
			}
			if setting.IsFalse() && !p.WaitsForOutsideWork() {
				p.Report(public, "RDS refuses a public instance in %s unless that has %s set to true.", network, setting.Path()).
					Also(setting, "The VPC's setting").Set(setting, true)
			}
		},
		func() {
			attachments := internetAttachments(network)
			if len(attachments) == 0 {
				p.Report(public, "RDS refuses a public instance in %s, to which nothing here attaches an internet gateway. Attach one, or set this to false.", network).
					As(rule.Warning)
			}
			checkWaits(p, public, attachments, "the VPC has an internet gateway")
		},
	)
}
