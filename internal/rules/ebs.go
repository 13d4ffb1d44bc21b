package rules

import (
	"maps"
	"slices"

	"github.com/cfnplay/cfnplay/internal/rule"
)

// blockDevices gives the path of the disks of each type that launches instances.
var blockDevices = map[string]string{
	"AWS::AutoScaling::LaunchConfiguration": "BlockDeviceMappings.*.Ebs",
	"AWS::EC2::LaunchTemplate":              "LaunchTemplateData.BlockDeviceMappings.*.Ebs",
	ec2Instance:                             "BlockDeviceMappings.*.Ebs",
}

// A gp3 volume has this many IOPS whatever its size.
const gp3BaselineIOPS = 3000

var iopsPerGiB = map[string]float64{"gp3": 500, "io1": 50, "io2": 1000}

var ebs = []rule.Rule{
	{
		ID:    "P5225",
		Types: append(slices.Sorted(maps.Keys(blockDevices)), ec2Volume),
		Link:  "https://docs.aws.amazon.com/ebs/latest/userguide/ebs-volume-types.html",
		Check: func(p *rule.Pass) {
			volume, sizeKey := p.Properties(), "Size"
			if path, isDevice := blockDevices[p.Type()]; isDevice {
				volume, sizeKey = p.Get(path), "VolumeSize"
			}
			// A template or a configuration may be stored as it is, and refused only when an instance is launched from it.
			severity := rule.Warning
			if p.Type() == ec2Volume || p.Type() == ec2Instance {
				severity = rule.Error
			}
			kind, iops := volume.Get("VolumeType").Text(), volume.Get("Iops")
			p.Separately(
				func() {
					most := iopsPerGiB[kind] * volume.Get(sizeKey).Number()
					if most > 0 && iops.Number() > most && (kind != "gp3" || iops.Number() > gp3BaselineIOPS) {
						p.Report(iops, "EBS gives %s up to %s IOPS for each GiB, and refuses %s for this size. Ask for fewer, or a larger volume.",
							kind, iopsPerGiB[kind], iops).As(severity)
					}
				},
				func() {
					throughput := volume.Get("Throughput")
					if kind == "gp3" && throughput.Number() > max(iops.Or(0).Number(), gp3BaselineIOPS)/4 {
						p.Report(throughput, "EBS gives gp3 up to 1 MiB/s for every 4 IOPS, so a throughput of %s needs Iops of at least %s.",
							throughput, throughput.Number()*4).As(severity)
					}
				},
			)
		},
	},
}
