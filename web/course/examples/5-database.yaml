# Database with a generated password
Description: PostgreSQL, sized by environment, with a password that never appears in the template.

Parameters:
  Env:
    Type: String
    Default: dev
    AllowedValues: [dev, prod]
  Vpc:
    Type: AWS::EC2::VPC::Id
  Subnets:
    Type: List<AWS::EC2::Subnet::Id>
  Clients:
    Type: AWS::EC2::SecurityGroup::Id
    Description: The group that may connect.

Mappings:
  Sizes:
    dev: {Class: db.t4g.micro, Gigabytes: "20"}
    prod: {Class: db.m7g.large, Gigabytes: "200"}

Conditions:
  IsProd: !Equals [!Ref Env, prod]

Resources:
  Login:
    Type: AWS::SecretsManager::Secret
    Properties:
      GenerateSecretString:
        SecretStringTemplate: '{"username": "app"}'
        GenerateStringKey: password
        ExcludePunctuation: true

  Placement:
    Type: AWS::RDS::DBSubnetGroup
    Properties:
      DBSubnetGroupDescription: !Sub Subnets of ${AWS::StackName}
      SubnetIds: !Ref Subnets

  Firewall:
    Type: AWS::EC2::SecurityGroup
    Properties:
      GroupDescription: PostgreSQL
      VpcId: !Ref Vpc
      SecurityGroupIngress:
        - IpProtocol: tcp
          FromPort: 5432
          ToPort: 5432
          SourceSecurityGroupId: !Ref Clients

  Database:
    Type: AWS::RDS::DBInstance
    DeletionPolicy: Snapshot
    UpdateReplacePolicy: Snapshot
    Properties:
      Engine: postgres
      DBInstanceClass: !FindInMap [Sizes, !Ref Env, Class]
      AllocatedStorage: !FindInMap [Sizes, !Ref Env, Gigabytes]
      MultiAZ: !If [IsProd, true, false]
      BackupRetentionPeriod: !If [IsProd, 14, !Ref AWS::NoValue]
      StorageEncrypted: true
      PubliclyAccessible: false
      DBSubnetGroupName: !Ref Placement
      VPCSecurityGroups: [!Ref Firewall]
      MasterUsername: app
      MasterUserPassword: !Sub "{{resolve:secretsmanager:${Login}:SecretString:password}}"

Outputs:
  Address:
    Value: !Sub ${Database.Endpoint.Address}:${Database.Endpoint.Port}
  Secret:
    Value: !Ref Login
