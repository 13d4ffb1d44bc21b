- id: P7101
  title: AWS refuses a backup or maintenance window
  about: |
    A backup window is written as `03:00-04:00`, and a maintenance window as `sun:05:00-sun:06:00`, both in UTC. Each lasts at least
    30 minutes, or 60 in ElastiCache, and the two may not overlap. This also holds for DocumentDB and Neptune.
  example: |
    Resources:
      Ledger:
        Type: AWS::RDS::DBCluster
        Properties:
          Engine: aurora-mysql
          SnapshotIdentifier: nightly
          PreferredBackupWindow: 03:00-04:00
          PreferredMaintenanceWindow: sun:03:30-sun:04:30 # want P7101 "overlaps"
  cases:
    - name: windows that only touch
      template: |
        Resources:
          Ledger:
            Type: AWS::RDS::DBCluster
            Properties: {Engine: aurora-mysql, SnapshotIdentifier: nightly, PreferredBackupWindow: "23:30-00:00", PreferredMaintenanceWindow: "Mon:00:00-Mon:00:30"}
    - name: malformed, and too short for a cache
      template: |
        Resources:
          Sessions:
            Type: AWS::ElastiCache::CacheCluster
            Properties:
              Engine: redis
              CacheNodeType: cache.t4g.micro
              NumCacheNodes: 1
              SnapshotWindow: 03:00-03:30 # want P7101 "60 minutes"
              PreferredMaintenanceWindow: 05:00-06:00 # want P7101 "cannot read"

- id: P7102
  title: A database in the stack's VPC names no subnet group
  about: |
    A database or a cache without a subnet group goes into the account's default VPC. A security group of a VPC that the stack creates
    cannot be used there.
  errors: [The DB instance and EC2 security group are in different VPCs.]
  example: |
    Resources:
      Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
      Guard: {Type: AWS::EC2::SecurityGroup, Properties: {GroupDescription: Data, VpcId: !Ref Net}}
      Ledger:
        Type: AWS::RDS::DBCluster
        Properties:
          Engine: aurora-mysql
          SnapshotIdentifier: nightly
          VpcSecurityGroupIds: [!Ref Guard] # want P7102
  cases:
    - name: a subnet group, and a VPC that may be the default one
      template: |
        Parameters:
          Existing: {Type: "AWS::EC2::VPC::Id"}
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Guard: {Type: AWS::EC2::SecurityGroup, Properties: {GroupDescription: Data, VpcId: !Ref Net}}
          Other: {Type: AWS::EC2::SecurityGroup, Properties: {GroupDescription: Data, VpcId: !Ref Existing}}
          Ledger:
            Type: AWS::RDS::DBCluster
            Properties: {Engine: aurora-mysql, SnapshotIdentifier: nightly, VpcSecurityGroupIds: [!Ref Guard], DBSubnetGroupName: data}
          Sessions:
            Type: AWS::ElastiCache::CacheCluster
            Properties: {Engine: redis, CacheNodeType: cache.t4g.micro, NumCacheNodes: 1, VpcSecurityGroupIds: [!Ref Other]}

- id: P7103
  title: A generated password may have characters that the database refuses
  about: |
    RDS, DocumentDB and ElastiCache refuse a password with `/`, `@` or `"`. Secrets Manager uses them unless told not to, so the stack
    fails on some tries and not on others. This is a warning.
  example: |
    Resources:
      Secret:
        Type: AWS::SecretsManager::Secret
        Properties:
          GenerateSecretString:
            ExcludeCharacters: '"' # want P7103 warning
      Ledger:
        Type: AWS::RDS::DBCluster
        Properties:
          Engine: aurora-mysql
          MasterUsername: keeper
          MasterUserPassword: !Sub "{{resolve:secretsmanager:${Secret}}}"
  cases:
    - name: all three are excluded
      template: |
        Resources:
          Secret:
            Type: AWS::SecretsManager::Secret
            Properties:
              GenerateSecretString: {ExcludeCharacters: '"@/\'}
          Ledger:
            Type: AWS::RDS::DBCluster
            Properties: {Engine: aurora-mysql, MasterUsername: keeper, MasterUserPassword: !Sub "{{resolve:secretsmanager:${Secret}}}"}

- id: P7110
  title: A parameter group is of another family than the database
  about: |
    A group's family is an engine and a major version, and RDS takes it only for those. A database without an `EngineVersion` gets RDS's
    default, which moves on, so that is a warning.
  errors: ["with DBParameterGroupFamily postgres15 can't be used for this instance. Use a parameter group with DBParameterGroupFamily postgres17."]
  example: |
    Resources:
      Settings:
        Type: AWS::RDS::DBClusterParameterGroup
        Properties: {Description: Logging, Family: aurora-postgresql16, Parameters: {log_connections: "1"}}
      Ledger:
        Type: AWS::RDS::DBCluster
        Properties:
          Engine: aurora-postgresql
          EngineVersion: "17.6"
          SnapshotIdentifier: nightly
          DBClusterParameterGroupName: !Ref Settings # want P7110
  cases:
    - name: default groups, and an instance that takes its cluster's version
      template: |
        Resources:
          Ledger:
            Type: AWS::RDS::DBCluster
            Properties:
              Engine: aurora-mysql
              EngineVersion: 8.0.mysql_aurora.3.10.0
              SnapshotIdentifier: nightly
              DBClusterParameterGroupName: default.aurora-mysql8.0
          Writer:
            Type: AWS::RDS::DBInstance
            Properties:
              Engine: aurora-mysql
              DBInstanceClass: db.r6g.large
              DBClusterIdentifier: !Ref Ledger
              DBParameterGroupName: default.aurora-mysql5.7 # want P7110 "same major version"
          Reader:
            Type: AWS::RDS::DBInstance
            Properties:
              Engine: aurora-mysql
              DBInstanceClass: db.r6g.large
              DBClusterIdentifier: !Ref Ledger
              DBParameterGroupName: default.mysql8.0 # want P7110 "for the engine"
    - name: no version
      template: |
        Resources:
          Ledger:
            Type: AWS::RDS::DBCluster
            Properties:
              Engine: aurora-postgresql
              MasterUsername: keeper
              ManageMasterUserPassword: true
              DBClusterParameterGroupName: default.aurora-postgresql16 # want P7110 warning
    - name: a group from elsewhere
      template: |
        Resources:
          Ledger:
            Type: AWS::RDS::DBCluster
            Properties: {Engine: aurora-postgresql, EngineVersion: "17", SnapshotIdentifier: nightly, DBClusterParameterGroupName: mysql8-settings}

- id: P7111
  title: The IOPS do not suit the amount of storage
  about: Storage of the type `io1`, the default when `Iops` is set, takes at least 1000 IOPS, and from 0.5 to 50 for each GiB.
  example: |
    Resources:
      Ledger:
        Type: AWS::RDS::DBInstance
        Properties:
          DBSnapshotIdentifier: nightly
          AllocatedStorage: "100"
          StorageType: io1
          Iops: 6000 # want P7111
  cases:
    - name: near miss
      template: |
        Resources:
          Ledger: {Type: AWS::RDS::DBInstance, Properties: {DBSnapshotIdentifier: nightly, AllocatedStorage: "100", StorageType: io1, Iops: 5000}}

- id: P7112
  title: A public instance is in a VPC that cannot serve one
  about: |
    A publicly accessible instance needs a VPC with DNS support, DNS host names and an internet gateway. A new VPC has host names off.
    A missing gateway is a warning, since something outside the template may attach one. So is an instance that does not wait for it.
  errors:
    - Cannot create a publicly accessible DBInstance. The specified VPC does not support DNS resolution, DNS hostnames, or both.
    - Cannot create a publicly accessible DBInstance. The specified VPC has no internet gateway attached.
  example: |
    Resources:
      Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
      Left: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.1.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
      Right: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.2.0/24, AvailabilityZone: !Select [1, !GetAZs ""]}}
      Subnets: {Type: AWS::RDS::DBSubnetGroup, Properties: {DBSubnetGroupDescription: Data, SubnetIds: [!Ref Left, !Ref Right]}}
      Ledger:
        Type: AWS::RDS::DBInstance
        Properties:
          DBSnapshotIdentifier: nightly
          DBSubnetGroupName: !Ref Subnets
          PubliclyAccessible: true # want P7112 "EnableDnsHostnames", P7112 warning "gateway"
  cases:
    - name: near miss
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16, EnableDnsHostnames: true}}
          Gateway: {Type: AWS::EC2::InternetGateway}
          Attachment: {Type: AWS::EC2::VPCGatewayAttachment, Properties: {VpcId: !Ref Net, InternetGatewayId: !Ref Gateway}}
          Left: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.1.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
          Right: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.2.0/24, AvailabilityZone: !Select [1, !GetAZs ""]}}
          Subnets: {Type: AWS::RDS::DBSubnetGroup, Properties: {DBSubnetGroupDescription: Data, SubnetIds: [!Ref Left, !Ref Right]}}
          Ledger:
            Type: AWS::RDS::DBInstance
            DependsOn: Attachment
            Properties: {DBSnapshotIdentifier: nightly, DBSubnetGroupName: !Ref Subnets, PubliclyAccessible: true}
    - name: a custom resource may change the VPC
      template: |
        Resources:
          Network: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Door: {Type: AWS::EC2::VPCGatewayAttachment, Properties: {VpcId: !Ref Network, InternetGatewayId: !ImportValue gateway}}
          Names: {Type: Custom::VpcAttributes, Properties: {ServiceToken: !ImportValue provider, Vpc: !Ref Network}}
          One: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Network, CidrBlock: 10.0.0.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
          Two: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Network, CidrBlock: 10.0.1.0/24, AvailabilityZone: !Select [1, !GetAZs ""]}}
          Subnets: {Type: AWS::RDS::DBSubnetGroup, Properties: {DBSubnetGroupDescription: data, SubnetIds: [!Ref One, !Ref Two]}}
          Data:
            Type: AWS::RDS::DBInstance
            DependsOn: [Door, Names]
            Properties: {DBSnapshotIdentifier: nightly, DBInstanceClass: db.t4g.micro, DBSubnetGroupName: !Ref Subnets, PubliclyAccessible: true}
