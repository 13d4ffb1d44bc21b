- type: AWS::Glue::Job
  link: https://docs.aws.amazon.com/glue/latest/webapi/API_CreateJob.html
  valid:
    Role: !ImportValue etl-role
    Command: {Name: glueetl, ScriptLocation: "s3://scripts/clean.py"}
  facts:
    - id: P4901
      title: A job's capacity is given by halves, or twice
      link: https://github.com/aws/aws-cdk/pull/26241
      unless: [{Command.Name: pythonshell}]
      together: [WorkerType, NumberOfWorkers]
      message: Glue refuses one of WorkerType and NumberOfWorkers without the other. Give both.
      errors: [Please set both Worker Type and Number of Workers.]
      refused: {WorkerType: G.1X}
      accepted: &workers {WorkerType: G.1X, NumberOfWorkers: 2}

    - id: P4901
      when: {WorkerType: {set: true}, NumberOfWorkers: {set: true}}
      unless: [{Command.Name: pythonshell}]
      forbids: [MaxCapacity]
      message: Glue refuses {property} for a job that has workers. Remove it.
      errors: [Please do not set Max Capacity if using Worker Type and Number of Workers.]
      fix: {remove: true}
      refused: {WorkerType: G.1X, NumberOfWorkers: 2, MaxCapacity: 10}
      accepted: *workers

    - id: P4901
      link: https://github.com/apache/airflow/issues/19207
      warning: true
      when: {WorkerType: {set: true}, NumberOfWorkers: {set: true}}
      unless: [{Command.Name: pythonshell}]
      forbids: [AllocatedCapacity]
      message: Glue may refuse {property}, an older way to size a job, for one that has workers. Remove it.
      fix: {remove: true}
      refused: {WorkerType: G.1X, NumberOfWorkers: 2, AllocatedCapacity: 10}
      accepted: *workers

    - id: P4902
      title: A job's capacity does not fit its kind
      link: https://github.com/cloudposse/terraform-aws-glue/issues/42
      when: {Command.Name: pythonshell}
      forbids: [WorkerType, NumberOfWorkers]
      message: Glue refuses {property} for a Python shell job. Give a MaxCapacity of 0.0625 or 1 instead.
      errors: [Worker Type is not supported for Job Command pythonshell]
      refused: {Command: &shell {Name: pythonshell, ScriptLocation: "s3://scripts/clean.py"}, WorkerType: G.1X}
      accepted: &small {Command: *shell, MaxCapacity: 0.0625}

    - id: P4902
      when: {Command.Name: pythonshell}
      # Glue reads 0 as no value.
      then: {MaxCapacity: {matches: '0?\.06250*|[01](\.0*)?'}}
      message: Glue gives a Python shell job a MaxCapacity of 0.0625 or 1, and refuses {value}.
      refused: {Command: *shell, MaxCapacity: 2}
      accepted: {Command: *shell, MaxCapacity: 0}

    - id: P4902
      when: {Command.Name: [glueetl, gluestreaming]}
      then: {MaxCapacity: {multipleOf: 1}}
      message: Glue gives a Spark job whole units of capacity, and refuses {value}. Only a Python shell job can have a fraction.
      refused: {MaxCapacity: 0.0625}
      accepted: *small

    - id: P4902
      link: https://github.com/badmintoncryer/cdk-preflight/tree/HEAD/rules/glue/pf-glue-job-number-of-workers-min
      when: {Command.Name: glueetl, WorkerType: [G.1X, G.2X, G.4X, G.8X]}
      then: {NumberOfWorkers: {min: 2}}
      message: A Spark job needs at least two workers, since one is its driver. Glue refuses {value}.
      errors: ["To use Worker Type G.1X, minimum allowed value of Number of Workers is 2."]
      fix: {set: 2}
      refused: {WorkerType: G.1X, NumberOfWorkers: 1}
      accepted: *workers

    - id: P4902
      when: {Command.Name: glueetl}
      then: {WorkerType: {isNot: [G.025X, Z.2X]}}
      message: Glue refuses {value} for a batch job. G.025X is for streaming jobs, and Z.2X for Ray.
      refused: {WorkerType: G.025X, NumberOfWorkers: 2}
      accepted: {Command: &streaming {Name: gluestreaming, ScriptLocation: "s3://scripts/clean.py"}, WorkerType: G.025X, NumberOfWorkers: 2}

    - id: P4902
      when: {Command.Name: glueray}
      then: {WorkerType: Z.2X}
      message: Glue runs a Ray job only on Z.2X workers, and refuses {value}.
      refused: {Command: &ray {Name: glueray, ScriptLocation: "s3://scripts/clean.py"}, WorkerType: G.1X, NumberOfWorkers: 2}
      accepted: {Command: *ray, WorkerType: Z.2X, NumberOfWorkers: 2}

    - id: P4903
      title: A job has a setting of another kind of job
      when: {Command.Name: [pythonshell, gluestreaming, glueray]}
      then: {ExecutionClass: {isNot: [FLEX]}}
      message: Glue takes the ExecutionClass FLEX only for a glueetl job, and this is {Command.Name}.
      refused: {Command: *shell, ExecutionClass: FLEX}
      accepted: {ExecutionClass: FLEX}

    - id: P4903
      warning: true
      when: {Command.Name: [glueetl, pythonshell, glueray]}
      forbids: [MaintenanceWindow]
      message: Glue uses a MaintenanceWindow only for a streaming job, and may refuse it for another. Remove it.
      refused: {MaintenanceWindow: "Sun:2"}
      accepted: {Command: *streaming, MaintenanceWindow: "Sun:2"}

    - id: P4903
      warning: true
      when: {Command.Name: [glueetl, gluestreaming, pythonshell]}
      forbids: [Command.Runtime]
      message: Glue uses a Runtime only for a Ray job, and may refuse it for another. Choose the version with GlueVersion and PythonVersion.
      refused: {Command: {Name: glueetl, ScriptLocation: "s3://scripts/clean.py", Runtime: Ray2.4}}
      accepted: {}

    - id: P4904
      title: A job has no script, or too long a timeout
      link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-job-jobcommand.html
      requires: [Command.ScriptLocation]
      message: Glue refuses a job with no ScriptLocation. Give the script's path in S3.
      refused: {Command: {Name: glueetl}}
      accepted: {}

    - id: P4904
      then: {Timeout: {max: 10080}}
      message: Glue lets a job run for at most 10,080 minutes, which is 7 days, and this is {value}.
      refused: {Timeout: 86400}
      accepted: {Timeout: 2880}

    - id: P4905
      title: A job's version of Glue has been retired
      link: https://docs.aws.amazon.com/glue/latest/dg/glue-version-support-policy.html
      warning: true
      when: {Command.Name: [glueetl, gluestreaming]}
      then: {GlueVersion: {isNot: ["0.9", "1.0", "2.0"]}}
      message: Glue retired version {value} in April 2026, and refuses new Spark jobs for it. Move to 4.0 or later.
      refused: {GlueVersion: "2.0"}
      accepted: {GlueVersion: "5.0"}

- type: AWS::Glue::Crawler
  link: https://docs.aws.amazon.com/glue/latest/webapi/API_CreateCrawler.html
  valid:
    Role: !ImportValue crawler-role
    DatabaseName: shop
    Targets: {S3Targets: [{Path: "s3://data/clicks/"}]}
  facts:
    - id: P4920
      title: A crawler has no database to write to
      link: https://github.com/badmintoncryer/cdk-preflight/tree/HEAD/rules/glue/pf-glue-crawler-non-catalog-target-database-name
      when: {Targets.CatalogTargets: {set: false}}
      requires: [DatabaseName]
      message: Glue refuses a crawler with no DatabaseName, unless it crawls tables that are in the catalog already.
      errors: [You must provide the DatabaseName parameter when you specify a non-catalog targeted crawler.]
      refused: {DatabaseName: null}
      accepted: {}

    - id: P4921
      title: A crawler's recrawl policy does not fit its other settings
      link: &incremental https://docs.aws.amazon.com/glue/latest/dg/incremental-crawls.html
      when: {RecrawlPolicy.RecrawlBehavior: CRAWL_NEW_FOLDERS_ONLY}
      defaults: {SchemaChangePolicy.UpdateBehavior: UPDATE_IN_DATABASE, SchemaChangePolicy.DeleteBehavior: DEPRECATE_IN_DATABASE}
      then: {SchemaChangePolicy.UpdateBehavior: LOG, SchemaChangePolicy.DeleteBehavior: LOG}
      message: Glue crawls only new folders if both behaviours of the SchemaChangePolicy are LOG, and {property} is {value}.
      errors: ['The SchemaChangePolicy for "Crawl new folders only" Amazon S3 target can have only LOG DeleteBehavior value and LOG UpdateBehavior value.']
      refused: {RecrawlPolicy: &newFolders {RecrawlBehavior: CRAWL_NEW_FOLDERS_ONLY}, SchemaChangePolicy: {UpdateBehavior: LOG}}
      accepted: &logging {RecrawlPolicy: *newFolders, SchemaChangePolicy: &log {UpdateBehavior: LOG, DeleteBehavior: LOG}}

    - id: P4921
      link: *incremental
      when: {RecrawlPolicy.RecrawlBehavior: CRAWL_NEW_FOLDERS_ONLY}
      then:
        Targets.DeltaTargets: {maxItems: 0}
        Targets.DynamoDBTargets: {maxItems: 0}
        Targets.JdbcTargets: {maxItems: 0}
        Targets.MongoDBTargets: {maxItems: 0}
      message: Glue crawls only new folders in S3 targets alone, and refuses {property} with that policy.
      errors: ['RecrawlBehavior "Crawl new folders only" can only apply to Amazon S3 target.']
      refused: {RecrawlPolicy: *newFolders, SchemaChangePolicy: *log, Targets: {DynamoDBTargets: [{Path: orders}]}}
      accepted: *logging

    - id: P4921
      link: https://docs.aws.amazon.com/glue/latest/dg/crawler-s3-event-notifications.html
      when: {RecrawlPolicy.RecrawlBehavior: CRAWL_EVENT_MODE}
      unless: [{Targets.S3Targets.*.EventQueueArn: {set: true}}]
      requires: [Targets.S3Targets.*.EventQueueArn]
      message: Glue crawls by events only if a target has an EventQueueArn to read them from.
      errors: [Event queue ARN is required when event crawler is selected.]
      refused: {RecrawlPolicy: {RecrawlBehavior: CRAWL_EVENT_MODE}}
      accepted:
        RecrawlPolicy: {RecrawlBehavior: CRAWL_EVENT_MODE}
        Targets: {S3Targets: [{Path: "s3://data/clicks/", EventQueueArn: !ImportValue events}, {Path: "s3://data/views/"}]}

    - id: P4922
      title: Glue refuses a crawler's target
      link: https://github.com/badmintoncryer/cdk-preflight/tree/HEAD/rules/glue/pf-glue-crawler-target-connection-name
      requires: [Targets.JdbcTargets.*.ConnectionName, Targets.MongoDBTargets.*.ConnectionName]
      message: Glue refuses a target that lacks {property}.
      errors: [Connection name cannot be equal to null or empty.]
      refused: {Targets: {JdbcTargets: [{Path: shop/%}]}}
      accepted: {Targets: {JdbcTargets: [{Path: shop/%, ConnectionName: shop}]}}

    - id: P4922
      then: {Targets.S3Targets.*.SampleSize: {min: 1, max: 249}}
      message: Glue samples from 1 to 249 files in each folder, and refuses {value}.
      refused: {Targets: {S3Targets: [{Path: "s3://data/clicks/", SampleSize: 500}]}}
      accepted: {Targets: {S3Targets: [{Path: "s3://data/clicks/", SampleSize: 249}]}}

    - id: P4922
      then: {Targets.DynamoDBTargets.*.ScanRate: {min: 0.1, max: 1.5}}
      message: A ScanRate is a fraction of the table's capacity from 0.1 to 1.5, and Glue refuses {value}.
      refused: {Targets: {DynamoDBTargets: [{Path: orders, ScanRate: 50}]}}
      accepted: {Targets: {DynamoDBTargets: [{Path: orders, ScanRate: 0.5}]}}

    - id: P4923
      title: A crawler's configuration has no version
      link: https://github.com/badmintoncryer/cdk-preflight/tree/HEAD/rules/glue/pf-glue-crawler-configuration-version
      json: [Configuration]
      when: {Configuration.*: {set: true}}
      requires: [Configuration.Version]
      message: Glue refuses a crawler's Configuration without a Version. Add the key, with the number 1.0.
      errors: ["Crawler configuration missing required key: Version."]
      refused: {Configuration: '{"Grouping": {"TableLevelConfiguration": 2}}'}
      accepted: {Configuration: '{"Version": 1.0, "Grouping": {"TableLevelConfiguration": 2}}'}

- type: AWS::Glue::Trigger
  link: https://docs.aws.amazon.com/glue/latest/webapi/API_CreateTrigger.html
  valid: {Type: ON_DEMAND, Actions: [{JobName: clean}]}
  facts:
    - id: P4930
      title: A trigger's settings do not fit its type
      when: {Type: ON_DEMAND}
      then: {StartOnCreation: {isNot: ["true"]}}
      message: Glue refuses to start an ON_DEMAND trigger on creation. Remove StartOnCreation.
      fix: {remove: true}
      refused: {StartOnCreation: true}
      accepted: &nightly {Type: SCHEDULED, Schedule: "cron(0 2 * * ? *)", StartOnCreation: true}

    - id: P4930
      when: {Type: SCHEDULED}
      requires: [Schedule]
      message: Glue refuses a SCHEDULED trigger that has no Schedule.
      refused: {Type: SCHEDULED}
      accepted: *nightly

    - id: P4930
      when: {Type: CONDITIONAL}
      requires: [Predicate]
      message: Glue refuses a CONDITIONAL trigger that has no Predicate to wait for.
      refused: {Type: CONDITIONAL}
      accepted: &afterLoad {Type: CONDITIONAL, Predicate: {Conditions: [&loaded {JobName: load, State: SUCCEEDED, LogicalOperator: EQUALS}]}}

    - id: P4930
      link: https://github.com/badmintoncryer/cdk-preflight/tree/HEAD/rules/glue/pf-glue-trigger-event-requires-workflow
      when: {Type: EVENT}
      requires: [WorkflowName]
      message: Glue refuses an EVENT trigger outside a workflow. Add its WorkflowName.
      errors: [Workflow name cannot be null or empty]
      refused: {Type: EVENT}
      accepted: {Type: EVENT, WorkflowName: nightly}

    - id: P4931
      title: Glue refuses a trigger's action or condition
      link: https://github.com/badmintoncryer/cdk-preflight/tree/HEAD/rules/glue/pf-glue-trigger-action-job-or-crawler
      each: Actions.*
      atMostOne: [JobName, CrawlerName]
      message: A trigger's action starts one job or one crawler. Give each an action of its own.
      errors: [Both JobName or CrawlerName cannot be set together in an action]
      refused: {Actions: [{JobName: clean, CrawlerName: clicks}]}
      accepted: {Actions: [{JobName: clean}, {CrawlerName: clicks}]}

    - id: P4931
      link: https://github.com/aws/aws-cdk/issues/24575
      each: Predicate.Conditions.*
      when: {CrawlerName: {set: true}}
      requires: [CrawlState]
      message: Glue refuses a condition on a crawler that has no CrawlState. State is for jobs.
      errors: [State cannot be null or empty]
      refused: {Type: CONDITIONAL, Predicate: {Conditions: [{CrawlerName: clicks, State: SUCCEEDED, LogicalOperator: EQUALS}]}}
      accepted: *afterLoad

    - id: P4931
      link: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/glue_trigger
      warning: true
      each: Predicate.Conditions.*
      when: {JobName: {set: true}}
      requires: [State]
      message: Glue is likely to refuse a condition on a job that has no State. CrawlState is for crawlers.
      refused: {Type: CONDITIONAL, Predicate: {Conditions: [{JobName: load, LogicalOperator: EQUALS}]}}
      accepted: *afterLoad

    - id: P4931
      each: Predicate
      when: {Conditions: {minItems: 2}}
      requires: [Logical]
      message: Glue refuses several conditions without Logical. Give AND to wait for all of them, or ANY.
      refused: {Type: CONDITIONAL, Predicate: {Conditions: [*loaded, {JobName: fetch, State: SUCCEEDED, LogicalOperator: EQUALS}]}}
      accepted: *afterLoad

- type: AWS::Glue::Database
  link: https://docs.aws.amazon.com/glue/latest/webapi/API_DatabaseInput.html
  valid: {CatalogId: !Ref AWS::AccountId}
  facts:
    - id: P4940
      title: The name of a database or a table has capitals
      warning: true
      then: {DatabaseInput.Name: {characters: "[^A-Z]"}}
      message: Glue keeps a database's name in lower case, and CloudFormation has been seen to refuse one such as {value}. Write it in lower case.
      errors: ["Database name [ dbCrawler ] must not contain uppercase characters"]
      refused: {DatabaseInput: {Name: Shop}}
      accepted: {DatabaseInput: {Name: shop}}

- type: AWS::Glue::Table
  link: https://docs.aws.amazon.com/glue/latest/webapi/API_TableInput.html
  valid: {CatalogId: !Ref AWS::AccountId, DatabaseName: shop}
  facts:
    - id: P4940
      warning: true
      then: {TableInput.Name: {characters: "[^A-Z]"}}
      message: Glue keeps a table's name in lower case, so it would not be {value}. Write it in lower case.
      refused: {TableInput: {Name: Clicks}}
      accepted: {TableInput: {Name: clicks}}

- type: AWS::Glue::Connection
  link: https://docs.aws.amazon.com/glue/latest/webapi/API_ConnectionInput.html
  valid: {CatalogId: !Ref AWS::AccountId}
  facts:
    - id: P4950
      title: A connection lacks what its type needs
      link: https://github.com/badmintoncryer/cdk-preflight/tree/HEAD/rules/glue/pf-glue-connection-network-physical-requirements
      each: ConnectionInput
      when: {ConnectionType: NETWORK}
      requires: [PhysicalConnectionRequirements]
      message: Glue refuses a NETWORK connection without PhysicalConnectionRequirements, which name its subnet and security groups.
      errors: [PhysicalConnectionRequirements cannot be null]
      refused: {ConnectionInput: {ConnectionType: NETWORK}}
      accepted: {ConnectionInput: {ConnectionType: NETWORK, PhysicalConnectionRequirements: {SubnetId: !ImportValue subnet}}}

    - id: P4950
      each: ConnectionInput
      when: {ConnectionType: JDBC, AuthenticationConfiguration: {set: false}}
      atLeastOne: [ConnectionProperties.JDBC_CONNECTION_URL, ConnectionProperties.JDBC_ENGINE]
      message: Glue refuses a JDBC connection that has no JDBC_CONNECTION_URL among its ConnectionProperties.
      errors: [Validation for connection properties failed]
      refused: {ConnectionInput: {ConnectionType: JDBC, ConnectionProperties: {SECRET_ID: login}}}
      accepted: &jdbc {ConnectionInput: {ConnectionType: JDBC, ConnectionProperties: {SECRET_ID: login, JDBC_CONNECTION_URL: &url "jdbc:mysql://db.example.com:3306/shop"}}}

    - id: P4950
      each: ConnectionInput
      when: {ConnectionType: JDBC, AuthenticationConfiguration: {set: false}}
      atLeastOne: [ConnectionProperties.SECRET_ID, ConnectionProperties.USERNAME]
      message: Glue refuses a JDBC connection without credentials. Add SECRET_ID, or USERNAME and PASSWORD, to its ConnectionProperties.
      refused: {ConnectionInput: {ConnectionType: JDBC, ConnectionProperties: {JDBC_CONNECTION_URL: *url}}}
      accepted: *jdbc

    - id: P4950
      each: ConnectionInput
      when: {ConnectionType: KAFKA}
      requires: [ConnectionProperties.KAFKA_BOOTSTRAP_SERVERS]
      message: Glue refuses a KAFKA connection that has no KAFKA_BOOTSTRAP_SERVERS among its ConnectionProperties.
      refused: {ConnectionInput: {ConnectionType: KAFKA}}
      accepted: {ConnectionInput: {ConnectionType: KAFKA, ConnectionProperties: {KAFKA_BOOTSTRAP_SERVERS: "kafka.example.com:9092"}}}

- type: AWS::Glue::Classifier
  link: https://docs.aws.amazon.com/glue/latest/webapi/API_CreateCsvClassifierRequest.html
  facts:
    - id: P4961
      title: A classifier is of no kind, or of several
      link: &createClassifier https://docs.aws.amazon.com/glue/latest/webapi/API_CreateClassifier.html
      atLeastOne: &kinds [CsvClassifier, GrokClassifier, JsonClassifier, XMLClassifier]
      message: Glue cannot create a classifier without a CsvClassifier, a GrokClassifier, a JsonClassifier or an XMLClassifier.
      refused: {}
      accepted: &json {JsonClassifier: {JsonPath: $.rows}}

    - id: P4961
      link: *createClassifier
      warning: true
      atMostOne: *kinds
      message: A classifier is of one kind. Make a resource for each.
      refused: {JsonClassifier: {JsonPath: $.rows}, CsvClassifier: {Delimiter: ";"}}
      accepted: *json

    - id: P4960
      title: Glue refuses a CSV classifier's symbols
      each: CsvClassifier
      then: {Delimiter: {maxLength: 1}, QuoteSymbol: {maxLength: 1}}
      message: Glue takes one character for {property}, and refuses {value}. In YAML, write a tab between double quotes.
      refused: {CsvClassifier: {Delimiter: '\t'}}
      accepted: {CsvClassifier: {Delimiter: "\t"}}

- type: AWS::Glue::SecurityConfiguration
  link: https://github.com/badmintoncryer/cdk-preflight/tree/HEAD/rules/glue/pf-glue-security-configuration-kms-key
  valid: {Name: encrypted}
  facts:
    - id: P4970
      title: Encryption with KMS has no key
      each: EncryptionConfiguration.CloudWatchEncryption
      when: {CloudWatchEncryptionMode: SSE-KMS}
      requires: [KmsKeyArn]
      message: Glue refuses to encrypt logs with KMS without a KmsKeyArn.
      refused: {EncryptionConfiguration: {CloudWatchEncryption: {CloudWatchEncryptionMode: SSE-KMS}}}
      accepted: {EncryptionConfiguration: {CloudWatchEncryption: {CloudWatchEncryptionMode: DISABLED}}}

    - id: P4970
      each: EncryptionConfiguration.JobBookmarksEncryption
      when: {JobBookmarksEncryptionMode: CSE-KMS}
      requires: [KmsKeyArn]
      message: Glue refuses to encrypt bookmarks with KMS without a KmsKeyArn.
      refused: {EncryptionConfiguration: {JobBookmarksEncryption: {JobBookmarksEncryptionMode: CSE-KMS}}}
      accepted: {EncryptionConfiguration: {JobBookmarksEncryption: {JobBookmarksEncryptionMode: DISABLED}}}
