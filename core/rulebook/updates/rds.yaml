- type: AWS::RDS::DBInstance
  link: https://github.com/aws-cloudformation/aws-cloudformation-resource-providers-rds/blob/master/aws-rds-dbinstance/src/main/java/software/amazon/rds/dbinstance/util/ImmutabilityHelper.java
  data: its databases
  # A cluster's member and a read replica have no data of their own.
  noDataWhen: [{DBClusterIdentifier: {set: true}}, {SourceDBInstanceIdentifier: {minLength: 1}}]
  protectedWhen: [{DeletionProtection: true}]
  defaultPolicy: Snapshot
  cases:
    - paths: [Engine]
      unless:
        - {Old.Engine: aurora, New.Engine: aurora-mysql}
        - {Old.Engine: [oracle-se, oracle-se1], New.Engine: oracle-se2}
        - {Old.Engine: oracle-ee, New.Engine: oracle-ee-cdb}
        - {Old.Engine: oracle-se2, New.Engine: oracle-se2-cdb}
      effect: replace
      message: A database cannot move to another engine.
      example: [{Engine: mysql}, {Engine: postgres}]
    - paths: [AvailabilityZone]
      unless: [{New.AvailabilityZone: {set: false}, New.MultiAZ: true}]
      effect: replace
      message: A database's zone can only be dropped, for MultiAZ.
      example: [{AvailabilityZone: a}, {AvailabilityZone: b}]
    - paths: [PerformanceInsightsKMSKeyId]
      edits: [changed, removed]
      effect: replace
      message: The key of Performance Insights can be set only once.
      example: [{PerformanceInsightsKMSKeyId: a}, {PerformanceInsightsKMSKeyId: b}]
    - paths: &sources
        - DBClusterSnapshotIdentifier
        - DBSnapshotIdentifier
        - RestoreTime
        - SourceDBClusterIdentifier
        - SourceDBInstanceAutomatedBackupsArn
        - SourceDBInstanceIdentifier
        - SourceDbiResourceId
      default: ""
      edits: [added, changed]
      effect: replace
      message: It makes a new database from that source.
      example: [{}, {DBSnapshotIdentifier: june}]
    - paths: [UseLatestRestorableTime]
      when: {New.UseLatestRestorableTime: true}
      effect: replace
      message: It makes a new database from a backup.
      example: [{}, {UseLatestRestorableTime: true}]
    - paths: *sources
      effect: modify
      example: [{DBSnapshotIdentifier: june}, {DBSnapshotIdentifier: ""}]
    - paths:
        - AutoMinorVersionUpgrade
        - AvailabilityZone
        - BackupRetentionPeriod
        - DBParameterGroupName
        - Engine
        - MultiAZ
        - PerformanceInsightsKMSKeyId
        - PreferredMaintenanceWindow
        - StorageType
        - UseLatestRestorableTime
      effect: modify
      example: [{StorageType: gp2}, {StorageType: gp3}]
    - paths: [AllocatedStorage]
      version: {falls: true}
      effect: fail
      message: A database's storage can only grow.
      link: https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_ModifyDBInstance.html
      example: [{AllocatedStorage: "100"}, {AllocatedStorage: "50"}]
    - &downgrade
      paths: [EngineVersion]
      version: {falls: true}
      unless: [{New.DBClusterIdentifier: {set: true}}]
      effect: fail
      message: RDS cannot go back to an earlier version.
      link: https://github.com/aws-cloudformation/aws-cloudformation-resource-providers-rds/pull/202
      example: [{EngineVersion: "16.8"}, {EngineVersion: "16.4"}]
    - paths: [EngineVersion]
      version: {risesWithin: 2}
      when: {New.Engine: [mysql, mariadb]}
      unless: &consent [{New.AllowMajorVersionUpgrade: true}, {New.DBClusterIdentifier: {set: true}}]
      effect: fail
      message: &major A new major version needs AllowMajorVersionUpgrade set to true.
      link: &modify https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_ModifyDBInstance.html
      example: [{Engine: mysql, EngineVersion: "8.0"}, {Engine: mysql, EngineVersion: "8.4"}]
    - paths: [EngineVersion]
      version: {risesWithin: 1}
      when: {New.Engine: {isNot: [mysql, mariadb]}}
      unless: *consent
      effect: fail
      message: *major
      link: *modify
      example: [{Engine: postgres, EngineVersion: "16.8"}, {Engine: postgres, EngineVersion: "17.4"}]
    - paths: [BackupRetentionPeriod]
      when: {New.BackupRetentionPeriod: 0}
      effect: warn
      message: RDS deletes the automated backups when they are turned off.
      link: https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/USER_WorkingWithAutomatedBackups.html
      example: [{BackupRetentionPeriod: 7}, {BackupRetentionPeriod: 0}]

- type: AWS::RDS::DBCluster
  link: https://github.com/aws-cloudformation/aws-cloudformation-resource-providers-rds/blob/master/aws-rds-dbcluster/src/main/java/software/amazon/rds/dbcluster/util/ImmutabilityHelper.java
  data: its databases
  protectedWhen: [{DeletionProtection: true}]
  defaultPolicy: Snapshot
  cases:
    - paths: [Engine]
      unless: [{Old.Engine: aurora, New.Engine: aurora-mysql}]
      effect: replace
      message: A cluster cannot move to another engine.
      example: [{Engine: aurora-mysql}, {Engine: aurora-postgresql}]
    - paths: [GlobalClusterIdentifier]
      when: {New.GlobalClusterIdentifier: {minLength: 1}}
      effect: replace
      message: A cluster can leave a global database, but joins one only when it is made.
      example: [{}, {GlobalClusterIdentifier: world}]
    - paths: [Engine, GlobalClusterIdentifier]
      effect: modify
      example: [{Engine: aurora}, {Engine: aurora-mysql}]
    - paths: [MasterUsername]
      edits: [changed]
      effect: may-replace
      message: RDS cannot rename the master user, and CloudFormation does not say when it replaces the cluster for that.
      link: https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_ModifyDBCluster.html
      example: [{MasterUsername: a}, {MasterUsername: b}]
    - paths: [EngineVersion]
      version: {falls: true}
      effect: fail
      message: RDS cannot go back to an earlier version.
      link: https://github.com/aws-cloudformation/aws-cloudformation-resource-providers-rds/pull/202
      example: [{EngineVersion: "16.8"}, {EngineVersion: "15.4"}]

- type: AWS::RDS::DBSubnetGroup
  cases:
    - paths: [SubnetIds]
      otherVPC: true
      effect: fail
      message: A subnet group cannot move to another VPC. Give it a new logical id, or another name.
      link: https://github.com/hashicorp/terraform-provider-aws/issues/27459
