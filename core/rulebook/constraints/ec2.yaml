- type: AWS::EC2::SecurityGroupIngress
  link: https://docs.aws.amazon.com/AWSEC2/latest/APIReference/API_IpPermission.html
  alsoAt:
    - {type: AWS::EC2::SecurityGroupEgress}
    - {type: AWS::EC2::SecurityGroup, each: SecurityGroupIngress.*}
    - {type: AWS::EC2::SecurityGroup, each: SecurityGroupEgress.*}
  valid: {GroupId: sg-0a1b2c3d, CidrIp: 10.0.0.0/8, IpProtocol: tcp, FromPort: 443, ToPort: 443}
  facts:
    - id: E3687
      title: A security group's rule lacks its ports
      when: {IpProtocol: {is: [tcp, udp, icmp, "6", "17", "1"], anyCase: true}}
      requires: [FromPort, ToPort]
      message: EC2 refuses a rule for TCP, UDP or ICMP without {property}. Give both FromPort and ToPort.
      refused: {FromPort: null, ToPort: null}
      accepted: {FromPort: null, ToPort: null, IpProtocol: "-1"}

    - id: E3688
      title: A rule is for every ICMP type, but only one code
      when: {IpProtocol: {is: [icmp, icmpv6, "1", "58"], anyCase: true}, FromPort: "-1"}
      then: {ToPort: "-1"}
      message: A FromPort of -1 stands for every ICMP type, and EC2 then wants a ToPort of -1 too.
      fix: {set: -1}
      refused: {IpProtocol: icmp, FromPort: -1, ToPort: 0}
      accepted: {IpProtocol: icmp, FromPort: 8, ToPort: -1}

    - id: P5101
      title: A security group's rule has ports that cannot be
      when: &ported {IpProtocol: {is: [tcp, udp, "6", "17"], anyCase: true}}
      then: {FromPort: {min: 0, max: 65535}, ToPort: {min: 0, max: 65535}}
      message: EC2 refuses the port {value}. Those of TCP and UDP run from 0 to 65535.
      errors: ["TCP/UDP (from) port (-1) out of range"]
      refused: {FromPort: 0, ToPort: 65536}
      accepted: {FromPort: 0, ToPort: 65535}

    - id: P5101
      when: {<<: *ported, ToPort: {min: 0}}
      then: {FromPort: {atMost: ToPort}}
      message: EC2 refuses a range of ports that starts at {value} and ends at {ToPort}. These are the ends of one range, and do not map one port to another.
      refused: {FromPort: 8080, ToPort: 80}
      accepted: {FromPort: 80, ToPort: 8080}

    - id: P5101
      when: {IpProtocol: {is: [icmp, icmpv6, "1", "58"], anyCase: true}}
      then: {FromPort: {max: 255}, ToPort: {max: 255}}
      message: For ICMP, FromPort is the type and ToPort the code, so EC2 refuses {value}. Use -1 for all.
      refused: {IpProtocol: icmp, FromPort: 0, ToPort: 65535}
      accepted: {IpProtocol: icmp, FromPort: -1, ToPort: -1}

    - id: P5102
      title: A security group's rule names a protocol that EC2 does not know
      warning: true
      then: {IpProtocol: {matches: '(?i)tcp|udp|icmp|icmpv6|all|-1|1?\d?\d|2[0-4]\d|25[0-5]'}}
      message: EC2 knows tcp, udp, icmp and icmpv6 by name, and is likely to refuse {value}. Give any other IP protocol by its number, or -1 for all.
      refused: {IpProtocol: https}
      accepted: {IpProtocol: TCP}

    - id: P5103
      title: EC2 refuses the description of a security group's rule
      then: {Description: {characters: '[a-zA-Z0-9. _:/()#,@\[\]+=&;{}!$*-]', maxLength: 255}}
      message: "EC2 refuses the description {value}. It may have up to 255 ASCII letters, digits, spaces and these signs: ._-:/()#,@[]+=&;{}!$*"
      errors: [Invalid rule description. Valid descriptions are strings less than 256 characters from the following set]
      refused: {Description: balancer -> hosts}
      accepted: {Description: balancer to hosts}

- type: AWS::EC2::SecurityGroupIngress
  link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-securitygroupingress.html
  valid: {GroupId: sg-0a1b2c3d, CidrIp: 10.0.0.0/8, IpProtocol: "-1"}
  facts:
    - id: P5104
      title: A rule belongs to no security group
      atLeastOne: [GroupId, GroupName]
      message: EC2 needs the GroupId of the security group that gets this rule.
      refused: {GroupId: null}
      accepted: {}

- type: AWS::EC2::SecurityGroup
  link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-securitygroup.html
  valid: {GroupDescription: Hosts}
  facts:
    - id: P5105
      title: EC2 refuses a security group's name
      then: {GroupName: {notStartsWith: [sg-], isNot: [default], maxLength: 255, characters: "[ -~]"}}
      message: EC2 refuses the name {value}. A group's name has up to 255 ASCII characters, does not start with sg-, and is not default.
      refused: {GroupName: !Sub "sg-${AWS::StackName}"}
      accepted: {GroupName: !Sub "${AWS::StackName}-sg"}

    - id: P5106
      title: A security group's description is empty
      then: {GroupDescription: {isNot: [""]}}
      message: EC2 refuses a security group with an empty description.
      refused: {GroupDescription: ""}
      accepted: {}

- type: AWS::EC2::Instance
  link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-instance.html
  valid: {ImageId: !Sub "{{resolve:ssm:/images/base}}", InstanceType: t3.micro}
  resources:
    Close: {Type: AWS::EC2::PlacementGroup, Properties: {Strategy: cluster}}
    Launch: {Type: AWS::EC2::LaunchTemplate, Properties: {LaunchTemplateData: {ImageId: "{{resolve:ssm:/images/base}}"}}}
  facts:
    - id: P5209
      title: An instance has AdditionalInfo
      link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-instance.html
      warning: true
      forbids: [AdditionalInfo]
      message: AWS keeps AdditionalInfo for its own use, and says that a stack with it fails. Put notes in Tags or Metadata.
      errors: ["Bad property set:"]
      refused: {AdditionalInfo: the web server}
      accepted: {}

    - id: E3673
      title: An instance has no image
      atLeastOne: [ImageId, LaunchTemplate]
      message: EC2 needs an ImageId, here or in a launch template.
      refused: {ImageId: null}
      accepted: &launched {ImageId: null, LaunchTemplate: {LaunchTemplateId: !Ref Launch, Version: "1"}}

    - id: E3673
      follows: &launch {LaunchTemplate.LaunchTemplateId: AWS::EC2::LaunchTemplate}
      when: {LaunchTemplate.LaunchTemplateId.LaunchTemplateData.ImageId: {set: false}}
      requires: [ImageId]
      message: EC2 needs an ImageId, and neither the instance nor its launch template has one.
      refused: {ImageId: null, LaunchTemplate: {LaunchTemplateId: !Ref Launch, Version: "1"}, Launch: {LaunchTemplateData: {EbsOptimized: true}}}
      accepted: *launched

    - id: E3674
      title: An instance has an address beside its network interfaces
      when: {NetworkInterfaces: {minItems: 1}}
      forbids: [PrivateIpAddress]
      message: EC2 refuses an address on an instance that has NetworkInterfaces. Move it into the interface.
      errors: [Network interfaces and an instance-level private IP address may not be specified on the same request]
      refused: {PrivateIpAddress: 10.0.0.9, NetworkInterfaces: [{DeviceIndex: "0"}]}
      accepted: {NetworkInterfaces: [{DeviceIndex: "0", PrivateIpAddress: 10.0.0.9}]}

    - id: P5201
      title: An instance in a subnet names its security groups
      when: {SubnetId: {set: true}}
      then: {SecurityGroups: {maxItems: 0}}
      message: SecurityGroups holds names, which EC2 refuses for an instance with a SubnetId. Give the groups' ids in SecurityGroupIds.
      errors: [The parameter groupName cannot be used with the parameter subnet]
      refused: {SubnetId: subnet-0a1b2c3d, SecurityGroups: [hosts]}
      accepted: {SubnetId: subnet-0a1b2c3d, SecurityGroupIds: [sg-0a1b2c3d]}

    - id: P5202
      title: An instance has settings that belong to its network interface
      when: {NetworkInterfaces: {minItems: 1}}
      then: {SecurityGroupIds: {maxItems: 0}, SecurityGroups: {maxItems: 0}, Ipv6Addresses: {maxItems: 0}, Ipv6AddressCount: {max: 0}}
      message: EC2 refuses {property} beside NetworkInterfaces. Move it into the interface, where security groups are called GroupSet.
      refused: {SecurityGroupIds: [sg-0a1b2c3d], NetworkInterfaces: [{DeviceIndex: "0"}]}
      accepted: {NetworkInterfaces: [{DeviceIndex: "0", GroupSet: [sg-0a1b2c3d]}]}

    - id: P5203
      title: EC2 refuses an instance's network interfaces
      when: {NetworkInterfaces: {minItems: 2}}
      then: {NetworkInterfaces.*.AssociatePublicIpAddress: {isNot: ["true"]}}
      link: https://docs.aws.amazon.com/AWSEC2/latest/APIReference/API_InstanceNetworkInterfaceSpecification.html
      message: EC2 gives a public address only to an instance with one network interface. Associate an Elastic IP address instead.
      refused: {NetworkInterfaces: [{DeviceIndex: "0", AssociatePublicIpAddress: true}, {DeviceIndex: "1"}]}
      accepted: {NetworkInterfaces: [{DeviceIndex: "0", AssociatePublicIpAddress: true}]}

    - id: P5203
      when: {NetworkInterfaces: {minItems: 1}}
      unless: [{LaunchTemplate: {set: true}}, {NetworkInterfaces.*.DeviceIndex: {max: 0}}]
      forbids: [NetworkInterfaces]
      message: EC2 needs a primary network interface, whose DeviceIndex is 0.
      refused: {NetworkInterfaces: [{DeviceIndex: "1"}]}
      accepted: {NetworkInterfaces: [{DeviceIndex: "0"}, {DeviceIndex: "1"}]}

    - id: P5203
      then: {NetworkInterfaces: {uniqueBy: DeviceIndex}}
      message: EC2 refuses two network interfaces with the DeviceIndex {value}.
      refused: {NetworkInterfaces: [{DeviceIndex: "0"}, {DeviceIndex: "0", Description: Second}]}
      accepted: {NetworkInterfaces: [{DeviceIndex: "0"}, {DeviceIndex: "1"}]}

    - id: P5203
      each: NetworkInterfaces.*
      when: {NetworkInterfaceId: {set: true}}
      forbids: [SubnetId]
      then: {GroupSet: {maxItems: 0}, DeleteOnTermination: {isNot: ["true"]}}
      warning: true
      message: EC2 is likely to refuse {property}, which applies only to an interface that it makes for the instance. This one exists already.
      refused: {NetworkInterfaces: [{DeviceIndex: "0", NetworkInterfaceId: eni-0a1b2c3d, SubnetId: subnet-0a1b2c3d}]}
      accepted: {NetworkInterfaces: [{DeviceIndex: "0", NetworkInterfaceId: eni-0a1b2c3d}]}

    - id: P5204
      title: An instance's type lacks a feature that it asks for
      when: {InstanceType: {notStartsWith: [t]}}
      forbids: [CreditSpecification]
      warning: true
      message: Only the burstable T types have CPU credits, so EC2 is likely to refuse this for {InstanceType}.
      refused: {InstanceType: m5.large, CreditSpecification: {CPUCredits: standard}}
      accepted: {CreditSpecification: {CPUCredits: standard}}

    - id: P5204
      link: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/ebs-optimized.html
      when: {InstanceType: {startsWith: [t1., t2.]}}
      then: {EbsOptimized: {isNot: ["true"]}}
      message: EC2 cannot optimise {InstanceType} for EBS, and refuses to launch it. Remove EbsOptimized, or take a T3 type.
      errors: ["EBS-optimized instances are not supported for your requested configuration."]
      refused: {InstanceType: t2.micro, EbsOptimized: true}
      accepted: {EbsOptimized: true}

    - id: P5204
      link: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/placement-strategies.html
      follows: {PlacementGroupName: AWS::EC2::PlacementGroup}
      when: {PlacementGroupName.Strategy: cluster}
      then: {InstanceType: {notStartsWith: [t2., t3., t3a., t4g.]}}
      message: EC2 refuses the burstable type {value} in a cluster placement group.
      refused: {PlacementGroupName: !Ref Close}
      accepted: {PlacementGroupName: !Ref Close, InstanceType: c5.large}

    - id: P5205
      title: An instance has settings that exclude each other
      when: {HibernationOptions.Configured: true}
      then: {EnclaveOptions.Enabled: {isNot: ["true"]}}
      message: EC2 refuses an instance that both hibernates and has an enclave.
      refused: {HibernationOptions: {Configured: true}, EnclaveOptions: {Enabled: true}}
      accepted: {HibernationOptions: {Configured: false}, EnclaveOptions: {Enabled: true}}

    - id: P5205
      when: {Ipv6Addresses: {minItems: 1}}
      then: {Ipv6AddressCount: {max: 0}}
      message: EC2 takes either a list of IPv6 addresses or their count.
      refused: {Ipv6AddressCount: 1, Ipv6Addresses: [{Ipv6Address: "2001:db8::9"}]}
      accepted: {Ipv6AddressCount: 1}

    - id: P5206
      title: Two disks have one device name
      then: {BlockDeviceMappings: {uniqueBy: DeviceName}, Volumes: {uniqueBy: Device}}
      message: EC2 refuses two disks with the device name {value}.
      refused: {BlockDeviceMappings: [{DeviceName: /dev/sdf, Ebs: {VolumeSize: 8}}, {DeviceName: /dev/sdf, Ebs: {VolumeSize: 9}}]}
      accepted: {BlockDeviceMappings: [{DeviceName: /dev/sdf, Ebs: {VolumeSize: 8}}, {DeviceName: /dev/sdg, Ebs: {VolumeSize: 9}}]}

- type: AWS::EC2::LaunchTemplate
  link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-launchtemplate-launchtemplatedata.html
  each: LaunchTemplateData
  alsoAt: [{type: AWS::EC2::Instance}]
  valid: {LaunchTemplateData: {InstanceType: t3.micro}}
  facts:
    - id: P5207
      title: User data is too long
      link: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/user-data.html
      then: {UserData: {maxLength: 21848}}
      message: EC2 refuses more than 16 KB of user data. Let a short script fetch the rest, or use AWS::CloudFormation::Init.
      refused: {UserData: {Fn::Base64: !Sub ["${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}", {A: !Sub ["${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}", {B: "echo This line stands for fifty bytes of a script;"}]}]}}
      accepted: {UserData: {Fn::Base64: echo ready}}

- type: AWS::EC2::LaunchTemplate
  link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-launchtemplate-launchtemplatedata.html
  valid: {LaunchTemplateData: {InstanceType: t3.micro}}
  facts:
    - id: P5210
      title: A launch template tags the wrong kind of resource
      then: {TagSpecifications.*.ResourceType: launch-template}
      message: These tags are for the launch template itself, so EC2 refuses {value}. Tags for instances and volumes go in LaunchTemplateData.TagSpecifications.
      refused: {TagSpecifications: [{ResourceType: instance, Tags: [{Key: team, Value: web}]}]}
      accepted: {TagSpecifications: [{ResourceType: launch-template, Tags: [{Key: team, Value: web}]}]}

    - id: P5210
      then: {LaunchTemplateData.TagSpecifications.*.ResourceType: {isNot: [launch-template]}}
      message: These tags are for what is launched, so EC2 refuses launch-template. Its own tags go in the TagSpecifications beside LaunchTemplateData.
      refused: {LaunchTemplateData: {TagSpecifications: [{ResourceType: launch-template, Tags: [{Key: team, Value: web}]}]}}
      accepted: {LaunchTemplateData: {TagSpecifications: [{ResourceType: volume, Tags: [{Key: team, Value: web}]}]}}

- type: AWS::EC2::LaunchTemplate
  link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-launchtemplate-launchtemplatedata.html
  each: LaunchTemplateData
  valid: {LaunchTemplateData: {InstanceType: t3.micro}}
  facts:
    - id: P5211
      title: A launch template has security groups beside a network interface
      warning: true
      when: {NetworkInterfaces: {minItems: 1}}
      then: {SecurityGroupIds: {maxItems: 0}, SecurityGroups: {maxItems: 0}}
      message: EC2 stores this template, but refuses to launch from it. With NetworkInterfaces, the security groups go in the interface's Groups.
      errors: ["Invalid launch template: When a network interface is provided, the security groups must be a part of it."]
      refused: {SecurityGroupIds: [sg-0a1b2c3d], NetworkInterfaces: [{DeviceIndex: 0}]}
      accepted: {NetworkInterfaces: [{DeviceIndex: 0, Groups: [sg-0a1b2c3d]}]}

    - id: P5212
      title: A launch template has settings that exclude each other
      atMostOne: [InstanceType, InstanceRequirements]
      message: EC2 takes either InstanceType or InstanceRequirements.
      refused: {InstanceRequirements: {VCpuCount: {Min: 2}, MemoryMiB: {Min: 512}}}
      accepted: {InstanceRequirements: {VCpuCount: {Min: 2}, MemoryMiB: {Min: 512}}, InstanceType: null}

    - id: P5212
      warning: true
      atMostOne: [IamInstanceProfile.Arn, IamInstanceProfile.Name]
      message: EC2 launches with either the ARN or the name of an instance profile, and refuses both.
      refused: {IamInstanceProfile: {Name: hosts, Arn: !Sub "arn:aws:iam::${AWS::AccountId}:instance-profile/hosts"}}
      accepted: {IamInstanceProfile: {Name: hosts}}

    - id: P5213
      title: A launch template's network interface has no index
      warning: true
      link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-launchtemplate-networkinterface.html
      each: NetworkInterfaces.*
      defaults: {InterfaceType: interface}
      when: {InterfaceType: interface}
      requires: [DeviceIndex]
      message: EC2 needs a DeviceIndex to launch with this interface. The primary one has 0.
      refused: {NetworkInterfaces: [{AssociatePublicIpAddress: true}]}
      accepted: {NetworkInterfaces: [{DeviceIndex: 0}, {InterfaceType: efa-only, NetworkCardIndex: 1}]}

- type: AWS::EC2::LaunchTemplate
  link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-launchtemplate-instancerequirements.html
  each: LaunchTemplateData.InstanceRequirements
  alsoAt: [{type: AWS::AutoScaling::AutoScalingGroup, each: MixedInstancesPolicy.LaunchTemplate.Overrides.*.InstanceRequirements}]
  valid: {LaunchTemplateData: {InstanceRequirements: {VCpuCount: {Min: 2}, MemoryMiB: {Min: 512}}}}
  facts:
    - id: P5214
      title: Instance requirements contradict each other
      atMostOne: [AllowedInstanceTypes, ExcludedInstanceTypes]
      message: EC2 takes either the types that are allowed or those that are excluded.
      refused: {AllowedInstanceTypes: [m5.*], ExcludedInstanceTypes: [t2.*]}
      accepted: {AllowedInstanceTypes: [m5.*]}

    - id: P5214
      then: {VCpuCount.Min: {atMost: VCpuCount.Max}, MemoryMiB.Min: {atMost: MemoryMiB.Max}}
      message: EC2 refuses a range whose Min is above its Max.
      refused: {VCpuCount: {Min: 4, Max: 2}}
      accepted: {VCpuCount: {Min: 4, Max: 4}}

- type: AWS::EC2::Volume
  link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-volume.html
  alsoAt:
    - &instance {type: AWS::EC2::Instance, each: BlockDeviceMappings.*.Ebs}
    - &template {type: AWS::EC2::LaunchTemplate, each: LaunchTemplateData.BlockDeviceMappings.*.Ebs}
    - &configuration {type: AWS::AutoScaling::LaunchConfiguration, each: BlockDeviceMappings.*.Ebs}
    - {type: AWS::EC2::SpotFleet, each: SpotFleetRequestConfigData.LaunchSpecifications.*.BlockDeviceMappings.*.Ebs}
    - &task {type: AWS::ECS::Service, each: VolumeConfigurations.*.ManagedEBSVolume}
  valid: &volume {AvailabilityZone: !Select [0, !GetAZs ""], Size: 100}
  facts:
    - id: E3671
      title: A volume's IOPS do not fit its type
      when: {VolumeType: [io1, io2]}
      requires: [Iops]
      message: EBS needs Iops for a volume of the type {VolumeType}.
      refused: {VolumeType: io2}
      accepted: {VolumeType: io2, Iops: 1000}

    - id: E3671
      when: {VolumeType: [gp2, st1, sc1, standard]}
      then: {Iops: {max: 0}}
      message: EBS refuses Iops for a volume of the type {VolumeType}. Remove it, or take gp3.
      refused: {VolumeType: gp2, Iops: 3000}
      accepted: {VolumeType: gp3, Iops: 3000}

    - id: E3671
      when: {VolumeType: io1}
      then: {Iops: {min: 100, max: 64000}}
      message: EBS refuses {value} IOPS. An io1 volume has from 100 to 64,000.
      refused: {VolumeType: io1, Iops: 50}
      accepted: {VolumeType: io1, Iops: 100}

    - id: E3671
      when: {VolumeType: gp3}
      then: {Iops: {max: 80000}}
      message: EBS refuses {value} IOPS. A gp3 volume has up to 80,000.
      refused: {VolumeType: gp3, Size: 1000, Iops: 90000}
      accepted: {VolumeType: gp3, Size: 1000, Iops: 80000}

- type: AWS::EC2::Volume
  link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-volume.html
  alsoAt: [*template, *configuration, *task]
  valid: *volume
  facts:
    - id: P5220
      title: A volume's throughput does not fit its type
      when: {VolumeType: [gp2, io1, io2, st1, sc1, standard]}
      then: {Throughput: {max: 0}}
      message: EBS takes Throughput only for gp3, and this volume is {VolumeType}.
      refused: {VolumeType: gp2, Throughput: 125}
      accepted: {VolumeType: gp3, Throughput: 125}

- type: AWS::EC2::Volume
  link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-volume.html
  alsoAt: [*template, *task]
  valid: *volume
  facts:
    - id: P5220
      when: {VolumeType: gp3}
      then: {Throughput: {min: 125, max: 2000}}
      message: EBS refuses a throughput of {value}. That of gp3 is from 125 to 2,000 MiB/s.
      refused: {VolumeType: gp3, Throughput: 100}
      accepted: {VolumeType: gp3, Throughput: 125}

- type: AWS::EC2::Volume
  link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-volume.html
  alsoAt: [*instance]
  valid: *volume
  facts:
    - id: P5221
      title: A volume has a key, but is not encrypted
      defaults: {Encrypted: "false"}
      when: {KmsKeyId: {isNot: [""]}}
      then: {Encrypted: true}
      message: EBS takes KmsKeyId only if Encrypted is true.
      fix: {set: true}
      refused: {KmsKeyId: alias/disks, Encrypted: false}
      accepted: {KmsKeyId: alias/disks, Encrypted: true}

- type: AWS::EC2::Instance
  link: https://docs.aws.amazon.com/AWSEC2/latest/APIReference/API_EbsBlockDevice.html
  each: BlockDeviceMappings.*.Ebs
  alsoAt: [*template, *configuration]
  valid: {ImageId: "{{resolve:ssm:/images/base}}", BlockDeviceMappings: [{DeviceName: /dev/sdf, Ebs: {VolumeSize: 100}}]}
  facts:
    - id: P5222
      title: A volume's size does not fit its type
      when: {VolumeType: [st1, sc1]}
      then: {VolumeSize: {min: 125}}
      message: EBS refuses a disk of {value} GiB. One of the type {VolumeType} has at least 125.
      refused: {VolumeType: st1}
      accepted: {VolumeType: st1, VolumeSize: 125}

- type: AWS::EC2::Volume
  link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-volume.html
  valid: *volume
  facts:
    - id: P5222
      when: {VolumeType: [st1, sc1]}
      then: {Size: {min: 125, max: 16384}}
      message: EBS refuses a volume of {value} GiB. One of the type {VolumeType} has from 125 to 16,384.
      refused: {VolumeType: sc1}
      accepted: {VolumeType: sc1, Size: 125}

    - id: P5222
      when: {VolumeType: [io1, io2]}
      then: {Size: {min: 4}}
      message: EBS refuses a volume of {value} GiB. One with provisioned IOPS has at least 4.
      refused: {VolumeType: io2, Iops: 100, Size: 2}
      accepted: {VolumeType: io2, Iops: 100, Size: 4}

    - id: P5222
      defaults: &gp2 {VolumeType: gp2}
      when: {VolumeType: [gp2, io1]}
      then: {Size: {min: 1, max: 16384}}
      message: EBS refuses a volume of {value} GiB. One of the type {VolumeType} has up to 16,384, and gp3 or io2 up to 65,536.
      refused: {Size: 20000}
      accepted: {Size: 20000, VolumeType: gp3}

    - id: P5223
      title: A volume lacks a setting, or has one of another type
      atLeastOne: [Size, SnapshotId, SourceVolumeId]
      message: EBS needs a Size, or a snapshot or a volume to copy.
      refused: {Size: null}
      accepted: {Size: null, SnapshotId: snap-0a1b2c3d}

    - id: P5223
      unless: [{SourceVolumeId: {set: true}}]
      atLeastOne: [AvailabilityZone, AvailabilityZoneId]
      atMostOne: [AvailabilityZone, AvailabilityZoneId]
      message: EBS wants the volume's zone in exactly one of AvailabilityZone and AvailabilityZoneId.
      refused: {AvailabilityZone: null}
      accepted: {AvailabilityZone: null, AvailabilityZoneId: use1-az1}

    - id: P5223
      when: {VolumeType: {set: false}, SourceVolumeId: {set: false}}
      then: {Iops: {max: 0}, Throughput: {max: 0}}
      message: With no VolumeType this is a gp2 volume, for which EBS refuses {property}. Set VolumeType to gp3.
      refused: {Iops: 3000}
      accepted: {Iops: 3000, VolumeType: gp3}

    - id: P5223
      defaults: *gp2
      when: {MultiAttachEnabled: true}
      then: {VolumeType: [io1, io2]}
      message: EBS attaches only io1 and io2 volumes to several instances, and this is {value}.
      refused: {MultiAttachEnabled: true, VolumeType: standard}
      accepted: {MultiAttachEnabled: true, VolumeType: io2, Iops: 100}

- type: AWS::EC2::PlacementGroup
  link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-placementgroup.html
  facts:
    - id: P5224
      title: A placement group has a setting of another strategy
      when: {Strategy: [cluster, spread]}
      forbids: [PartitionCount]
      message: EC2 takes PartitionCount only if Strategy is partition.
      refused: {Strategy: spread, PartitionCount: 2}
      accepted: {Strategy: partition, PartitionCount: 2}

- type: AWS::EC2::Instance
  link: &tagsInMetadata https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/Using_Tags.html#tag-restrictions
  valid: {ImageId: "{{resolve:ssm:/images/base}}", MetadataOptions: {InstanceMetadataTags: enabled}}
  facts:
    - id: P5216
      title: A tag's key cannot be shown in the instance's metadata
      when: {MetadataOptions.InstanceMetadataTags: enabled}
      then: {Tags.*.Key: &metadataKey {characters: "[A-Za-z0-9_+=,.@:-]"}}
      message: &noSpaceOrSlash With InstanceMetadataTags enabled, EC2 launches no instance with the tag {value}. A key then has only letters, digits and the signs _ + = , . @ - and the colon.
      errors: [is not a valid tag key. Tag keys must match pattern]
      refused: {Tags: [{Key: Patch Group, Value: web}]}
      accepted: {Tags: [{Key: PatchGroup, Value: web}]}

- type: AWS::EC2::LaunchTemplate
  link: *tagsInMetadata
  valid: {LaunchTemplateData: {MetadataOptions: {InstanceMetadataTags: enabled}, TagSpecifications: [{ResourceType: instance}]}}
  each: LaunchTemplateData.TagSpecifications.*
  facts:
    - id: P5216
      when: {/LaunchTemplateData.MetadataOptions.InstanceMetadataTags: enabled, ResourceType: instance}
      then: {Tags.*.Key: *metadataKey}
      warning: true
      message: *noSpaceOrSlash
      refused: {Tags: [{Key: Patch Group, Value: web}]}
      accepted: {Tags: [{Key: PatchGroup, Value: web}]}

- type: AWS::EC2::SecurityGroupIngress
  link: &groupNames https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-securitygroupingress.html
  valid: {IpProtocol: tcp, FromPort: 443, ToPort: 443, CidrIp: 10.0.0.0/16, GroupId: !Ref Web}
  resources: &ownNetwork
    Network: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
    Web: {Type: AWS::EC2::SecurityGroup, Properties: {GroupDescription: web, VpcId: !Ref Network}}
  facts:
    - id: P5107
      title: A rule gives a security group by name outside the default VPC
      follows: {GroupName: AWS::EC2::SecurityGroup, GroupName.VpcId: AWS::EC2::VPC}
      when: {GroupName.VpcId.CidrBlock: {set: true}}
      forbids: [GroupName]
      warning: true
      message: EC2 finds a group by its name only in the default VPC, and this one is in a VPC of the template. Use GroupId.
      refused: {GroupId: null, GroupName: !Ref Web}
      accepted: {}

- type: AWS::EC2::SecurityGroup
  link: *groupNames
  valid: {GroupDescription: database, VpcId: !Ref Network}
  resources: *ownNetwork
  facts:
    - id: P5107
      follows: {VpcId: AWS::EC2::VPC}
      when: {VpcId.CidrBlock: {set: true}}
      forbids: [SecurityGroupIngress.*.SourceSecurityGroupName]
      warning: true
      message: EC2 finds a group by its name only in the default VPC, and this rule is in a VPC of the template. Use SourceSecurityGroupId.
      refused: {SecurityGroupIngress: [{IpProtocol: tcp, FromPort: 5432, ToPort: 5432, SourceSecurityGroupName: web}]}
      accepted: {SecurityGroupIngress: [{IpProtocol: tcp, FromPort: 5432, ToPort: 5432, SourceSecurityGroupId: !Ref Web}]}
