- type: AWS::EC2::VPC
  cases:
    - paths: [InstanceTenancy]
      default: default
      when: {New.InstanceTenancy: {isNot: [default]}}
      effect: replace
      message: Only a change from dedicated to default is made in place.
      example: [{}, {InstanceTenancy: dedicated}]
    - paths: [InstanceTenancy]
      effect: modify
      example: [{InstanceTenancy: dedicated}, {InstanceTenancy: default}]

- type: AWS::EC2::Subnet
  cases:
    - paths: [Ipv6CidrBlock]
      edits: [added]
      effect: modify
      link: https://docs.aws.amazon.com/AWSEC2/latest/APIReference/API_AssociateSubnetCidrBlock.html
      example: [{}, {Ipv6CidrBlock: "2001:db8::/64"}]
  unique:
    - what: addresses in this range
      path: CidrBlock
      within: [VpcId]
      range: true
      link: https://github.com/aws/aws-cdk/issues/6683
    - {what: addresses in this range, path: Ipv6CidrBlock, within: [VpcId], range: true, link: "https://docs.aws.amazon.com/AWSEC2/latest/APIReference/API_CreateSubnet.html"}

- type: AWS::EC2::VPCCidrBlock
  unique:
    - {what: addresses in this range, path: CidrBlock, within: [VpcId], range: true, link: "https://docs.aws.amazon.com/vpc/latest/userguide/vpc-cidr-blocks.html"}

- type: AWS::EC2::VPCGatewayAttachment
  unique:
    - {what: this internet gateway, path: InternetGatewayId, link: "https://github.com/berlioz-the/berlioz/issues/1"}

- type: AWS::EC2::LaunchTemplate
  cases:
    - paths: [LaunchTemplateData, VersionDescription]
      effect: modify
      message: It gets a new version.
      renews: [LatestVersionNumber]
      example: [{LaunchTemplateData: {ImageId: a}}, {LaunchTemplateData: {ImageId: b}}]

- type: AWS::EC2::Instance
  keys: {BlockDeviceMappings: DeviceName}
  cases:
    - paths: [BlockDeviceMappings.*.Ebs.DeleteOnTermination]
      effect: modify
      example:
        - {BlockDeviceMappings: [{DeviceName: a, Ebs: {DeleteOnTermination: true}}]}
        - {BlockDeviceMappings: [{DeviceName: a, Ebs: {DeleteOnTermination: false}}]}
    - paths: [BlockDeviceMappings.*]
      effect: replace
      message: Of a running instance's devices, only DeleteOnTermination changes in place.
      example:
        - {BlockDeviceMappings: [{DeviceName: a, Ebs: {VolumeSize: 8}}]}
        - {BlockDeviceMappings: [{DeviceName: a, Ebs: {VolumeSize: 16}}]}
    - paths: [SecurityGroupIds]
      # Only an instance outside any VPC was replaced, and there are no more such.
      effect: modify
      example: [{SecurityGroupIds: [a]}, {SecurityGroupIds: [b]}]
    - paths: [AdditionalInfo, EbsOptimized, InstanceType, KernelId, RamdiskId, UserData]
      effect: may-replace
      message: An instance whose root device is on EBS is restarted, and one on instance store is replaced. Only its image tells which.
      example: [{InstanceType: t3.small}, {InstanceType: t3.large}]
  unique:
    - {what: this private address, path: PrivateIpAddress, within: [SubnetId]}
    - what: this network interface
      each: NetworkInterfaces
      path: NetworkInterfaceId
      example: {NetworkInterfaces: [{NetworkInterfaceId: eni-0123abcd}]}

- type: AWS::EC2::NetworkInterface
  unique:
    - {what: this private address, path: PrivateIpAddress, within: [SubnetId], link: "https://github.com/pulumi/pulumi/issues/10923"}

- type: AWS::EC2::Volume
  data: its contents
  cases:
    - paths: [AvailabilityZone, KmsKeyId, SnapshotId]
      effect: fail
      message: It is fixed when the volume is made, and CloudFormation does not replace a volume. Restore a snapshot under a new logical id.
      link: https://github.com/awsdocs/aws-cloudformation-user-guide/pull/556
      example: [{AvailabilityZone: a}, {AvailabilityZone: b}]
    - paths: [Encrypted]
      default: "false"
      effect: fail
      message: A volume's encryption is fixed when it is made. Restore a snapshot under a new logical id.
      link: https://github.com/kubernetes-retired/kube-aws/issues/1347
      example: [{}, {Encrypted: true}]
    - paths: [Size]
      version: {falls: true}
      effect: fail
      message: A volume can only grow.
      link: https://docs.aws.amazon.com/AWSEC2/latest/APIReference/API_ModifyVolume.html
      example: [{Size: 20}, {Size: 10}]
    - paths: [MultiAttachEnabled]
      default: "false"
      effect: fail
      message: CloudFormation cannot turn Multi-Attach on or off.
      example: [{}, {MultiAttachEnabled: true}]

- type: AWS::EC2::VolumeAttachment
  unique:
    - {what: this device of its instance, path: Device, within: [InstanceId], link: "https://github.com/Netflix/aminator/issues/238"}

- type: AWS::EC2::PrefixList
  cases:
    - paths: [MaxEntries]
      edits: [changed]
      alongWith: [Entries]
      effect: fail
      message: A list's size and its entries cannot change together. Deploy them one at a time.
      example: [{MaxEntries: 1}, {MaxEntries: 2, Entries: [{Cidr: 10.0.0.0/24}]}]
