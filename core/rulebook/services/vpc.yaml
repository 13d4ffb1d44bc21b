- id: P5040
  title: Parts of one resource are in different VPCs
  about: >-
    The subnets, security groups, route tables and target groups that a resource uses belong to one VPC. A security group
    with no `VpcId` is in the default VPC.
  errors:
    - belong to different networks
  example: |
    Resources:
      Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
      Left: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.1.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
      Stray: {Type: AWS::EC2::SecurityGroup, Properties: {GroupDescription: Hosts}}
      Host:
        Type: AWS::EC2::Instance
        Properties:
          ImageId: "{{resolve:ssm:/images/base}}"
          SubnetId: !Ref Left
          SecurityGroupIds: [!GetAtt Stray.GroupId] # want P5040
  cases:
    - name: near misses
      template: |
        Parameters:
          Existing: {Type: "AWS::EC2::VPC::Id"}
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Left: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.1.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
          Guard: {Type: AWS::EC2::SecurityGroup, Properties: {GroupDescription: Hosts, VpcId: !Ref Net}}
          Stray: {Type: AWS::EC2::SecurityGroup, Properties: {GroupDescription: Hosts}}
          Host:
            Type: AWS::EC2::Instance
            Properties:
              ImageId: "{{resolve:ssm:/images/base}}"
              SubnetId: !Ref Left
              SecurityGroupIds: [!Ref Guard, !GetAtt Net.DefaultSecurityGroup]
          Old:
            Type: AWS::EC2::Subnet
            Properties:
              VpcId: !Ref Existing
              CidrBlock: 10.9.0.0/24
          PerhapsDefault:
            Type: AWS::EC2::Instance
            Properties:
              ImageId: "{{resolve:ssm:/images/base}}"
              SubnetId: !Ref Old
              SecurityGroupIds: [!GetAtt Stray.GroupId]
    - name: an association lends the group
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Left: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.1.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
          Other: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.1.0.0/16}}
          Foreign: {Type: AWS::EC2::SecurityGroup, Properties: {GroupDescription: Hosts, VpcId: !Ref Other}}
          Host:
            Type: AWS::EC2::Instance
            Properties:
              ImageId: "{{resolve:ssm:/images/base}}"
              SubnetId: !Ref Left
              SecurityGroupIds: [!Ref Foreign]
          Loan:
            Type: AWS::EC2::SecurityGroupVpcAssociation
            Properties:
              GroupId: !Ref Foreign
              VpcId: !Ref Net
    - name: through a subnet group
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Left: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.1.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
          Other: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.1.0.0/16}}
          Foreign: {Type: AWS::EC2::SecurityGroup, Properties: {GroupDescription: Hosts, VpcId: !Ref Other}}
          Places:
            Type: AWS::ElastiCache::SubnetGroup
            Properties:
              Description: Cache
              SubnetIds: [!Ref Left]
          Cache:
            Type: AWS::ElastiCache::CacheCluster
            Properties:
              Engine: memcached
              CacheNodeType: cache.t4g.micro
              NumCacheNodes: 1
              CacheSubnetGroupName: !Ref Places
              VpcSecurityGroupIds: [!Ref Foreign] # want P5040
    - name: an instance with an interface in each of two VPCs
      source: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/scenarios-enis.html
      template: |
        Resources:
          Front: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Back: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.1.0.0/16}}
          Outer: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Front, CidrBlock: 10.0.0.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
          Inner: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Back, CidrBlock: 10.1.0.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
          Firewall:
            Type: AWS::EC2::Instance
            Properties:
              ImageId: !ImportValue image
              NetworkInterfaces: [{DeviceIndex: "0", SubnetId: !Ref Outer}, {DeviceIndex: "1", SubnetId: !Ref Inner}]

- id: P5041
  title: A resource with no subnet uses a group of a new VPC
  about: >-
    An instance, an Auto Scaling group or a Classic Load Balancer with no subnet goes in the default VPC, where the security
    groups of another VPC cannot be used.
  example: |
    Resources:
      Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
      Guard: {Type: AWS::EC2::SecurityGroup, Properties: {GroupDescription: Hosts, VpcId: !Ref Net}}
      Host:
        Type: AWS::EC2::Instance
        Properties:
          ImageId: "{{resolve:ssm:/images/base}}"
          SecurityGroupIds: [!Ref Guard] # want P5041
  cases:
    - name: near misses
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Left: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.1.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
          Guard: {Type: AWS::EC2::SecurityGroup, Properties: {GroupDescription: Hosts, VpcId: !Ref Net}}
          Stray: {Type: AWS::EC2::SecurityGroup, Properties: {GroupDescription: Hosts}}
          Host:
            Type: AWS::EC2::Instance
            Properties:
              ImageId: "{{resolve:ssm:/images/base}}"
              SecurityGroupIds: [!GetAtt Stray.GroupId]
          Placed:
            Type: AWS::EC2::Instance
            Properties:
              ImageId: "{{resolve:ssm:/images/base}}"
              SubnetId: !Ref Left
              SecurityGroupIds: [!Ref Guard]
    - name: through a launch template
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Guard: {Type: AWS::EC2::SecurityGroup, Properties: {GroupDescription: Hosts, VpcId: !Ref Net}}
          Launch:
            Type: AWS::EC2::LaunchTemplate
            Properties:
              LaunchTemplateData: {ImageId: "{{resolve:ssm:/images/base}}", InstanceType: t3.micro, SecurityGroupIds: [!Ref Guard]}
          Hosts:
            Type: AWS::AutoScaling::AutoScalingGroup
            Properties:
              MinSize: "1"
              MaxSize: "2"
              AvailabilityZones: !GetAZs ""
              LaunchTemplate: {LaunchTemplateId: !Ref Launch, Version: "1"} # want P5041

- id: P5042
  title: A rule names a security group of another VPC
  about: >-
    A rule can name a security group of another VPC only if the two are peered, or share a transit gateway or a Cloud WAN network.
  example: |
    Resources:
      Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
      Guard: {Type: AWS::EC2::SecurityGroup, Properties: {GroupDescription: Hosts, VpcId: !Ref Net}}
      Other: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.1.0.0/16}}
      Foreign: {Type: AWS::EC2::SecurityGroup, Properties: {GroupDescription: Hosts, VpcId: !Ref Other}}
      FromHosts:
        Type: AWS::EC2::SecurityGroupIngress
        Properties:
          GroupId: !Ref Guard
          IpProtocol: "-1"
          SourceSecurityGroupId: !Ref Foreign # want P5042
  cases:
    - name: peered VPCs
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Other: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.1.0.0/16}}
          Guard: {Type: AWS::EC2::SecurityGroup, Properties: {GroupDescription: Hosts, VpcId: !Ref Net}}
          Foreign: {Type: AWS::EC2::SecurityGroup, Properties: {GroupDescription: Hosts, VpcId: !Ref Other}}
          FromHosts:
            Type: AWS::EC2::SecurityGroupIngress
            Properties:
              GroupId: !Ref Guard
              IpProtocol: "-1"
              SourceSecurityGroupId: !Ref Foreign
          Peering:
            Type: AWS::EC2::VPCPeeringConnection
            Properties:
              VpcId: !Ref Net
              PeerVpcId: !Ref Other
    - name: a group that lacks its VpcId
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Guard: {Type: AWS::EC2::SecurityGroup, Properties: {GroupDescription: Hosts, VpcId: !Ref Net}}
          Data:
            Type: AWS::EC2::SecurityGroup
            Properties:
              GroupDescription: Data
              SecurityGroupIngress: [{IpProtocol: "-1", SourceSecurityGroupId: !Ref Guard}] # want P5042
    - name: joined by Cloud WAN
      template: |
        Resources:
          Front: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Back: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.1.0.0/16}}
          Link:
            Type: AWS::NetworkManager::VpcAttachment
            Properties: {CoreNetworkId: !ImportValue core, VpcArn: !ImportValue back, SubnetArns: [!ImportValue subnet]}
          Callers: {Type: AWS::EC2::SecurityGroup, Properties: {GroupDescription: callers, VpcId: !Ref Front}}
          Servers:
            Type: AWS::EC2::SecurityGroup
            DependsOn: Link
            Properties:
              GroupDescription: servers
              VpcId: !Ref Back
              SecurityGroupIngress: [{IpProtocol: tcp, FromPort: 443, ToPort: 443, SourceSecurityGroupId: !Ref Callers}]

- id: P5050
  title: Two subnets share a zone
  about: >-
    An endpoint, a load balancer or a transit gateway's attachment takes one subnet in each zone.
  errors:
    - DuplicateSubnetsInSameZone
  example: |
    Resources:
      Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
      Left: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.1.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
      Right: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.2.0/24, AvailabilityZone: !Select [1, !GetAZs ""]}}
      Spare: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.3.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
      Link:
        Type: AWS::EC2::VPCEndpoint
        Properties:
          VpcId: !Ref Net
          VpcEndpointType: Interface
          ServiceName: !Sub com.amazonaws.${AWS::Region}.ssm
          SubnetIds: [!Ref Left, !Ref Right, !Ref Spare] # want P5050
  cases:
    - name: near misses
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Left: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.1.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
          Right: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.2.0/24, AvailabilityZone: !Select [1, !GetAZs ""]}}
          One:
            Type: AWS::EC2::Subnet
            Properties:
              VpcId: !Ref Net
              CidrBlock: 10.0.8.0/24
          Two:
            Type: AWS::EC2::Subnet
            Properties:
              VpcId: !Ref Net
              CidrBlock: 10.0.9.0/24
          Link:
            Type: AWS::EC2::VPCEndpoint
            Properties:
              VpcId: !Ref Net
              VpcEndpointType: Interface
              ServiceName: !Sub com.amazonaws.${AWS::Region}.ssm
              SubnetIds: [!Ref Left, !Ref Right, !Ref One, !Ref Two]

- id: P5051
  title: Subnets do not span two zones
  about: >-
    A database's subnet group, a proxy and an EKS cluster need subnets in at least two zones. EC2 picks the zone of a subnet
    that names none, and may pick the same one twice.
  errors:
    - The DB subnet group doesn't meet Availability Zone (AZ) coverage requirement.
  example: |
    Resources:
      Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
      Left: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.1.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
      Spare: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.3.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
      Places:
        Type: AWS::RDS::DBSubnetGroup
        Properties:
          DBSubnetGroupDescription: Data
          SubnetIds: [!Ref Left, !Ref Spare] # want P5051
  cases:
    - name: near miss
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Left: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.1.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
          Right: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.2.0/24, AvailabilityZone: !Select [1, !GetAZs ""]}}
          Spare: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.3.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
          Places:
            Type: AWS::RDS::DBSubnetGroup
            Properties:
              DBSubnetGroupDescription: Data
              SubnetIds: [!Ref Left, !Ref Spare, !Ref Right]
    - name: one subnet
      template: |
        Resources:
          Places:
            Type: AWS::RDS::DBSubnetGroup
            Properties:
              DBSubnetGroupDescription: Data
              SubnetIds: [subnet-0a1b2c3d] # want P5051 warning
    - name: zones left to chance
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          One:
            Type: AWS::EC2::Subnet
            Properties:
              VpcId: !Ref Net
              CidrBlock: 10.0.8.0/24
          Two:
            Type: AWS::EC2::Subnet
            Properties:
              VpcId: !Ref Net
              CidrBlock: 10.0.9.0/24
          Places:
            Type: AWS::RDS::DBSubnetGroup
            Properties:
              DBSubnetGroupDescription: Data
              SubnetIds: [!Ref One, !Ref Two] # want P5051 warning
    - name: a cluster on an Outpost
      template: |
        Resources:
          One: {Type: AWS::EC2::Subnet, Properties: {VpcId: vpc-0a1b2c3d, CidrBlock: 10.0.0.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
          Two: {Type: AWS::EC2::Subnet, Properties: {VpcId: vpc-0a1b2c3d, CidrBlock: 10.0.1.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
          Local:
            Type: AWS::EKS::Cluster
            Properties:
              RoleArn: !ImportValue role
              OutpostConfig: {OutpostArns: [!ImportValue outpost], ControlPlaneInstanceType: m5.large}
              ResourcesVpcConfig: {SubnetIds: [!Ref One, !Ref Two]}

- id: P5052
  title: A file system has two mount targets in a zone
  about: >-
    EFS takes one mount target in each zone. It serves every subnet there.
  errors:
    - mount target already exists in this AZ
  example: |
    Resources:
      Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
      Left: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.1.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
      Spare: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.3.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
      Guard: {Type: AWS::EC2::SecurityGroup, Properties: {GroupDescription: Hosts, VpcId: !Ref Net}}
      Files: {Type: AWS::EFS::FileSystem}
      First:
        Type: AWS::EFS::MountTarget
        Properties:
          FileSystemId: !Ref Files
          SubnetId: !Ref Left
          SecurityGroups: [!Ref Guard]
      Second:
        Type: AWS::EFS::MountTarget
        Properties:
          FileSystemId: !Ref Files # want P5052
          SubnetId: !Ref Spare
          SecurityGroups: [!Ref Guard]
  cases:
    - name: near misses
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Left: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.1.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
          Right: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.2.0/24, AvailabilityZone: !Select [1, !GetAZs ""]}}
          Guard: {Type: AWS::EC2::SecurityGroup, Properties: {GroupDescription: Hosts, VpcId: !Ref Net}}
          Files: {Type: AWS::EFS::FileSystem}
          First:
            Type: AWS::EFS::MountTarget
            Properties:
              FileSystemId: !Ref Files
              SubnetId: !Ref Left
              SecurityGroups: [!Ref Guard]
          Second:
            Type: AWS::EFS::MountTarget
            Properties:
              FileSystemId: !Ref Files
              SubnetId: !Ref Right
              SecurityGroups: [!Ref Guard]
          One:
            Type: AWS::EC2::Subnet
            Properties:
              VpcId: !Ref Net
              CidrBlock: 10.0.8.0/24
          Two:
            Type: AWS::EC2::Subnet
            Properties:
              VpcId: !Ref Net
              CidrBlock: 10.0.9.0/24
          Third:
            Type: AWS::EFS::MountTarget
            Properties:
              FileSystemId: !Ref Files
              SubnetId: !Ref One
              SecurityGroups: [!Ref Guard]
          Fourth:
            Type: AWS::EFS::MountTarget
            Properties:
              FileSystemId: !Ref Files
              SubnetId: !Ref Two
              SecurityGroups: [!Ref Guard]
    - name: one subnet of another stack
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Guard: {Type: AWS::EC2::SecurityGroup, Properties: {GroupDescription: Hosts, VpcId: !Ref Net}}
          Files: {Type: AWS::EFS::FileSystem}
          First:
            Type: AWS::EFS::MountTarget
            Properties:
              FileSystemId: !Ref Files
              SubnetId: subnet-0a1b2c3d
              SecurityGroups: [!Ref Guard]
          Second:
            Type: AWS::EFS::MountTarget
            Properties:
              FileSystemId: !Ref Files # want P5052
              SubnetId: subnet-0a1b2c3d
              SecurityGroups: [!Ref Guard]

- id: P5053
  title: Resources that must share a zone do not
  about: >-
    An instance is in the zone of its subnet and its volumes, and a one-zone file system in that of its mount target. The
    `AvailabilityZones` of an Auto Scaling group are those of its subnets, and can be left out.
  errors:
    - The availability zones of the specified subnets and the Auto Scaling group do not match
  example: |
    Resources:
      Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
      ZoneA: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.4.0/24, AvailabilityZone: us-east-1a}}
      Disk:
        Type: AWS::EC2::Volume
        Properties:
          AvailabilityZone: us-east-1b
          Size: 8
      Host:
        Type: AWS::EC2::Instance
        Properties:
          ImageId: "{{resolve:ssm:/images/base}}"
          SubnetId: !Ref ZoneA
          Volumes: [{Device: /dev/sdf, VolumeId: !Ref Disk}] # want P5053
  cases:
    - name: near misses
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          ZoneA: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.4.0/24, AvailabilityZone: us-east-1a}}
          Disk:
            Type: AWS::EC2::Volume
            Properties:
              AvailabilityZone: us-east-1a
              Size: 8
          Host:
            Type: AWS::EC2::Instance
            Properties:
              ImageId: "{{resolve:ssm:/images/base}}"
              SubnetId: !Ref ZoneA
              AvailabilityZone: us-east-1a
              Volumes: [{Device: /dev/sdf, VolumeId: !Ref Disk}]
          Hosts:
            Type: AWS::AutoScaling::AutoScalingGroup
            Properties:
              MinSize: "1"
              MaxSize: "2"
              LaunchTemplate: {LaunchTemplateName: hosts, Version: "1"}
              AvailabilityZones: [us-east-1a]
              VPCZoneIdentifier: [!Ref ZoneA]
    - name: an attachment
      template: |
        Resources:
          Disk:
            Type: AWS::EC2::Volume
            Properties:
              AvailabilityZone: us-east-1b
              Size: 8
          Host:
            Type: AWS::EC2::Instance
            Properties:
              ImageId: "{{resolve:ssm:/images/base}}"
              AvailabilityZone: us-east-1a
          Plug:
            Type: AWS::EC2::VolumeAttachment
            Properties:
              InstanceId: !Ref Host
              VolumeId: !Ref Disk # want P5053
              Device: /dev/sdf
    - name: a group's subnet in another zone
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          ZoneA: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.4.0/24, AvailabilityZone: us-east-1a}}
          Hosts:
            Type: AWS::AutoScaling::AutoScalingGroup
            Properties:
              MinSize: "1"
              MaxSize: "2"
              LaunchTemplate: {LaunchTemplateName: hosts, Version: "1"}
              AvailabilityZones: [us-east-1b]
              VPCZoneIdentifier: [!Ref ZoneA] # want P5053
    - name: more zones than subnets
      template: |
        Resources:
          Hosts:
            Type: AWS::AutoScaling::AutoScalingGroup
            Properties:
              MinSize: "1"
              MaxSize: "2"
              LaunchTemplate: {LaunchTemplateName: hosts, Version: "1"}
              AvailabilityZones: [us-east-1a, us-east-1b] # want P5053 warning
              VPCZoneIdentifier: [subnet-0a1b2c3d]

- id: E3059
  title: A subnet's range is outside its VPC's
  about: >-
    A subnet's range lies inside one of its VPC's. If that is one that a `VPCCidrBlock` adds, the subnet must wait for it.
  errors:
    - InvalidSubnet.Range
  example: |
    Resources:
      Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
      Data:
        Type: AWS::EC2::Subnet
        Properties:
          VpcId: !Ref Net
          CidrBlock: 10.1.0.0/24 # want E3059
  cases:
    - name: near misses
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Extra:
            Type: AWS::EC2::VPCCidrBlock
            Properties:
              VpcId: !Ref Net
              CidrBlock: 100.64.0.0/16
          Whole:
            Type: AWS::EC2::Subnet
            Properties:
              VpcId: !Ref Net
              CidrBlock: 10.0.0.0/16
          Pods:
            Type: AWS::EC2::Subnet
            DependsOn: Extra
            Properties:
              VpcId: !Ref Net
              CidrBlock: 100.64.0.0/18
    - name: wider than the VPC
      template: |
        Resources:
          Small:
            Type: AWS::EC2::VPC
            Properties:
              CidrBlock: 10.0.0.0/24
          Data:
            Type: AWS::EC2::Subnet
            Properties:
              VpcId: !Ref Small
              CidrBlock: 10.0.0.0/20 # want E3059
    - name: an added range is not waited for
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Extra:
            Type: AWS::EC2::VPCCidrBlock
            Properties:
              VpcId: !Ref Net
              CidrBlock: 100.64.0.0/16
          Pods:
            Type: AWS::EC2::Subnet
            Properties:
              VpcId: !Ref Net
              CidrBlock: 100.64.0.0/18 # want E3059 warning
    - name: a custom resource may add the range
      template: |
        Resources:
          Network: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Range: {Type: Custom::Range, Properties: {ServiceToken: !ImportValue provider, Vpc: !Ref Network}}
          Pods: {Type: AWS::EC2::Subnet, DependsOn: Range, Properties: {VpcId: !Ref Network, CidrBlock: 100.64.0.0/20}}

- id: E3060
  title: Two subnets overlap
  about: >-
    No address is in two subnets of one VPC.
  example: |
    Resources:
      Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
      Apps:
        Type: AWS::EC2::Subnet
        Properties:
          VpcId: !Ref Net
          CidrBlock: 10.0.0.0/20
      Data:
        Type: AWS::EC2::Subnet
        Properties:
          VpcId: !Ref Net
          CidrBlock: 10.0.8.0/24 # want E3060
  cases:
    - name: near misses
      template: |
        Parameters:
          Existing: {Type: "AWS::EC2::VPC::Id"}
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Apps:
            Type: AWS::EC2::Subnet
            Properties:
              VpcId: !Ref Net
              CidrBlock: 10.0.0.0/20
          Data:
            Type: AWS::EC2::Subnet
            Properties:
              VpcId: !Ref Net
              CidrBlock: 10.0.16.0/24
          Elsewhere:
            Type: AWS::EC2::Subnet
            Properties:
              VpcId: !Ref Existing
              CidrBlock: 10.0.0.0/20
    - name: a range that is not known, taken twice
      template: |
        Resources:
          Apps:
            Type: AWS::EC2::Subnet
            Properties:
              VpcId: vpc-0a1b2c3d
              CidrBlock: !ImportValue range
          Data:
            Type: AWS::EC2::Subnet
            Properties:
              VpcId: vpc-0a1b2c3d
              CidrBlock: !ImportValue range # want E3060
    - name: one slice of Fn::Cidr taken twice
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Apps:
            Type: AWS::EC2::Subnet
            Properties:
              VpcId: !Ref Net
              CidrBlock: !Select [0, !Cidr [10.0.0.0/16, 4, 8]]
          Data:
            Type: AWS::EC2::Subnet
            Properties:
              VpcId: !Ref Net
              CidrBlock: !Select [0, !Cidr [10.0.0.0/16, 4, 8]] # want E3060

- id: P5060
  title: A fixed address is not free in its subnet
  about: >-
    An address lies in its subnet's range, and is not one of the first four or the last, which AWS keeps.
  example: |
    Resources:
      Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
      Left: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.1.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
      Card:
        Type: AWS::EC2::NetworkInterface
        Properties:
          SubnetId: !Ref Left
          PrivateIpAddress: 10.0.2.10 # want P5060
  cases:
    - name: near misses
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Left: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.1.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
          First:
            Type: AWS::EC2::NetworkInterface
            Properties:
              SubnetId: !Ref Left
              PrivateIpAddress: 10.0.1.4
          Last:
            Type: AWS::EC2::NetworkInterface
            Properties:
              SubnetId: !Ref Left
              PrivateIpAddress: 10.0.1.254
    - name: reserved addresses
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Left: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.1.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
          First:
            Type: AWS::EC2::NetworkInterface
            Properties:
              SubnetId: !Ref Left
              PrivateIpAddress: 10.0.1.3 # want P5060
          Last:
            Type: AWS::EC2::NetworkInterface
            Properties:
              SubnetId: !Ref Left
              PrivateIpAddress: 10.0.1.255 # want P5060

- id: P5061
  title: Ranges that are joined overlap
  about: >-
    A range that is added to a VPC, or that of a VPC that it is peered with, does not overlap its own.
  example: |
    Resources:
      Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
      Twin:
        Type: AWS::EC2::VPC
        Properties:
          CidrBlock: 10.0.0.0/20
      Peering:
        Type: AWS::EC2::VPCPeeringConnection
        Properties:
          VpcId: !Ref Net
          PeerVpcId: !Ref Twin # want P5061
  cases:
    - name: near misses
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Other: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.1.0.0/16}}
          Extra:
            Type: AWS::EC2::VPCCidrBlock
            Properties:
              VpcId: !Ref Net
              CidrBlock: 100.64.0.0/16
          Peering:
            Type: AWS::EC2::VPCPeeringConnection
            Properties:
              VpcId: !Ref Net
              PeerVpcId: !Ref Other
    - name: an added range
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Extra:
            Type: AWS::EC2::VPCCidrBlock
            Properties:
              VpcId: !Ref Net
              CidrBlock: 10.0.128.0/17 # want P5061

- id: P5062
  title: A route sends the VPC's own range out of it
  about: >-
    A route to a gateway or a peer is for addresses outside the VPC. For a peer, give the other VPC's range.
  errors:
    - Route target is not supported. This route only supports interface and instance targets.
  example: |
    Resources:
      Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
      Other: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.1.0.0/16}}
      Table: {Type: AWS::EC2::RouteTable, Properties: {VpcId: !Ref Net}}
      Peering:
        Type: AWS::EC2::VPCPeeringConnection
        Properties:
          VpcId: !Ref Net
          PeerVpcId: !Ref Other
      ToPeer:
        Type: AWS::EC2::Route
        Properties:
          RouteTableId: !Ref Table
          DestinationCidrBlock: 10.0.0.0/16 # want P5062
          VpcPeeringConnectionId: !Ref Peering
  cases:
    - name: a wider range
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Other: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.1.0.0/16}}
          Table: {Type: AWS::EC2::RouteTable, Properties: {VpcId: !Ref Net}}
          Peering:
            Type: AWS::EC2::VPCPeeringConnection
            Properties:
              VpcId: !Ref Net
              PeerVpcId: !Ref Other
          ToPeer:
            Type: AWS::EC2::Route
            Properties:
              RouteTableId: !Ref Table
              DestinationCidrBlock: 10.0.0.0/8
              VpcPeeringConnectionId: !Ref Peering

- id: E3022
  title: A subnet has two route tables
  about: >-
    A subnet is associated with one route table.
  example: |
    Resources:
      Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
      Left: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.1.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
      Table: {Type: AWS::EC2::RouteTable, Properties: {VpcId: !Ref Net}}
      First:
        Type: AWS::EC2::SubnetRouteTableAssociation
        Properties:
          RouteTableId: !Ref Table
          SubnetId: !Ref Left
      Second:
        Type: AWS::EC2::SubnetRouteTableAssociation
        Properties:
          RouteTableId: !Ref Table
          SubnetId: !Ref Left # want E3022
  cases:
    - name: near miss
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Left: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.1.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
          Right: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.2.0/24, AvailabilityZone: !Select [1, !GetAZs ""]}}
          Table: {Type: AWS::EC2::RouteTable, Properties: {VpcId: !Ref Net}}
          First:
            Type: AWS::EC2::SubnetRouteTableAssociation
            Properties:
              RouteTableId: !Ref Table
              SubnetId: !Ref Left
          Second:
            Type: AWS::EC2::SubnetRouteTableAssociation
            Properties:
              RouteTableId: !Ref Table
              SubnetId: !Ref Right
    - name: one branch of an If has the subnet
      template: |
        Parameters:
          Public: {Type: AWS::EC2::Subnet::Id}
          Private: {Type: AWS::EC2::Subnet::Id}
          Reach: {Type: String, AllowedValues: [public, private]}
        Conditions:
          IsPublic: !Equals [!Ref Reach, public]
        Resources:
          First:
            Type: AWS::EC2::SubnetRouteTableAssociation
            Properties: {RouteTableId: rtb-0123456789abcdef0, SubnetId: !Ref Public}
          Second:
            Type: AWS::EC2::SubnetRouteTableAssociation
            Properties: {RouteTableId: rtb-0123456789abcdef1, SubnetId: !If [IsPublic, !Ref Public, !Ref Private]} # want E3022 warning

- id: P5070
  title: Two routes have one destination
  about: >-
    A route table has one route to each destination. To use a NAT gateway in each zone, make a table for each.
  errors:
    - The route identified by 0.0.0.0/0 already exists
  example: |
    Resources:
      Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
      Table: {Type: AWS::EC2::RouteTable, Properties: {VpcId: !Ref Net}}
      First:
        Type: AWS::EC2::Route
        Properties:
          RouteTableId: !Ref Table
          DestinationCidrBlock: 0.0.0.0/0
          NatGatewayId: !ImportValue nat-a
      Second:
        Type: AWS::EC2::Route
        Properties:
          RouteTableId: !Ref Table
          DestinationCidrBlock: 0.0.0.0/0 # want P5070
          NatGatewayId: !ImportValue nat-b
  cases:
    - name: near miss
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Table: {Type: AWS::EC2::RouteTable, Properties: {VpcId: !Ref Net}}
          First:
            Type: AWS::EC2::Route
            Properties:
              RouteTableId: !Ref Table
              DestinationCidrBlock: 0.0.0.0/0
              NatGatewayId: !ImportValue nat
          Second:
            Type: AWS::EC2::Route
            Properties:
              RouteTableId: !Ref Table
              DestinationCidrBlock: 192.168.0.0/16
              NatGatewayId: !ImportValue nat

- id: P5071
  title: A VPC has two gateways of a kind, or a gateway two VPCs
  about: >-
    A VPC has one internet gateway and one VPN gateway, and each of those serves one VPC.
  example: |
    Resources:
      Other: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.1.0.0/16}}
      Gate: {Type: AWS::EC2::InternetGateway}
      Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
      Attached: {Type: AWS::EC2::VPCGatewayAttachment, Properties: {VpcId: !Ref Net, InternetGatewayId: !Ref Gate}}
      Again:
        Type: AWS::EC2::VPCGatewayAttachment
        Properties:
          VpcId: !Ref Other
          InternetGatewayId: !Ref Gate # want P5071
  cases:
    - name: one of each kind
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Gate: {Type: AWS::EC2::InternetGateway}
          Attached: {Type: AWS::EC2::VPCGatewayAttachment, Properties: {VpcId: !Ref Net, InternetGatewayId: !Ref Gate}}
          Private:
            Type: AWS::EC2::VPCGatewayAttachment
            Properties:
              VpcId: !Ref Net
              VpnGatewayId: vgw-0a1b2c3d
    - name: two internet gateways
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Gate: {Type: AWS::EC2::InternetGateway}
          Attached: {Type: AWS::EC2::VPCGatewayAttachment, Properties: {VpcId: !Ref Net, InternetGatewayId: !Ref Gate}}
          Again:
            Type: AWS::EC2::VPCGatewayAttachment
            Properties:
              VpcId: !Ref Net # want P5071
              InternetGatewayId: igw-0a1b2c3d

- id: P5072
  title: A route does not wait for its gateway's attachment
  about: >-
    A route refers to a gateway, but not to the attachment that joins it to the VPC, so CloudFormation may create both at
    once. Add the attachment to `DependsOn`.
  example: |
    Resources:
      Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
      Table: {Type: AWS::EC2::RouteTable, Properties: {VpcId: !Ref Net}}
      Gate: {Type: AWS::EC2::InternetGateway}
      Attached: {Type: AWS::EC2::VPCGatewayAttachment, Properties: {VpcId: !Ref Net, InternetGatewayId: !Ref Gate}}
      Out:
        Type: AWS::EC2::Route
        Properties:
          RouteTableId: !Ref Table
          DestinationCidrBlock: 0.0.0.0/0
          GatewayId: !Ref Gate # want P5072 warning
  cases:
    - name: near misses
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Left: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.1.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
          Table: {Type: AWS::EC2::RouteTable, Properties: {VpcId: !Ref Net}}
          Gate: {Type: AWS::EC2::InternetGateway}
          Attached: {Type: AWS::EC2::VPCGatewayAttachment, Properties: {VpcId: !Ref Net, InternetGatewayId: !Ref Gate}}
          Hub:
            Type: AWS::EC2::TransitGatewayAttachment
            Properties:
              TransitGatewayId: !ImportValue hub
              VpcId: !Ref Net
              SubnetIds: [!Ref Left]
          Out:
            Type: AWS::EC2::Route
            DependsOn: Attached
            Properties:
              RouteTableId: !Ref Table
              DestinationCidrBlock: 0.0.0.0/0
              GatewayId: !Ref Gate
          In:
            Type: AWS::EC2::Route
            DependsOn: Hub
            Properties:
              RouteTableId: !Ref Table
              DestinationCidrBlock: 10.0.0.0/8
              TransitGatewayId: !ImportValue hub
    - name: no attachment
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Table: {Type: AWS::EC2::RouteTable, Properties: {VpcId: !Ref Net}}
          Gate: {Type: AWS::EC2::InternetGateway}
          Out:
            Type: AWS::EC2::Route
            Properties:
              RouteTableId: !Ref Table
              DestinationCidrBlock: 0.0.0.0/0
              GatewayId: !Ref Gate # want P5072 warning
    - name: a transit gateway
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Left: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.1.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
          Table: {Type: AWS::EC2::RouteTable, Properties: {VpcId: !Ref Net}}
          Hub:
            Type: AWS::EC2::TransitGatewayAttachment
            Properties:
              TransitGatewayId: !ImportValue hub
              VpcId: !Ref Net
              SubnetIds: [!Ref Left]
          In:
            Type: AWS::EC2::Route
            Properties:
              RouteTableId: !Ref Table
              DestinationCidrBlock: 0.0.0.0/0
              TransitGatewayId: !ImportValue hub # want P5072 warning

- id: P5073
  title: A public resource does not wait for the internet gateway
  about: >-
    A public load balancer, NAT gateway or Elastic IP address needs its VPC to have an internet gateway already. Add the
    gateway's attachment to `DependsOn`.
  errors:
    - is not attached to any internet gateway
  example: |
    Resources:
      Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
      Left: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.1.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
      Right: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.2.0/24, AvailabilityZone: !Select [1, !GetAZs ""]}}
      Gate: {Type: AWS::EC2::InternetGateway}
      Attached: {Type: AWS::EC2::VPCGatewayAttachment, Properties: {VpcId: !Ref Net, InternetGatewayId: !Ref Gate}}
      Shop:
        Type: AWS::ElasticLoadBalancingV2::LoadBalancer
        Properties:
          Subnets: [!Ref Left, !Ref Right] # want P5073 warning
  cases:
    - name: near misses
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Left: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.1.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
          Right: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.2.0/24, AvailabilityZone: !Select [1, !GetAZs ""]}}
          Table: {Type: AWS::EC2::RouteTable, Properties: {VpcId: !Ref Net}}
          Gate: {Type: AWS::EC2::InternetGateway}
          Attached: {Type: AWS::EC2::VPCGatewayAttachment, Properties: {VpcId: !Ref Net, InternetGatewayId: !Ref Gate}}
          Out:
            Type: AWS::EC2::Route
            DependsOn: Attached
            Properties:
              RouteTableId: !Ref Table
              DestinationCidrBlock: 0.0.0.0/0
              GatewayId: !Ref Gate
          Shop:
            Type: AWS::ElasticLoadBalancingV2::LoadBalancer
            DependsOn: Out
            Properties:
              Subnets: [!Ref Left, !Ref Right]
          Inner:
            Type: AWS::ElasticLoadBalancingV2::LoadBalancer
            Properties:
              Scheme: internal
              Subnets: [!Ref Left, !Ref Right]
    - name: no gateway at all
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Left: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.1.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
          Host:
            Type: AWS::EC2::Instance
            Properties:
              ImageId: "{{resolve:ssm:/images/base}}"
              SubnetId: !Ref Left
          Address:
            Type: AWS::EC2::EIP
            Properties:
              InstanceId: !Ref Host # want P5073 warning

- id: P5074
  title: A subnet does not wait for its VPC's IPv6 range
  about: >-
    A `VPCCidrBlock` gives a VPC its IPv6 range after the VPC is made. Add it to the `DependsOn` of each subnet that takes a
    part.
  example: |
    Resources:
      Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
      Six:
        Type: AWS::EC2::VPCCidrBlock
        Properties:
          VpcId: !Ref Net
          AmazonProvidedIpv6CidrBlock: true
      Data:
        Type: AWS::EC2::Subnet
        Properties:
          VpcId: !Ref Net
          CidrBlock: 10.0.0.0/24
          Ipv6CidrBlock: !Select [0, !Cidr [!Select [0, !GetAtt Net.Ipv6CidrBlocks], 4, 64]] # want P5074 warning
  cases:
    - name: near miss
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Six:
            Type: AWS::EC2::VPCCidrBlock
            Properties:
              VpcId: !Ref Net
              AmazonProvidedIpv6CidrBlock: true
          Data:
            Type: AWS::EC2::Subnet
            DependsOn: Six
            Properties:
              VpcId: !Ref Net
              CidrBlock: 10.0.0.0/24
              Ipv6CidrBlock: !Select [0, !Cidr [!Select [0, !GetAtt Net.Ipv6CidrBlocks], 4, 64]]

- id: P5075
  title: Two endpoints serve one service in one place
  about: >-
    Only one endpoint in a VPC has a service's private DNS name, and a route table has one gateway endpoint for each
    service.
  errors:
    - private-dns-enabled cannot be set because there is already a conflicting DNS domain
  example: |
    Resources:
      First:
        Type: AWS::EC2::VPCEndpoint
        Properties:
          VpcId: vpc-0a1b2c3d
          VpcEndpointType: Interface
          PrivateDnsEnabled: true
          ServiceName: !Sub com.amazonaws.${AWS::Region}.ssm
      Second:
        Type: AWS::EC2::VPCEndpoint
        Properties:
          VpcId: vpc-0a1b2c3d
          VpcEndpointType: Interface
          PrivateDnsEnabled: true
          ServiceName: !Sub com.amazonaws.${AWS::Region}.ssm # want P5075
  cases:
    - name: near misses
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Table: {Type: AWS::EC2::RouteTable, Properties: {VpcId: !Ref Net}}
          First:
            Type: AWS::EC2::VPCEndpoint
            Properties:
              VpcId: vpc-0a1b2c3d
              VpcEndpointType: Interface
              PrivateDnsEnabled: true
              ServiceName: !Sub com.amazonaws.${AWS::Region}.ssm
          Second:
            Type: AWS::EC2::VPCEndpoint
            Properties:
              VpcId: vpc-0a1b2c3d
              VpcEndpointType: Interface
              PrivateDnsEnabled: true
              ServiceName: !Sub com.amazonaws.${AWS::Region}.sqs
          Objects:
            Type: AWS::EC2::VPCEndpoint
            Properties:
              VpcId: !Ref Net
              ServiceName: !Sub com.amazonaws.${AWS::Region}.s3
              RouteTableIds: [!Ref Table]
          Items:
            Type: AWS::EC2::VPCEndpoint
            Properties:
              VpcId: !Ref Net
              ServiceName: !Sub com.amazonaws.${AWS::Region}.dynamodb
              RouteTableIds: [!Ref Table]
    - name: one route table
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Table: {Type: AWS::EC2::RouteTable, Properties: {VpcId: !Ref Net}}
          First:
            Type: AWS::EC2::VPCEndpoint
            Properties:
              VpcId: !Ref Net
              ServiceName: !Sub com.amazonaws.${AWS::Region}.s3
              RouteTableIds: [!Ref Table]
          Second:
            Type: AWS::EC2::VPCEndpoint
            Properties:
              VpcId: !Ref Net
              ServiceName: !Sub com.amazonaws.${AWS::Region}.s3
              RouteTableIds: [!Ref Table] # want P5075
