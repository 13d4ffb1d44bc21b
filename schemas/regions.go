package schemas

import "strings"

// Region holds what the pseudo parameters and Fn::GetAZs give in one region.
type Region struct {
	Name, Partition, URLSuffix string
	Zones                      []string
	// Known is false for a region that the data does not list. The rest is then a guess.
	Known bool
}

// Regions lists the known regions, sorted.
func Regions() []string {
	var names []string
	for row := range strings.FieldsSeq(regionZones) {
		name, _, _ := strings.Cut(row, ":")
		names = append(names, name)
	}
	return names
}

// RegionInfo describes a region.
func RegionInfo(name string) Region {
	region := Region{Name: name}
	region.Partition, region.URLSuffix = partitionOf(name)
	letters := "abc"
	if _, rest, ok := strings.Cut(regionZones, "\n"+name+":"); ok && !strings.Contains(name, "\n") {
		letters, _, _ = strings.Cut(rest, "\n")
		region.Known = true
	}
	for i := range len(letters) {
		region.Zones = append(region.Zones, name+letters[i:i+1])
	}
	return region
}

func partitionOf(region string) (partition, urlSuffix string) {
	for _, row := range [...][3]string{
		{"cn-", "aws-cn", "amazonaws.com.cn"},
		{"us-gov-", "aws-us-gov", "amazonaws.com"},
		{"us-iso-", "aws-iso", "c2s.ic.gov"},
		{"us-isob-", "aws-iso-b", "sc2s.sgov.gov"},
		{"us-isof-", "aws-iso-f", "csp.hci.ic.gov"},
		{"eu-isoe-", "aws-iso-e", "cloud.adc-e.uk"},
		{"eusc-", "aws-eusc", "amazonaws.eu"},
	} {
		if strings.HasPrefix(region, row[0]) {
			return row[1], row[2]
		}
	}
	return "aws", "amazonaws.com"
}
