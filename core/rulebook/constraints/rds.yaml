- type: AWS::RDS::DBInstance
  link: https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_CreateDBInstance.html
  valid: {Engine: postgres, DBInstanceClass: db.t4g.micro, AllocatedStorage: "20", MasterUsername: keeper, ManageMasterUserPassword: true}
  facts:
    # Engines, versions and classes

    - id: E3691
      title: RDS has no such engine or version for an instance
      warning: true
      then: {Engine: {matches: '(?i)(aurora-mysql|aurora-postgresql|mariadb|mysql|postgres|oracle-(ee|se2)(-cdb)?|sqlserver-(ee|ex|se|web|dev.*)|db2-.+|custom-.+)?'}}
      message: '{value} is not an engine that RDS is known to offer. They are spelt like mysql, mariadb, postgres, aurora-mysql, aurora-postgresql, oracle-se2 and sqlserver-ex.'
      refused: {Engine: postgresql}
      accepted: {Engine: Postgres}

    - &unlistedVersion
      id: E3691
      warning: true
      then: {EngineVersion: {listedIn: {catalogue: rds-versions, under: Engine}}}
      message: '{value} is not a known version of {Engine}. Unless it is new, RDS will not find it. List them with aws rds describe-db-engine-versions.'
      refused: {EngineVersion: "8.0"}
      accepted: {EngineVersion: "17"}

    - &retiredVersion
      id: W3691
      title: RDS has retired the instance's engine version
      warning: true
      then: {EngineVersion: {notListedIn: {catalogue: rds-retired-versions, under: Engine}}}
      message: RDS has retired version {value} of {Engine}, and creates no new database with it. Choose a newer one.
      refused: {EngineVersion: "13.4"}
      accepted: {EngineVersion: "17.6"}

    - id: E3025
      title: RDS has no such instance class for the engine
      warning: true
      then: {DBInstanceClass: {listedIn: {catalogue: rds-instance-classes, under: Engine}}}
      message: '{value} is not among the classes that RDS is known to offer for {Engine}. Unless it is new, creation fails.'
      refused: {DBInstanceClass: t4g.micro}
      accepted: {DBInstanceClass: db.m8g.large}

    - id: E3062
      title: The engine's version cannot use the instance class
      warning: true
      then: {DBInstanceClass: {notListedIn: {catalogue: rds-retired-instance-classes, under: Engine}}}
      message: No current version of {Engine} runs on {value}, so RDS refuses the pair. Choose a newer class.
      errors: ["RDS does not support creating a DB instance with the following combination: DBInstanceClass=db.t2.micro, Engine=mysql, EngineVersion=8.0.35, LicenseModel=general-public-license."]
      refused: {DBInstanceClass: db.t2.micro}
      accepted: {DBInstanceClass: db.t3.micro}

    # The catalogue misses these, since its source mixes MySQL with Aurora MySQL.
    - id: E3062
      warning: true
      when: {Engine: {is: [mysql], anyCase: true}}
      then: {DBInstanceClass: {isNot: [db.t2.small, db.t2.medium]}}
      message: RDS no longer runs MySQL on {value}. Choose a newer class, such as one of db.t3.
      refused: {Engine: mysql, DBInstanceClass: db.t2.small}
      accepted: {Engine: mysql, DBInstanceClass: db.t3.small}

    - id: E3062
      warning: true
      when: {Engine: {is: [aurora-mysql], anyCase: true}, EngineVersion: {startsWith: ["8"]}}
      then: {DBInstanceClass: {notStartsWith: [db.t2., db.t3.small, db.r4.]}}
      message: Aurora MySQL version 3 does not run on {value}. Its smallest classes are db.t3.medium and db.t4g.medium.
      link: https://docs.aws.amazon.com/AmazonRDS/latest/AuroraUserGuide/Concepts.DBInstanceClass.SupportAurora.html
      refused: {<<: &member {Engine: aurora-mysql, DBClusterIdentifier: ledger, DBInstanceClass: db.t4g.medium, AllocatedStorage: null, MasterUsername: null, ManageMasterUserPassword: null},
        EngineVersion: "8.0", DBInstanceClass: db.t3.small}
      accepted: {<<: *member, EngineVersion: "8.0"}

    - id: P7001
      title: A new database lacks a setting that it needs
      # A database that exists can be updated without these.
      warning: true
      unless: &copyOrMember
        - {DBClusterIdentifier: {set: true}}
        - {DBSnapshotIdentifier: {set: true}}
        - {DBClusterSnapshotIdentifier: {set: true}}
        - {SourceDBInstanceIdentifier: {set: true}}
        - {SourceDBClusterIdentifier: {set: true}}
        - {SourceDbiResourceId: {set: true}}
        - {SourceDBInstanceAutomatedBackupsArn: {set: true}}
        - {Engine: &aurora {startsWith: [aurora], anyCase: true}}
      requires: [Engine, DBInstanceClass, AllocatedStorage, MasterUsername]
      message: RDS needs {property} to create a database that is not a replica, restored from a backup, or part of a cluster.
      refused: {AllocatedStorage: null}
      accepted: {AllocatedStorage: null, MasterUsername: null, ManageMasterUserPassword: null, DBSnapshotIdentifier: nightly}

    - &needsPassword
      id: P7001
      warning: true
      defaults: {ManageMasterUserPassword: "false"}
      when: {ManageMasterUserPassword: false, MasterUserAuthenticationType: {set: false}}
      unless: *copyOrMember
      requires: [MasterUserPassword]
      message: RDS needs a password for the master user. Set ManageMasterUserPassword to true, or give a MasterUserPassword.
      refused: {ManageMasterUserPassword: null}
      accepted: {ManageMasterUserPassword: null, MasterUserPassword: long-enough}

    # Members of a cluster

    - id: P7002
      title: An Aurora instance is in no cluster
      when: {Engine: *aurora, SourceDBInstanceIdentifier: {set: false}}
      requires: [DBClusterIdentifier]
      message: An Aurora instance exists only in a cluster. Add an AWS::RDS::DBCluster, and name it in DBClusterIdentifier.
      refused: {<<: *member, DBClusterIdentifier: null}
      accepted: *member

    - id: E3682
      title: An Aurora instance has a setting that belongs to its cluster
      when: {Engine: *aurora}
      forbids: [AllocatedStorage, BackupRetentionPeriod, DBName, MasterUsername, MasterUserPassword, PreferredBackupWindow]
      message: RDS refuses {property} on a member of an Aurora cluster. The cluster holds that setting for all its instances.
      errors:
        - The requested DB Instance will be a member of a DB Cluster. Set master user password for the DB Cluster.
        - The requested DB Instance will be a member of a DB Cluster. Set backup retention period for the DB Cluster.
        - The requested DB Instance will be a member of a DB Cluster. Set backup window for the DB Cluster.
      refused: {<<: *member, BackupRetentionPeriod: 7}
      accepted: *member

    - id: E3682
      when: {Engine: *aurora}
      then:
        DeletionProtection: &off {isNot: ["true"]}
        EnableIAMDatabaseAuthentication: *off
        ManageMasterUserPassword: *off
        MultiAZ: *off
        EnableCloudwatchLogsExports: {maxItems: 0}
      message: An Aurora instance cannot turn on {property}. The cluster decides that for all its instances.
      refused: {<<: *member, DeletionProtection: true}
      accepted: {<<: *member, DeletionProtection: false}

    - id: E3682
      when: {Engine: *aurora}
      then: {StorageType: {isNot: [gp2, gp3, io1, io2, standard]}}
      message: RDS refuses the storage type {value} for Aurora, whose storage belongs to the cluster. Remove this.
      errors: ["Invalid storage type: gp2"]
      fix: {remove: true}
      refused: {<<: *member, StorageType: gp2}
      accepted: {<<: *member, StorageType: aurora}

    - id: E3682
      warning: true
      when: {Engine: *aurora}
      forbids: [MaxAllocatedStorage, Iops, Port, VPCSecurityGroups]
      message: '{property} does not apply to an Aurora instance, and RDS may refuse it. The cluster holds that setting.'
      refused: {<<: *member, Port: "3306"}
      accepted: *member

    # Names and passwords

    - id: P7003
      title: RDS refuses the database's name
      when: {Engine: {is: [mysql, mariadb, postgres], anyCase: true}, DBSnapshotIdentifier: {set: false}, SourceDBInstanceIdentifier: {set: false}}
      then: {DBName: &databaseName {characters: "[A-Za-z0-9_]", matches: "([A-Za-z].*)?", maxLength: 64}}
      message: &databaseNameMessage RDS refuses the name {value}. A database's name starts with a letter, and has up to 64 letters, digits and underscores.
      errors: [DBName must begin with a letter and contain only alphanumeric characters.]
      refused: {DBName: !Sub "ledger-${AWS::StackName}"}
      accepted: {DBName: ledger_2}

    - id: P7003
      when: {Engine: &oracle {startsWith: [oracle], anyCase: true}}
      then: {DBName: {maxLength: 8, characters: "[A-Za-z0-9_]"}}
      message: RDS refuses the name {value}. For Oracle it has up to 8 letters and digits.
      refused: {<<: &oracleInstance {Engine: oracle-ee, DBInstanceClass: db.m5.large}, DBName: inventory}
      accepted: {<<: *oracleInstance, DBName: stock}

    - id: P7003
      when: {Engine: &sqlServer {startsWith: [sqlserver], anyCase: true}}
      then: {DBName: {maxLength: 0}}
      message: RDS refuses a DBName for SQL Server. Remove it, and create the database once the instance runs.
      fix: {remove: true}
      refused: {<<: &sqlServerInstance {Engine: sqlserver-ex, DBInstanceClass: db.t3.small}, DBName: ledger}
      accepted: *sqlServerInstance

    # RDS publishes no list. These are words that the engine's grammar reserves, and others that RDS has been seen to refuse.
    - id: P7004
      title: A name is a word that the engine reserves
      when: {Engine: &postgres {is: [postgres, aurora-postgresql], anyCase: true}}
      then: {DBName: &reservedDatabase {anyCase: true, isNot: [catalog, comments, database, db, default, flag, grant, group, order, table, user]}}
      message: &reservedMessage RDS refuses {value} as {property}, since it is a reserved word of the engine. Choose another.
      errors: [DBName catalog cannot be used. It is a reserved word for this engine]
      refused: {DBName: catalog}
      accepted: {DBName: catalogue}

    - id: P7004
      when: {Engine: &mysql {is: [mysql, mariadb, aurora-mysql], anyCase: true}}
      then: {DBName: &reservedMySQLDatabase {anyCase: true, isNot: [database, default, grant, group, mysql, order, table]}}
      message: *reservedMessage
      refused: {Engine: mysql, DBName: database}
      accepted: {Engine: mysql, DBName: orders}

    - &reservedPostgresUser
      id: P7004
      link: https://github.com/aws/aws-cdk/issues/10579
      when: {Engine: *postgres}
      then: {MasterUsername: {anyCase: true, isNot: [admin, db, user]}}
      message: PostgreSQL reserves the name that MasterUsername has, and RDS refuses it. Choose another, such as postgres.
      errors: [MasterUsername admin cannot be used as it is a reserved word used by the engine]
      refused: {MasterUsername: admin}
      accepted: {MasterUsername: postgres}

    - &reservedUser
      id: P7004
      link: https://github.com/aws-cloudformation/cfn-lint/pull/4425
      then: {MasterUsername: {anyCase: true, isNot: [rdsadmin]}}
      message: RDS keeps the name that MasterUsername has for a user of its own. Choose another.
      refused: {MasterUsername: rdsadmin}
      accepted: {MasterUsername: dbadmin}

    - id: P7005
      title: The master user's name is too long for the engine
      link: https://github.com/floci-io/floci/pull/3730
      when: {Engine: {is: [mysql], anyCase: true}}
      then: {MasterUsername: {maxLength: 32}}
      message: RDS refuses a MySQL user name of more than 32 characters.
      refused: {Engine: mysql, MasterUsername: keeper_of_the_ledger_and_its_copies}
      accepted: {Engine: mysql, MasterUsername: keeper_of_the_ledger}

    - id: P7005
      when: {Engine: {is: [mariadb], anyCase: true}}
      then: {MasterUsername: {maxLength: 16}}
      message: RDS refuses a MariaDB user name of more than 16 characters.
      refused: {Engine: mariadb, MasterUsername: keeper_of_the_ledger}
      accepted: {Engine: mariadb}

    - &password
      id: P7006
      title: RDS refuses the master password
      when: {MasterUserPassword: {isNot: [""]}}
      then: {MasterUserPassword: {minLength: 8, characters: "[!#-.0-?A-~]"}}
      message: RDS refuses this password. It needs at least 8 printable ASCII characters, and no slash, at sign, double quote or space.
      errors:
        - The parameter MasterUserPassword is not a valid password. Only printable ASCII characters besides '/', '@', '"', ' ' may be used.
        - The parameter MasterUserPassword is not a valid password because it is shorter than 8 characters.
      refused: {ManageMasterUserPassword: null, MasterUserPassword: not@allowed}
      accepted: {ManageMasterUserPassword: null, MasterUserPassword: is-allowed}

    - &mysqlPassword
      id: P7006
      when: {Engine: *mysql}
      then: {MasterUserPassword: {maxLength: 41}}
      message: RDS refuses this password. For MySQL and MariaDB it has at most 41 characters.
      refused: &longPassword {Engine: mysql, ManageMasterUserPassword: null, MasterUserPassword: a-password-that-goes-on-for-more-than-41-characters}
      accepted: {<<: *longPassword, Engine: postgres}

    - id: P7006
      when: {Engine: *oracle}
      then: {MasterUserPassword: {maxLength: 30, notContains: ["&", "'"]}}
      message: RDS refuses this password. For Oracle it has at most 30 characters, and no ampersand or single quote.
      refused: {<<: *oracleInstance, ManageMasterUserPassword: null, MasterUserPassword: this&that}
      accepted: {<<: *oracleInstance, ManageMasterUserPassword: null, MasterUserPassword: this-that}

    - &twoPasswords
      id: P7007
      title: The password is both given and managed
      when: {ManageMasterUserPassword: true}
      unless: [{MasterUserPassword: ""}]
      forbids: [MasterUserPassword]
      message: RDS refuses a MasterUserPassword when ManageMasterUserPassword is true, since it then makes the password itself. Remove one.
      refused: {MasterUserPassword: long-enough}
      accepted: {MasterUserPassword: long-enough, ManageMasterUserPassword: false}

    - id: P7008
      title: A restored database has a setting that comes from its snapshot
      link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbinstance.html
      warning: true
      when: {DBSnapshotIdentifier: {isNot: [""]}, Engine: {is: [mysql, mariadb, postgres], anyCase: true}}
      then: {DBName: {maxLength: 0}}
      message: RDS refuses a DBName when it restores this engine from a snapshot. Leave it out when DBSnapshotIdentifier is set.
      refused: {DBSnapshotIdentifier: nightly, DBName: ledger}
      accepted: {DBSnapshotIdentifier: "", DBName: ledger}

    - id: P7009
      title: A database has two sources
      when: {DBSnapshotIdentifier: {isNot: [""]}}
      unless: [{DBClusterSnapshotIdentifier: ""}]
      forbids: [DBClusterSnapshotIdentifier]
      message: RDS restores from one snapshot. Give DBSnapshotIdentifier or DBClusterSnapshotIdentifier, not both.
      refused: {DBSnapshotIdentifier: nightly, DBClusterSnapshotIdentifier: weekly}
      accepted: {DBSnapshotIdentifier: nightly}

    - id: P7009
      when: {UseLatestRestorableTime: true}
      forbids: [RestoreTime]
      message: RDS restores to one time. Give RestoreTime or UseLatestRestorableTime, not both.
      refused: {SourceDbiResourceId: db-ABC, UseLatestRestorableTime: true, RestoreTime: "2026-01-01T00:00:00Z"}
      accepted: {SourceDbiResourceId: db-ABC, UseLatestRestorableTime: true}

    # Storage

    - id: P7010
      title: The amount of storage does not suit its type
      when: {StorageType: [gp2, gp3]}
      unless: *copyOrMember
      then: {AllocatedStorage: {min: 20, max: 65536}}
      warning: true
      message: RDS documents 20 to 65536 GiB for general purpose storage, and may refuse {value}.
      errors: ["Invalid storage size for engine name postgres and storage type gp2: 10"]
      refused: {StorageType: gp3, AllocatedStorage: "10"}
      accepted: {StorageType: gp3}

    - id: P7010
      when: {StorageType: [io1, io2], Engine: {notStartsWith: [sqlserver, custom], anyCase: true}}
      then: {AllocatedStorage: {min: 100, max: 65536}}
      message: RDS refuses {value} GiB of provisioned IOPS storage. It takes 100 to 65536.
      refused: {StorageType: io1, Iops: 1000}
      accepted: {StorageType: io1, Iops: 1000, AllocatedStorage: "100"}

    - id: P7010
      unless: *copyOrMember
      when: {StorageType: {set: false}}
      then: {AllocatedStorage: {min: 5, max: 65536}}
      message: RDS refuses {value} GiB of storage with any storage type. Give 20 to 65536.
      refused: {AllocatedStorage: "1"}
      accepted: {AllocatedStorage: "20"}

    - id: P7011
      title: Iops or StorageThroughput does not suit the storage type
      when: {StorageType: [io1, io2]}
      unless: *copyOrMember
      requires: [Iops]
      message: RDS needs Iops for the storage type {StorageType}.
      refused: {StorageType: io1, AllocatedStorage: "100"}
      accepted: {StorageType: io1, AllocatedStorage: "100", Iops: 1000}

    - id: P7011
      when: {StorageType: [gp2, standard]}
      then: {Iops: {max: 0}}
      message: RDS refuses Iops with the storage type {StorageType}. Choose gp3, io1 or io2, or remove this.
      refused: {StorageType: gp2, Iops: 1000}
      accepted: {StorageType: gp2}

    - id: P7011
      when: {StorageType: [gp2, io1, io2, standard]}
      then: {StorageThroughput: {max: 0}}
      message: RDS takes StorageThroughput only with the storage type gp3.
      refused: {StorageType: gp2, StorageThroughput: 500}
      accepted: {StorageType: gp3, AllocatedStorage: "400", Iops: 12000, StorageThroughput: 500}

    - id: P7011
      when: {StorageType: gp3, Engine: {is: [mysql, mariadb, postgres], anyCase: true}, AllocatedStorage: {max: 399}}
      then: {Iops: {max: 0}, StorageThroughput: {max: 0}}
      link: &storage https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/CHAP_Storage.html
      message: RDS refuses {property} for gp3 storage of less than 400 GiB, whose speed is fixed. Remove this, or allocate 400 GiB.
      refused: {StorageType: gp3, Iops: 3000}
      accepted: {StorageType: gp3, Iops: 12000, AllocatedStorage: "400"}

    - id: P7011
      when: {StorageType: gp3, Engine: {is: [mysql, mariadb, postgres], anyCase: true}, AllocatedStorage: {min: 400}, Iops: {min: 1}}
      then: {Iops: {min: 12000, max: 64000}, StorageThroughput: {min: 500, max: 4000}}
      link: *storage
      message: RDS refuses {value} as {property}. From 400 GiB, gp3 storage takes 12000 to 64000 IOPS and 500 to 4000 MiB/s.
      refused: {StorageType: gp3, Iops: 3000, AllocatedStorage: "400"}
      accepted: {StorageType: gp3, Iops: 12000, AllocatedStorage: "400"}

    - id: P7012
      title: Storage may grow to less than it starts with
      when: {MaxAllocatedStorage: {min: 1}}
      then: {MaxAllocatedStorage: {atLeast: AllocatedStorage}}
      message: RDS refuses a MaxAllocatedStorage of {value}, which is less than the AllocatedStorage of {AllocatedStorage}.
      refused: {AllocatedStorage: "100", MaxAllocatedStorage: 50}
      accepted: {MaxAllocatedStorage: 50}

    - id: P7013
      title: A database has a key, but is not encrypted
      defaults: {StorageEncrypted: "false"}
      when: {KmsKeyId: {set: true}}
      unless: *copyOrMember
      then: {StorageEncrypted: {is: ["true"]}}
      message: &keyMessage RDS takes a KmsKeyId only when StorageEncrypted is true.
      fix: {set: true}
      refused: {KmsKeyId: alias/ledger}
      accepted: {KmsKeyId: alias/ledger, StorageEncrypted: true}

    # Monitoring and logs

    - &monitoringRole
      id: E3689
      title: Enhanced monitoring lacks its role or its interval
      when: {MonitoringInterval: {min: 1}}
      requires: [MonitoringRoleArn]
      message: RDS needs a MonitoringRoleArn to send metrics every {MonitoringInterval} seconds. Add it, or set MonitoringInterval to 0.
      refused: {MonitoringInterval: 30}
      accepted: {MonitoringInterval: 0}

    - &monitoringInterval
      id: E3689
      defaults: {MonitoringInterval: "0"}
      when: {MonitoringRoleArn: {set: true}}
      unless: [{MonitoringRoleArn: {notStartsWith: ["arn:"]}}]
      then: {MonitoringInterval: {min: 1}}
      message: RDS takes a MonitoringRoleArn only with a MonitoringInterval other than 0.
      refused: {MonitoringRoleArn: "arn:aws:iam::123456789012:role/watcher"}
      accepted: {MonitoringRoleArn: "arn:aws:iam::123456789012:role/watcher", MonitoringInterval: 60}

    - &monitoringValues
      id: E3689
      then: {MonitoringInterval: ["0", "1", "5", "10", "15", "30", "60"]}
      message: RDS refuses a MonitoringInterval of {value}. It takes 0, 1, 5, 10, 15, 30 or 60 seconds.
      refused: {MonitoringRoleArn: "arn:aws:iam::123456789012:role/watcher", MonitoringInterval: 300}
      accepted: {MonitoringRoleArn: "arn:aws:iam::123456789012:role/watcher", MonitoringInterval: 60}

    - id: P7014
      title: Performance Insights is set up, but not available
      defaults: {EnablePerformanceInsights: "false"}
      when: {EnablePerformanceInsights: false, DBClusterIdentifier: {set: false}}
      forbids: [PerformanceInsightsRetentionPeriod, PerformanceInsightsKMSKeyId]
      message: RDS takes {property} only when EnablePerformanceInsights is true.
      refused: {PerformanceInsightsRetentionPeriod: 7}
      accepted: {PerformanceInsightsRetentionPeriod: 7, EnablePerformanceInsights: true}

    - id: P7014
      warning: true
      when: {Engine: {is: [mysql, mariadb], anyCase: true}, DBInstanceClass: [db.t3.micro, db.t3.small, db.t4g.micro, db.t4g.small]}
      then: {EnablePerformanceInsights: *off}
      link: https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/USER_PerfInsights.Overview.Engines.html
      message: RDS refuses Performance Insights for {Engine} on a class as small as {DBInstanceClass}. Turn it off, or choose a medium class.
      errors: [Performance Insights not supported for this configuration.]
      refused: {Engine: mysql, EnablePerformanceInsights: true}
      accepted: {Engine: mysql, EnablePerformanceInsights: true, DBInstanceClass: db.t4g.medium}

    - id: P7014
      warning: true
      when: {Engine: {is: [aurora-mysql], anyCase: true}, DBInstanceClass: {startsWith: [db.t2., db.t3.]}}
      then: {EnablePerformanceInsights: *off}
      link: https://docs.aws.amazon.com/AmazonRDS/latest/AuroraUserGuide/USER_PerfInsights.Overview.Engines.html
      message: RDS refuses Performance Insights for Aurora MySQL on {DBInstanceClass}. Turn it off, or choose another class.
      refused: {<<: *member, EnablePerformanceInsights: true, DBInstanceClass: db.t3.medium}
      accepted: {<<: *member, EnablePerformanceInsights: true, DBInstanceClass: db.r6g.large}

    - id: P7015
      title: The engine has no such log
      when: {Engine: {is: [mysql, mariadb], anyCase: true}}
      then: {"EnableCloudwatchLogsExports.*": [audit, error, general, slowquery, iam-db-auth-error]}
      message: RDS cannot export the log {value} for {Engine}. It has audit, error, general, slowquery and iam-db-auth-error.
      refused: {Engine: mysql, EnableCloudwatchLogsExports: [error, slow-query]}
      accepted: {Engine: mysql, EnableCloudwatchLogsExports: [error, slowquery]}

    - id: P7015
      when: {Engine: {is: [postgres], anyCase: true}}
      then: {"EnableCloudwatchLogsExports.*": [postgresql, upgrade, iam-db-auth-error]}
      message: RDS cannot export the log {value} for PostgreSQL. It has postgresql, upgrade and iam-db-auth-error.
      refused: {EnableCloudwatchLogsExports: [error]}
      accepted: {EnableCloudwatchLogsExports: [postgresql]}

    - id: P7015
      warning: true
      when: {Engine: *sqlServer}
      then: {"EnableCloudwatchLogsExports.*": [agent, error]}
      message: RDS is not known to export the log {value} for SQL Server. It has agent and error.
      refused: {<<: *sqlServerInstance, EnableCloudwatchLogsExports: [general]}
      accepted: {<<: *sqlServerInstance, EnableCloudwatchLogsExports: [error]}

    - id: P7015
      when: {Engine: *oracle}
      then: {"EnableCloudwatchLogsExports.*": [alert, audit, listener, trace, oemagent]}
      message: RDS cannot export the log {value} for Oracle. It has alert, audit, listener, trace and oemagent.
      refused: {<<: *oracleInstance, EnableCloudwatchLogsExports: [error]}
      accepted: {<<: *oracleInstance, EnableCloudwatchLogsExports: [alert]}

    # Placement

    - id: P7016
      title: A Multi-AZ instance names a zone
      when: {MultiAZ: true}
      unless: [{AvailabilityZone: {set: false}}]
      forbids: [AvailabilityZone]
      message: RDS refuses an AvailabilityZone for a Multi-AZ instance, since it chooses both zones. Remove this.
      fix: {remove: true}
      refused: {MultiAZ: true, AvailabilityZone: !Select [0, !GetAZs ""]}
      accepted: {MultiAZ: false, AvailabilityZone: !Select [0, !GetAZs ""]}

    - id: P7017
      title: An instance has both kinds of security group
      link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbinstance.html
      when: {VPCSecurityGroups: {minItems: 1}}
      then: {DBSecurityGroups: {maxItems: 0}}
      message: RDS refuses DBSecurityGroups beside VPCSecurityGroups. Keep only VPCSecurityGroups.
      refused: {VPCSecurityGroups: [sg-0123456789abcdef0], DBSecurityGroups: [default]}
      accepted: {VPCSecurityGroups: [sg-0123456789abcdef0]}

    - &port
      id: P7018
      title: RDS refuses the port
      then: {Port: {min: 1150, max: 65535}}
      message: RDS refuses the port {value}. It takes 1150 to 65535.
      refused: {Port: "443"}
      accepted: {Port: "5432"}

    - id: P7018
      when: {Engine: *sqlServer}
      then: {Port: {isNot: ["1234", "1434", "3260", "3343", "3389", "47001", "49152", "49153", "49154", "49155", "49156"]}}
      message: RDS keeps the port {value} for itself on SQL Server. Choose another.
      refused: {<<: *sqlServerInstance, Port: "1434"}
      accepted: {<<: *sqlServerInstance, Port: "1433"}

    # What only some engines have

    - id: P7019
      title: The engine does not have a setting
      when: {Engine: {is: [mysql, mariadb, postgres], anyCase: true}}
      then: {CharacterSetName: {maxLength: 0}, NcharCharacterSetName: {maxLength: 0}, Timezone: {maxLength: 0}}
      message: RDS refuses {property} for {Engine}. Set it in a parameter group instead.
      refused: {Timezone: UTC}
      accepted: {<<: *sqlServerInstance, Timezone: UTC}

    - id: P7019
      when: {Engine: {startsWith: [oracle, sqlserver], anyCase: true}}
      then: {EnableIAMDatabaseAuthentication: *off}
      message: RDS has no IAM authentication for {Engine}. Only MySQL, MariaDB and PostgreSQL have it.
      refused: {<<: *oracleInstance, EnableIAMDatabaseAuthentication: true}
      accepted: {EnableIAMDatabaseAuthentication: true}

    - id: P7019
      when: {Engine: {is: [sqlserver-ex], anyCase: true}}
      then: {MultiAZ: *off}
      link: https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/USER_SQLServerMultiAZ.html
      message: RDS has no Multi-AZ deployment for SQL Server Express. Turn it off, or choose another edition.
      refused: {<<: *sqlServerInstance, MultiAZ: true}
      accepted: {<<: *sqlServerInstance, MultiAZ: false}

    - id: P7020
      title: The licence model does not suit the engine
      when: {Engine: {is: [mysql, mariadb], anyCase: true}}
      then: {LicenseModel: [general-public-license, ""]}
      message: RDS refuses the licence model {value} for {Engine}. Leave it out.
      fix: {remove: true}
      refused: {Engine: mysql, LicenseModel: license-included}
      accepted: {Engine: mysql, LicenseModel: general-public-license}

    - id: P7020
      when: {Engine: {is: [postgres], anyCase: true}}
      then: {LicenseModel: [postgresql-license, ""]}
      message: RDS refuses the licence model {value} for PostgreSQL. Leave it out.
      fix: {remove: true}
      refused: {LicenseModel: general-public-license}
      accepted: {LicenseModel: postgresql-license}

    - id: P7020
      when: {Engine: {startsWith: [oracle-ee], anyCase: true}}
      then: {LicenseModel: {isNot: [license-included, general-public-license]}}
      link: https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/Oracle.Concepts.Licensing.html
      message: RDS runs Oracle Enterprise Edition only with the licence model bring-your-own-license.
      refused: {<<: *oracleInstance, LicenseModel: license-included}
      accepted: {<<: *oracleInstance, LicenseModel: bring-your-own-license}

- type: AWS::RDS::DBCluster
  link: https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_CreateDBCluster.html
  valid: {Engine: aurora-postgresql, MasterUsername: keeper, ManageMasterUserPassword: true}
  facts:
    - id: E3690
      title: RDS has no such engine or version for a cluster
      warning: true
      then: {Engine: {is: [aurora-mysql, aurora-postgresql, mysql, postgres, neptune, docdb], anyCase: true}}
      message: RDS is not known to create a cluster with the engine {value}. It has aurora-mysql, aurora-postgresql, mysql and postgres.
      refused: {Engine: aurora}
      accepted: {Engine: aurora-mysql}

    - {<<: *unlistedVersion, id: E3690}
    - {<<: *retiredVersion, id: W3690, title: RDS has retired the cluster's engine version}

    - id: E3694
      title: RDS has no such instance class for a Multi-AZ cluster
      warning: true
      then: {DBClusterInstanceClass: {listedIn: {catalogue: rds-cluster-classes, under: Engine}}}
      message: '{value} is not among the classes that RDS is known to offer for a Multi-AZ cluster. Unless it is new, creation fails.'
      refused: {<<: &multiAZ {Engine: postgres, DBClusterInstanceClass: db.m6gd.large, AllocatedStorage: 100, StorageType: io1, Iops: 1000}, DBClusterInstanceClass: db.t3.micro}
      accepted: *multiAZ

    - id: P7030
      title: Aurora Serverless v1 can no longer be created
      link: https://docs.aws.amazon.com/AmazonRDS/latest/AuroraUserGuide/aurora-serverless-v2.upgrade.html
      warning: true
      then: {EngineMode: {isNot: [serverless]}}
      message: RDS no longer creates clusters with the engine mode serverless. Remove it, and use ServerlessV2ScalingConfiguration with instances of the class db.serverless.
      refused: {EngineMode: serverless}
      accepted: {EngineMode: provisioned}

    - id: P7001
      warning: true
      unless: &copy
        - {SnapshotIdentifier: {set: true}}
        - {SourceDBClusterIdentifier: {set: true}}
        - {SourceDbClusterResourceId: {set: true}}
        - {ReplicationSourceIdentifier: {set: true}}
        - {GlobalClusterIdentifier: {set: true}}
        - {Engine: [neptune]}
      requires: [Engine, MasterUsername]
      message: RDS needs {property} to create a cluster that is not a replica, or restored from a backup.
      refused: {MasterUsername: null}
      accepted: {MasterUsername: null, ManageMasterUserPassword: null, SnapshotIdentifier: nightly}

    - {<<: *needsPassword, unless: *copy}

    - id: P7003
      when: {SnapshotIdentifier: {set: false}}
      then: {DatabaseName: *databaseName}
      message: *databaseNameMessage
      refused: {DatabaseName: my-ledger}
      accepted: {DatabaseName: my_ledger}

    - id: P7004
      when: {Engine: *postgres}
      then: {DatabaseName: *reservedDatabase}
      message: *reservedMessage
      refused: {DatabaseName: user}
      accepted: {DatabaseName: users}

    - id: P7004
      when: {Engine: *mysql}
      then: {DatabaseName: *reservedMySQLDatabase}
      message: *reservedMessage
      refused: {Engine: aurora-mysql, DatabaseName: default}
      accepted: {Engine: aurora-mysql, DatabaseName: defaults}

    - *reservedPostgresUser
    - *reservedUser
    - *password
    - <<: *mysqlPassword
      refused: {<<: *longPassword, Engine: aurora-mysql}
      accepted: {<<: *longPassword, Engine: aurora-postgresql}
    - *twoPasswords
    - *monitoringRole
    - *monitoringInterval
    - *monitoringValues
    - {<<: *port, when: {Port: {min: 1}}}

    - id: P7013
      defaults: {StorageEncrypted: "false"}
      when: {KmsKeyId: {set: true}}
      unless: *copy
      then: {StorageEncrypted: {is: ["true"]}}
      message: *keyMessage
      fix: {set: true}
      refused: {KmsKeyId: alias/ledger}
      accepted: {KmsKeyId: alias/ledger, StorageEncrypted: true}

    - id: E3693
      title: An Aurora cluster has a setting of Multi-AZ clusters
      when: {Engine: *aurora}
      forbids: [AllocatedStorage, DBClusterInstanceClass, Iops, PubliclyAccessible]
      message: RDS takes {property} only for a Multi-AZ cluster of MySQL or PostgreSQL, and refuses it for Aurora. Remove this.
      fix: {remove: true}
      refused: {AllocatedStorage: 100}
      accepted: *multiAZ

    - id: E3693
      when: {Engine: *aurora}
      then: {StorageType: [aurora, aurora-iopt1, ""]}
      message: RDS refuses the storage type {value} for Aurora. It has aurora and aurora-iopt1.
      refused: {StorageType: gp3}
      accepted: {StorageType: aurora-iopt1}

    - id: E3692
      title: A Multi-AZ cluster lacks a setting, or has one of Aurora's
      when: {Engine: &notAurora {is: [mysql, postgres], anyCase: true}}
      unless: *copy
      requires: [AllocatedStorage, DBClusterInstanceClass]
      message: The engine {Engine} makes a Multi-AZ cluster, for which RDS needs {property}. For Aurora, choose aurora-mysql or aurora-postgresql.
      refused: {Engine: postgres}
      accepted: *multiAZ

    - id: E3692
      when: {Engine: *notAurora, StorageType: [io1, io2]}
      unless: *copy
      requires: [Iops]
      message: RDS needs Iops for the storage type {StorageType}.
      refused: {<<: *multiAZ, Iops: null}
      accepted: {<<: *multiAZ, Iops: null, StorageType: gp3}

    - id: E3692
      when: {Engine: *notAurora}
      then: {StorageType: [gp3, io1, io2]}
      message: RDS refuses the storage type {value} for a Multi-AZ cluster. It takes gp3, io1 or io2.
      refused: {<<: *multiAZ, StorageType: standard}
      accepted: *multiAZ

    - id: E3692
      warning: true
      when: {Engine: *notAurora}
      forbids: [AvailabilityZones, Domain, DomainIAMRoleName, EnableGlobalWriteForwarding, EnableHttpEndpoint, GlobalClusterIdentifier, ServerlessV2ScalingConfiguration]
      message: '{property} is for Aurora clusters only, and RDS may refuse it for {Engine}.'
      refused: {<<: *multiAZ, EnableHttpEndpoint: true}
      accepted: {EnableHttpEndpoint: true}

    - id: E3686
      title: The scaling settings are those of the other kind of Aurora Serverless
      defaults: {EngineMode: provisioned}
      when: {EngineMode: provisioned}
      forbids: [ScalingConfiguration]
      message: RDS takes ScalingConfiguration only for Aurora Serverless v1. Use ServerlessV2ScalingConfiguration.
      refused: {ScalingConfiguration: {MinCapacity: 2, MaxCapacity: 4}}
      accepted: {ServerlessV2ScalingConfiguration: {MinCapacity: 2, MaxCapacity: 4}}

    - id: P7031
      title: RDS refuses the range of serverless capacity
      link: &scaling https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_ServerlessV2ScalingConfiguration.html
      each: ServerlessV2ScalingConfiguration
      then: {MinCapacity: {min: 0, multipleOf: 0.5}, MaxCapacity: {min: 1, max: 256, multipleOf: 0.5}}
      message: RDS refuses a capacity of {value}. Capacity goes in steps of 0.5, and MaxCapacity is from 1 to 256.
      refused: {ServerlessV2ScalingConfiguration: {MinCapacity: 0.5, MaxCapacity: 0.5}}
      accepted: {ServerlessV2ScalingConfiguration: {MinCapacity: 0.5, MaxCapacity: 1}}

    - id: P7031
      link: *scaling
      each: ServerlessV2ScalingConfiguration
      then: {MinCapacity: {atMost: MaxCapacity}}
      message: RDS refuses a MinCapacity of {value}, which is more than the MaxCapacity of {MaxCapacity}.
      refused: {ServerlessV2ScalingConfiguration: {MinCapacity: 8, MaxCapacity: 4}}
      accepted: {ServerlessV2ScalingConfiguration: {MinCapacity: 4, MaxCapacity: 4}}

    - id: P7031
      link: *scaling
      each: ServerlessV2ScalingConfiguration
      when: {MinCapacity: {min: 0.5}}
      forbids: [SecondsUntilAutoPause]
      message: RDS takes SecondsUntilAutoPause only when MinCapacity is 0, since no other cluster pauses.
      refused: {ServerlessV2ScalingConfiguration: {MinCapacity: 1, MaxCapacity: 4, SecondsUntilAutoPause: 300}}
      accepted: {ServerlessV2ScalingConfiguration: {MinCapacity: 0, MaxCapacity: 4, SecondsUntilAutoPause: 300}}

    - id: P7031
      link: *scaling
      then: {ServerlessV2ScalingConfiguration.SecondsUntilAutoPause: {min: 300, max: 86400}}
      message: RDS refuses to pause after {value} seconds. It takes 300 to 86400.
      refused: {ServerlessV2ScalingConfiguration: {MinCapacity: 0, MaxCapacity: 4, SecondsUntilAutoPause: 60}}
      accepted: {ServerlessV2ScalingConfiguration: {MinCapacity: 0, MaxCapacity: 4, SecondsUntilAutoPause: 300}}

    - id: P7032
      title: RDS refuses the backtrack window
      when: {Engine: {is: [aurora-postgresql, mysql, postgres], anyCase: true}}
      then: {BacktrackWindow: {max: 0}}
      message: RDS can backtrack only Aurora MySQL, and refuses a BacktrackWindow for {Engine}.
      fix: {remove: true}
      refused: {BacktrackWindow: 3600}
      accepted: {Engine: aurora-mysql, BacktrackWindow: 3600}

    - id: P7032
      when: {Engine: {is: [aurora-mysql], anyCase: true}}
      then: {BacktrackWindow: {max: 259200}}
      message: RDS refuses a BacktrackWindow of {value} seconds. The most is 259200, which is 72 hours.
      refused: {Engine: aurora-mysql, BacktrackWindow: 604800}
      accepted: {Engine: aurora-mysql, BacktrackWindow: 259200}

    - id: P7014
      defaults: {PerformanceInsightsEnabled: "false"}
      when: {PerformanceInsightsEnabled: false}
      forbids: [PerformanceInsightsRetentionPeriod]
      message: RDS takes {property} only when PerformanceInsightsEnabled is true.
      refused: {PerformanceInsightsRetentionPeriod: 7}
      accepted: {PerformanceInsightsRetentionPeriod: 7, PerformanceInsightsEnabled: true}

    - id: P7014
      defaults: {PerformanceInsightsEnabled: "false", PerformanceInsightsRetentionPeriod: "7"}
      when: {DatabaseInsightsMode: advanced}
      then: {PerformanceInsightsEnabled: {is: ["true"]}, PerformanceInsightsRetentionPeriod: {min: 31}}
      message: RDS takes the advanced DatabaseInsightsMode only with Performance Insights and a long retention. Set PerformanceInsightsEnabled to true, and PerformanceInsightsRetentionPeriod to 465.
      refused: {DatabaseInsightsMode: advanced, PerformanceInsightsEnabled: true}
      accepted: {DatabaseInsightsMode: advanced, PerformanceInsightsEnabled: true, PerformanceInsightsRetentionPeriod: 465}

    - id: P7015
      when: {Engine: {is: [aurora-mysql], anyCase: true}}
      then: {"EnableCloudwatchLogsExports.*": [audit, error, general, instance, slowquery, iam-db-auth-error]}
      message: RDS cannot export the log {value} for Aurora MySQL. It has audit, error, general, instance, slowquery and iam-db-auth-error.
      refused: {Engine: aurora-mysql, EnableCloudwatchLogsExports: [postgresql]}
      accepted: {Engine: aurora-mysql, EnableCloudwatchLogsExports: [audit]}

    - id: P7015
      when: {Engine: {is: [aurora-postgresql], anyCase: true}}
      then: {"EnableCloudwatchLogsExports.*": [postgresql, instance, iam-db-auth-error]}
      message: RDS cannot export the log {value} for Aurora PostgreSQL. It has postgresql, instance and iam-db-auth-error.
      refused: {EnableCloudwatchLogsExports: [upgrade]}
      accepted: {EnableCloudwatchLogsExports: [postgresql]}

    - id: P7033
      title: A cluster names more than three zones
      then: {AvailabilityZones: {maxItems: 3}}
      message: RDS refuses more than three AvailabilityZones for a cluster.
      refused: {AvailabilityZones: [us-east-1a, us-east-1b, us-east-1c, us-east-1d]}
      accepted: {AvailabilityZones: [us-east-1a, us-east-1b, us-east-1c]}

    - id: P7034
      title: A cluster that is not global forwards writes
      when: {GlobalClusterIdentifier: {set: false}, Engine: *aurora}
      then: {EnableGlobalWriteForwarding: *off}
      message: RDS takes EnableGlobalWriteForwarding only for a member of a global database. Add GlobalClusterIdentifier, or remove this.
      refused: {EnableGlobalWriteForwarding: true}
      accepted: {EnableGlobalWriteForwarding: true, GlobalClusterIdentifier: world}

- type: AWS::RDS::DBSubnetGroup
  link: https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_CreateDBSubnetGroup.html
  valid: {DBSubnetGroupDescription: Two zones, SubnetIds: [subnet-0123456789abcdef0, subnet-0123456789abcdef1]}
  facts:
    - id: P7040
      title: RDS refuses a group's name or description
      then: {DBSubnetGroupName: {characters: "[A-Za-z0-9._ -]", maxLength: 255, isNot: [default]}}
      message: RDS refuses the name {value}. A subnet group's name has up to 255 letters, digits, dots, underscores, spaces and hyphens, and is not "default".
      refused: {DBSubnetGroupName: shop/data}
      accepted: {DBSubnetGroupName: shop.data}

    - id: P7040
      then: {DBSubnetGroupDescription: &printable {characters: "[ -~]", minLength: 1}}
      message: &printableMessage RDS refuses a description that is empty, or has a line break or a character outside ASCII.
      refused: {DBSubnetGroupDescription: Data – two zones}
      accepted: {DBSubnetGroupDescription: Data - two zones}

- type: AWS::RDS::DBParameterGroup
  link: https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_CreateDBParameterGroup.html
  valid: {Description: Settings, Family: postgres17, Parameters: {log_connections: "1"}}
  facts:
    - &groupDescription
      id: P7040
      then: {Description: *printable}
      message: *printableMessage
      refused: {Description: Réglages}
      accepted: {Description: Settings}

    - &family
      id: P7041
      title: RDS has no such parameter group family
      warning: true
      then: {Family: {matches: '(?i)(aurora-)?mysql\d+\.\d|aurora5\.6|mariadb\d+\.\d+|(postgres|aurora-postgresql)(9\.\d|\d\d(-limitless)?)|(custom-|db2-|oracle-|sqlserver-|docdb|neptune).*'}}
      message: '{value} is not a family that RDS is known to have. A family is an engine and its major version, as in postgres17, mysql8.4, aurora-postgresql17 or aurora-mysql8.0.'
      refused: {Family: postgres17.6}
      accepted: {Family: mysql8.4}

    - id: P7042
      title: A parameter is not one that the group can set
      link: https://docs.aws.amazon.com/AmazonRDS/latest/AuroraUserGuide/AuroraMySQL.Reference.ParameterGroups.html
      warning: true
      when: {Family: {startsWith: [mysql8, aurora-mysql8]}}
      forbids: [Parameters.query_cache_size, Parameters.query_cache_type, Parameters.query_cache_limit, Parameters.tx_isolation]
      message: MySQL 8 no longer has {property}, and RDS refuses a parameter that it cannot find. Remove this.
      refused: {Family: mysql8.0, Parameters: {query_cache_size: "0"}}
      accepted: {Family: mysql5.7, Parameters: {query_cache_size: "0"}}

    - id: P7042
      link: https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/PostgreSQL.Concepts.General.FeatureSupport.LogicalReplication.html
      warning: true
      when: {Family: {startsWith: [postgres]}}
      forbids: [Parameters.wal_level]
      message: RDS does not let a group set wal_level. For logical replication, set rds.logical_replication to 1.
      errors: ["Could not find parameter with name: wal_level"]
      refused: {Parameters: {wal_level: logical}}
      accepted: {Parameters: {rds.logical_replication: "1"}}

    - &oracleParameter
      id: P7042
      warning: true
      when: {Family: {startsWith: [mysql, mariadb, postgres, aurora]}}
      then: {Parameters: {keys: {isNot: [open_cursors, processes, sessions], notStartsWith: [nls_, sga_, pga_]}}}
      message: "{value} is a parameter of Oracle, and RDS refuses it in a group of the family {Family}."
      errors: ["Invalid / Unmodifiable / Unsupported DB Parameter:"]
      refused: {Parameters: {open_cursors: "2500"}}
      accepted: {Parameters: {max_connections: "2500"}}

    - &mysqlParameter
      id: P7042
      warning: true
      when: {Family: {contains: [postgres]}}
      then: {Parameters: {keys: {isNot: [general_log, slow_query_log, long_query_time, time_zone], notStartsWith: [innodb_, binlog_, character_set_]}}}
      message: "{value} is a parameter of MySQL, and RDS refuses it in a group of the family {Family}."
      refused: {Parameters: {time_zone: UTC}}
      accepted: {Parameters: {timezone: UTC}}

    - &postgresParameter
      id: P7042
      warning: true
      when: {Family: {contains: [mysql, mariadb]}}
      then:
        Parameters:
          keys: {isNot: [rds.force_ssl, shared_buffers, shared_preload_libraries, timezone, work_mem], notStartsWith: [autovacuum, log_min_, pg_, pgaudit.]}
      message: "{value} is a parameter of PostgreSQL, and RDS refuses it in a group of the family {Family}."
      refused: {Family: aurora-mysql8.0, Parameters: {rds.force_ssl: "1"}}
      accepted: {Family: aurora-mysql8.0, Parameters: {require_secure_transport: "ON"}}

- type: AWS::RDS::DBClusterParameterGroup
  link: https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_CreateDBClusterParameterGroup.html
  valid: {Description: Settings, Family: aurora-postgresql17, Parameters: {log_connections: "1"}}
  facts:
    - *groupDescription
    - *family
    - *oracleParameter
    - *mysqlParameter
    - *postgresParameter

- type: AWS::RDS::DBProxy
  link: https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_CreateDBProxy.html
  valid:
    DBProxyName: ledger
    EngineFamily: POSTGRESQL
    RoleArn: arn:aws:iam::123456789012:role/proxy
    VpcSubnetIds: [subnet-0123456789abcdef0, subnet-0123456789abcdef1]
    Auth: [{AuthScheme: SECRETS, SecretArn: "arn:aws:secretsmanager:us-east-1:123456789012:secret:ledger-AbCdEf"}]
  facts:
    - id: P7050
      title: RDS refuses the proxy's name
      then: {DBProxyName: {characters: "[A-Za-z0-9-]", matches: "[A-Za-z].*", notContains: ["--"], notEndsWith: ["-"]}}
      message: RDS refuses the name {value}. A proxy's name starts with a letter, and has letters, digits and single hyphens between them.
      refused: {DBProxyName: ledger_proxy}
      accepted: {DBProxyName: ledger-proxy}

    - id: P7051
      title: RDS refuses the proxy's authentication
      defaults: {DefaultAuthScheme: NONE}
      when: {DefaultAuthScheme: NONE}
      requires: [Auth]
      message: RDS needs Auth, with a secret for the proxy to sign in with, unless DefaultAuthScheme is IAM_AUTH.
      refused: {Auth: null}
      accepted: {Auth: null, DefaultAuthScheme: IAM_AUTH, RequireTLS: true}

    - id: P7051
      defaults: {RequireTLS: "false"}
      when: {"Auth.*.IAMAuth": REQUIRED}
      then: {RequireTLS: {is: ["true"]}}
      message: RDS takes IAM authentication only when RequireTLS is true.
      fix: {set: true}
      refused: {Auth: [{AuthScheme: SECRETS, IAMAuth: REQUIRED}]}
      accepted: {Auth: [{AuthScheme: SECRETS, IAMAuth: REQUIRED}], RequireTLS: true}

    - id: P7051
      when: {EngineFamily: [MYSQL, POSTGRESQL]}
      then: {"Auth.*.IAMAuth": {isNot: [ENABLED]}}
      message: RDS takes an IAMAuth of ENABLED only for SQL Server. Choose REQUIRED or DISABLED.
      refused: {Auth: [{AuthScheme: SECRETS, IAMAuth: ENABLED}]}
      accepted: {Auth: [{AuthScheme: SECRETS, IAMAuth: DISABLED}]}

    - id: P7051
      when: {EngineFamily: POSTGRESQL}
      then: {"Auth.*.ClientPasswordAuthType": {startsWith: [POSTGRES_]}}
      message: &authTypeMessage RDS refuses {value} for a proxy of {EngineFamily}. Choose a type of that engine, or leave it out.
      refused: {Auth: [{ClientPasswordAuthType: MYSQL_NATIVE_PASSWORD}]}
      accepted: {Auth: [{ClientPasswordAuthType: POSTGRES_SCRAM_SHA_256}]}

    - id: P7051
      when: {EngineFamily: MYSQL}
      then: {"Auth.*.ClientPasswordAuthType": {startsWith: [MYSQL_]}}
      message: *authTypeMessage
      refused: {EngineFamily: MYSQL, Auth: [{ClientPasswordAuthType: POSTGRES_MD5}]}
      accepted: {EngineFamily: MYSQL, Auth: [{ClientPasswordAuthType: MYSQL_NATIVE_PASSWORD}]}

    - id: P7052
      title: A proxy's limit is out of range
      then: {IdleClientTimeout: {min: 1, max: 28800}}
      message: RDS refuses an IdleClientTimeout of {value} seconds. It takes 1 to 28800.
      refused: {IdleClientTimeout: 86400}
      accepted: {IdleClientTimeout: 28800}

- type: AWS::RDS::DBProxyTargetGroup
  link: https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_ConnectionPoolConfiguration.html
  valid: {DBProxyName: ledger, TargetGroupName: default, DBInstanceIdentifiers: [ledger]}
  facts:
    - id: P7052
      each: ConnectionPoolConfigurationInfo
      then: {MaxIdleConnectionsPercent: {atMost: MaxConnectionsPercent}}
      message: RDS refuses a MaxIdleConnectionsPercent of {value}, which is more than the MaxConnectionsPercent of {MaxConnectionsPercent}.
      refused: {ConnectionPoolConfigurationInfo: {MaxConnectionsPercent: 40, MaxIdleConnectionsPercent: 50}}
      accepted: {ConnectionPoolConfigurationInfo: {MaxConnectionsPercent: 50, MaxIdleConnectionsPercent: 50}}

    - id: P7053
      title: A proxy has more than one target
      link: https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/rds-proxy.html
      when: {DBClusterIdentifiers: {minItems: 1}}
      then: {DBInstanceIdentifiers: {maxItems: 0}}
      message: A proxy serves one database. Give DBClusterIdentifiers or DBInstanceIdentifiers, not both.
      refused: {DBClusterIdentifiers: [ledger]}
      accepted: {DBClusterIdentifiers: [ledger], DBInstanceIdentifiers: null}

- type: AWS::RDS::EventSubscription
  link: https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_CreateEventSubscription.html
  valid: {SnsTopicArn: !Sub "arn:aws:sns:${AWS::Region}:123456789012:alerts"}
  facts:
    - id: P7060
      title: RDS refuses the subscription's source
      when: {SourceIds: {minItems: 1}}
      requires: [SourceType]
      message: RDS needs a SourceType to know what the SourceIds name.
      refused: {SourceIds: [ledger]}
      accepted: {SourceIds: [ledger], SourceType: db-instance}

    - id: P7060
      warning: true
      then:
        SourceType: [db-instance, db-cluster, db-parameter-group, db-security-group, db-snapshot, db-cluster-snapshot, db-proxy, db-shard-group, zero-etl,
          custom-engine-version, blue-green-deployment]
      message: '{value} is not a source of events that RDS is known to have.'
      refused: {SourceType: dbinstance}
      accepted: {SourceType: db-instance}

- type: AWS::DocDB::DBCluster
  link: https://docs.aws.amazon.com/documentdb/latest/developerguide/API_CreateDBCluster.html
  valid: {MasterUsername: keeper, ManageMasterUserPassword: true}
  facts:
    - *password
    - id: P7004
      link: https://github.com/aws/aws-cdk/pull/13295
      then: {MasterUsername: {anyCase: true, isNot: [admin]}}
      message: DocumentDB reserves the name that MasterUsername has. Choose another.
      refused: {MasterUsername: admin}
      accepted: {MasterUsername: keeper}

# What must agree with another resource

- type: AWS::RDS::DBInstance
  link: https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_CreateDBInstance.html
  valid: {Engine: aurora-mysql, DBInstanceClass: db.t4g.medium, DBClusterIdentifier: !Ref Cluster}
  resources:
    Cluster: {Type: AWS::RDS::DBCluster, Properties: {Engine: aurora-mysql, MasterUsername: keeper, ManageMasterUserPassword: true}}
    Primary:
      Type: AWS::RDS::DBInstance
      Properties: {Engine: mysql, DBInstanceClass: db.t4g.micro, AllocatedStorage: "20", MasterUsername: keeper, ManageMasterUserPassword: true}
    Options: {Type: AWS::RDS::OptionGroup, Properties: {EngineName: mysql, MajorEngineVersion: "8.4", OptionGroupDescription: Audit}}
    Subnets: {Type: AWS::RDS::DBSubnetGroup, Properties: {DBSubnetGroupDescription: Data, SubnetIds: [subnet-0a1b2c3d, subnet-1a1b2c3d]}}
  facts:
    - id: P7070
      title: An instance does not agree with its cluster
      follows: &cluster {DBClusterIdentifier: AWS::RDS::DBCluster}
      when: {Engine: &lowerCase {characters: "[a-z-]"}, DBClusterIdentifier.Engine: *lowerCase}
      then: {Engine: {sameAs: DBClusterIdentifier.Engine}}
      message: RDS refuses an instance of {value} in a cluster of {DBClusterIdentifier.Engine}. Give both the same Engine.
      refused: {Engine: aurora-postgresql}
      accepted: {Engine: Aurora-MySQL}

    - id: P7070
      follows: *cluster
      link: https://docs.aws.amazon.com/AmazonRDS/latest/AuroraUserGuide/aurora-serverless-v2.requirements.html
      when: {DBClusterIdentifier.ServerlessV2ScalingConfiguration: {set: false}}
      then: {DBInstanceClass: {isNot: [db.serverless]}}
      message: RDS refuses the class db.serverless until the cluster has a ServerlessV2ScalingConfiguration. Add one there.
      errors: [Set the Serverless v2 scaling configuration on the parent DB cluster]
      refused: {DBInstanceClass: db.serverless}
      accepted: {DBInstanceClass: db.serverless, Cluster: {ServerlessV2ScalingConfiguration: {MinCapacity: 0, MaxCapacity: 4}}}

    - id: P7070
      link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbinstance.html
      follows: *cluster
      when: {DBClusterIdentifier.DBSubnetGroupName: {set: true}}
      then: {DBSubnetGroupName: {sameAs: DBClusterIdentifier.DBSubnetGroupName}}
      message: RDS refuses an instance whose subnet group is not its cluster's. Leave it out here.
      refused: {DBSubnetGroupName: public, Cluster: {DBSubnetGroupName: private}}
      accepted: {DBSubnetGroupName: private, Cluster: {DBSubnetGroupName: private}}

    - id: P7070
      follows: *cluster
      when: {DBClusterIdentifier.DBSubnetGroupName: {set: false}, DBClusterIdentifier.MasterUsername: {set: true}}
      unless: [{DBSubnetGroupName: {set: false}}]
      forbids: [DBSubnetGroupName]
      warning: true
      link: https://github.com/hashicorp/terraform/pull/5725
      message: The cluster names no subnet group, so it is in the default one, and RDS is likely to refuse an instance in another. Move DBSubnetGroupName to the cluster.
      refused: {DBSubnetGroupName: !Ref Subnets}
      accepted: {Cluster: {DBSubnetGroupName: !Ref Subnets}}

    - id: P7071
      title: A replica's source keeps no backups
      follows: {SourceDBInstanceIdentifier: AWS::RDS::DBInstance}
      when: {SourceDBInstanceIdentifier.BackupRetentionPeriod: {max: 0}}
      forbids: [SourceDBInstanceIdentifier]
      message: RDS refuses to copy an instance whose BackupRetentionPeriod is 0. Raise it there.
      refused: {<<: &replica {Engine: mysql, DBClusterIdentifier: null, SourceDBInstanceIdentifier: !Ref Primary}, Primary: {BackupRetentionPeriod: 0}}
      accepted: {<<: *replica, Primary: {BackupRetentionPeriod: 1}}

    - id: P7072
      title: An option group is for another engine
      follows: {OptionGroupName: AWS::RDS::OptionGroup}
      when: {Engine: &lowerCaseName {characters: "[a-z0-9-]"}, OptionGroupName.EngineName: *lowerCaseName}
      then: {Engine: {sameAs: OptionGroupName.EngineName}}
      message: RDS refuses an option group of {OptionGroupName.EngineName} for an instance of {value}.
      refused: {<<: *replica, OptionGroupName: !Ref Options, Options: {EngineName: mariadb, MajorEngineVersion: "11.4"}}
      accepted: {<<: *replica, OptionGroupName: !Ref Options}
