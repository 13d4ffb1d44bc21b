- type: AWS::CodeBuild::Project
  link: https://docs.aws.amazon.com/codebuild/latest/APIReference/API_CreateProject.html
  valid: &project
    ServiceRole: arn:aws:iam::123456789012:role/builder
    Source: {Type: GITHUB, Location: "https://github.com/example/shop.git"}
    Artifacts: {Type: NO_ARTIFACTS}
    Environment: {Type: LINUX_CONTAINER, ComputeType: BUILD_GENERAL1_SMALL, Image: "aws/codebuild/standard:7.0"}
  facts:
    - id: P7801
      title: CodeBuild refuses the project's name or description
      then: {Name: {characters: "[A-Za-z0-9_-]", matches: "[A-Za-z0-9].+", maxLength: 150}}
      message: CodeBuild refuses the name {value}. It has 2 to 150 letters, digits, hyphens and underscores, and starts with a letter or a digit.
      refused: {Name: !Sub "${AWS::StackName}.build"}
      accepted: {Name: !Sub "${AWS::StackName}-build"}

    - id: P7801
      then: {Description: {maxLength: 255}}
      message: CodeBuild refuses a Description of more than 255 characters.
      refused: {Description: !Sub ["${A}${A}${A}${A}${A}${A}", {A: "Builds the shop, and then runs all its tests. "}]}
      accepted: {Description: Builds the shop}

    - id: P7802
      title: Only one of the source and the artifacts is CodePipeline's
      when: {Source.Type: CODEPIPELINE}
      then: {Artifacts.Type: {isNot: [NO_ARTIFACTS, S3]}}
      message: &bothMessage CodeBuild takes CODEPIPELINE as the type of both Source and Artifacts, or of neither.
      errors: ["Invalid input: when using CodePipeline both sourceType, and artifactType must be set to: CODEPIPELINE"]
      fix: {set: CODEPIPELINE}
      refused: {Source: {Type: CODEPIPELINE}}
      accepted: &inPipeline {Source: {Type: CODEPIPELINE}, Artifacts: {Type: CODEPIPELINE}}

    - id: P7802
      when: {Artifacts.Type: CODEPIPELINE}
      then: {Source.Type: {matches: CODEPIPELINE}}
      message: *bothMessage
      refused: {Artifacts: {Type: CODEPIPELINE}}
      accepted: *inPipeline

    - id: P7803
      title: The kind of source does not have a feature
      when: {Source.Type: [CODEPIPELINE, S3, NO_SOURCE]}
      # A runner for Buildkite has a webhook, but no source and no buildspec.
      unless: &buildkite [{Triggers.BuildType: RUNNER_BUILDKITE_BUILD}]
      then: {BadgeEnabled: &off {isNot: ["true"]}, Triggers.Webhook: *off}
      message: CodeBuild refuses {property} for a source of the type {Source.Type}. It needs a Git repository.
      refused: {<<: *inPipeline, BadgeEnabled: true}
      accepted: {Source: {Type: NO_SOURCE}, Triggers: {Webhook: true, BuildType: RUNNER_BUILDKITE_BUILD}}

    - id: P7803
      when: {Source.Type: CODECOMMIT}
      then: {Triggers.Webhook: *off}
      message: CodeBuild has no webhooks for CodeCommit. Start the build from an EventBridge rule.
      refused: {Source: {Type: CODECOMMIT, Location: "https://git-codecommit.us-east-1.amazonaws.com/v1/repos/shop"}, Triggers: {Webhook: true}}
      accepted: {Triggers: {Webhook: true}}

    - id: P7804
      title: A project has no source and no buildspec
      when: {Source.Type: NO_SOURCE}
      unless: *buildkite
      requires: [Source.BuildSpec]
      message: CodeBuild needs the commands in BuildSpec when there is no source to read them from.
      refused: {Source: {Type: NO_SOURCE}}
      accepted: &noSource {Source: {Type: NO_SOURCE, BuildSpec: "{version: 0.2, phases: {build: {commands: [date]}}}"}}

    - id: P7804
      when: {Source.Type: NO_SOURCE}
      then: {Source.BuildSpec: {matches: '(?s)(.*:.*)?'}}
      message: CodeBuild cannot read the file {value} when there is no source. Write the buildspec itself here.
      refused: {Source: {Type: NO_SOURCE, BuildSpec: buildspec.yml}}
      accepted: {Source: {Type: NO_SOURCE, BuildSpec: ""}}

    - id: P7805
      title: A webhook's filter group names no event
      link: https://docs.aws.amazon.com/codebuild/latest/APIReference/API_WebhookFilter.html
      each: Triggers.FilterGroups.*
      unless: [{"*.Type": EVENT}]
      forbids: ["*.Type"]
      message: CodeBuild refuses a filter group that has no filter of the type EVENT. Add one.
      refused: {Triggers: {Webhook: true, FilterGroups: [[{Type: HEAD_REF, Pattern: main}]]}}
      accepted: {Triggers: {Webhook: true, FilterGroups: [[{Type: HEAD_REF, Pattern: main}, {Type: EVENT, Pattern: PUSH}]]}}

    - id: P7806
      title: CodeBuild refuses the cache
      link: &cache https://docs.aws.amazon.com/codebuild/latest/APIReference/API_ProjectCache.html
      then: {Cache.Type: [NO_CACHE, S3, LOCAL]}
      message: CodeBuild has no cache of the type {value}. It has NO_CACHE, S3 and LOCAL.
      refused: {Cache: {Type: NONE}}
      accepted: {Cache: {Type: NO_CACHE}}

    - id: P7806
      link: *cache
      when: {Cache.Type: S3}
      requires: [Cache.Location]
      message: CodeBuild needs the Location of a cache in S3, as a bucket's name and a prefix.
      refused: {Cache: {Type: S3}}
      accepted: {Cache: {Type: S3, Location: builds/cache}}

    - id: P7806
      link: *cache
      when: {Cache.Type: LOCAL}
      requires: [Cache.Modes]
      then: {Cache.Modes: {minItems: 1}, Cache.Modes.*: [LOCAL_SOURCE_CACHE, LOCAL_DOCKER_LAYER_CACHE, LOCAL_CUSTOM_CACHE]}
      message: A local cache needs Modes, among LOCAL_SOURCE_CACHE, LOCAL_DOCKER_LAYER_CACHE and LOCAL_CUSTOM_CACHE.
      refused: {Cache: {Type: LOCAL}}
      accepted: &cached {Cache: {Type: LOCAL, Modes: [LOCAL_SOURCE_CACHE]}}

    - id: P7806
      link: https://github.com/badmintoncryer/cdk-preflight/tree/HEAD/rules/codebuild/pf-codebuild-local-source-cache-needs-source
      when: {Cache.Type: LOCAL, Source.Type: NO_SOURCE}
      then: {Cache.Modes.*: {isNot: [LOCAL_SOURCE_CACHE]}}
      message: CodeBuild refuses to cache the source of a project that has none.
      errors: [Cache mode LOCAL_SOURCE_CACHE is not available for source type NO_SOURCE]
      refused: {<<: [*cached, *noSource]}
      accepted: *cached

    - id: P7807
      title: A setting lacks another that it needs
      when: {LogsConfig.S3Logs.Status: ENABLED}
      requires: [LogsConfig.S3Logs.Location]
      message: CodeBuild needs a Location to write logs to S3.
      refused: {LogsConfig: {S3Logs: {Status: ENABLED}}}
      accepted: {LogsConfig: {S3Logs: {Status: DISABLED}}}

    - id: P7807
      link: https://docs.aws.amazon.com/codebuild/latest/APIReference/API_VpcConfig.html
      when: {VpcConfig.VpcId: {set: true}}
      requires: [VpcConfig.Subnets, VpcConfig.SecurityGroupIds]
      then: {VpcConfig.Subnets: {minItems: 1, maxItems: 16}, VpcConfig.SecurityGroupIds: {minItems: 1, maxItems: 5}}
      message: CodeBuild needs 1 to 16 Subnets and 1 to 5 SecurityGroupIds to build in a VPC.
      refused: {VpcConfig: {VpcId: vpc-0a1b2c3d, Subnets: [subnet-0a1b2c3d]}}
      accepted: {VpcConfig: {VpcId: vpc-0a1b2c3d, Subnets: [subnet-0a1b2c3d], SecurityGroupIds: [sg-0a1b2c3d]}}

    - id: P7807
      link: https://docs.aws.amazon.com/codebuild/latest/userguide/sample-efs.html
      defaults: {Environment.PrivilegedMode: "false"}
      when: {FileSystemLocations: {minItems: 1}, Environment.Type: [LINUX_CONTAINER, ARM_CONTAINER]}
      then: {Environment.PrivilegedMode: true}
      message: CodeBuild mounts a file system only when PrivilegedMode is true.
      fix: {set: true}
      refused: {FileSystemLocations: [{Type: EFS, Identifier: cache, MountPoint: /cache, Location: "fs-0a1b2c3d.efs.us-east-1.amazonaws.com:/"}]}
      accepted: {FileSystemLocations: []}

    - id: P7808
      title: CodeBuild refuses a secondary source or artifact
      each: SecondarySources.*
      requires: [SourceIdentifier]
      then: {SourceIdentifier: &identifier {characters: "[A-Za-z0-9_]", maxLength: 127}}
      message: &identifierMessage Each secondary source and artifact needs an identifier of up to 127 letters, digits and underscores.
      errors: ["Invalid input: identifier must contain only alphanumeric characters and underscores and be less than 128 characters in length"]
      refused: {SecondarySources: [{Type: S3, Location: builds/tools.zip, SourceIdentifier: build-tools}]}
      accepted: {SecondarySources: [{Type: S3, Location: builds/tools.zip, SourceIdentifier: build_tools}]}

    - id: P7808
      each: SecondaryArtifacts.*
      requires: [ArtifactIdentifier]
      then: {ArtifactIdentifier: *identifier}
      message: *identifierMessage
      refused: {SecondaryArtifacts: [{Type: S3, Location: builds}]}
      accepted: &reports {SecondaryArtifacts: [{Type: S3, Location: builds, ArtifactIdentifier: reports}]}

    - id: P7808
      then: {SecondaryArtifacts.*.Type: {isNot: [CODEPIPELINE]}}
      message: CodeBuild refuses CODEPIPELINE as the type of a secondary artifact. List further outputs in the pipeline's action instead.
      refused: {SecondaryArtifacts: [{Type: CODEPIPELINE, ArtifactIdentifier: reports}]}
      accepted: *reports

    - id: P7808
      then: {SecondarySources: {uniqueBy: SourceIdentifier}, SecondaryArtifacts: {uniqueBy: ArtifactIdentifier}}
      message: CodeBuild refuses the identifier {value} twice in one list.
      refused: {SecondaryArtifacts: [{Type: S3, Location: builds, ArtifactIdentifier: reports}, {Type: S3, Location: copies, ArtifactIdentifier: reports}]}
      accepted: *reports

- type: AWS::CodeBuild::Project
  link: https://docs.aws.amazon.com/codebuild/latest/APIReference/API_ProjectSource.html
  each: Source
  alsoAt: [{type: AWS::CodeBuild::Project, each: SecondarySources.*}]
  valid: *project
  facts:
    - id: P7810
      title: CodeBuild has no such type
      warning: true
      then: {Type: [CODECOMMIT, CODEPIPELINE, GITHUB, GITHUB_ENTERPRISE, GITLAB, GITLAB_SELF_MANAGED, BITBUCKET, S3, NO_SOURCE]}
      message: '{value} is not a type of source that CodeBuild is known to have.'
      refused: {Type: GitHub}
      accepted: {Type: GITHUB}

    - id: E3636
      title: A source or an artifact lacks its location, or has a wrong one
      when: {Type: [S3, CODECOMMIT, GITHUB, GITHUB_ENTERPRISE, GITLAB, GITLAB_SELF_MANAGED, BITBUCKET]}
      requires: [Location]
      message: CodeBuild needs the Location of a source of the type {Type}.
      refused: {Type: S3, Location: null}
      accepted: {Type: S3, Location: builds/code.zip}

    - id: E3636
      when: {Type: GITHUB}
      then: {Location: {startsWith: ["https://", "http://", CODEBUILD_DEFAULT_WEBHOOK_SOURCE_LOCATION]}}
      message: CodeBuild refuses {value} as a repository. Give its HTTPS address, as in https://github.com/owner/name.git.
      errors: ["Invalid project source: source location must be a valid GitHub repository URL"]
      refused: {Location: example/shop}
      accepted: {}

    - id: E3636
      when: {Type: S3}
      then: {Location: {matches: '.+/.*', notStartsWith: ["s3://", "https://"]}}
      message: CodeBuild refuses {value} as a source in S3. Give a bucket's name, a slash, and a file or a folder.
      refused: {Type: S3, Location: builds}
      accepted: {Type: S3, Location: builds/}

    - id: E3636
      when: {Type: NO_SOURCE}
      then: {Location: {maxLength: 0}}
      message: CodeBuild refuses a Location when there is no source. Remove this.
      fix: {remove: true}
      refused: {Type: NO_SOURCE, BuildSpec: "{version: 0.2}"}
      accepted: {Type: NO_SOURCE, BuildSpec: "{version: 0.2}", Location: null}

    - id: P7803
      when: {Type: [S3, NO_SOURCE, CODEPIPELINE, CODECOMMIT]}
      then: {ReportBuildStatus: *off}
      message: CodeBuild cannot report a build's status to a source of the type {Type}. Remove ReportBuildStatus.
      fix: {remove: true}
      refused: {Type: S3, Location: builds/, ReportBuildStatus: true}
      accepted: {ReportBuildStatus: true}

    - id: P7803
      when: {Type: [S3, NO_SOURCE, CODEPIPELINE]}
      then: {GitSubmodulesConfig.FetchSubmodules: *off}
      message: CodeBuild cannot fetch submodules from a source of the type {Type}.
      refused: {Type: S3, Location: builds/, GitSubmodulesConfig: {FetchSubmodules: true}}
      accepted: {GitSubmodulesConfig: {FetchSubmodules: true}}

- type: AWS::CodeBuild::Project
  link: https://docs.aws.amazon.com/codebuild/latest/APIReference/API_ProjectArtifacts.html
  each: Artifacts
  alsoAt: [{type: AWS::CodeBuild::Project, each: SecondaryArtifacts.*}]
  valid: *project
  facts:
    - id: P7810
      then: {Type: {is: [CODEPIPELINE, S3, NO_ARTIFACTS], anyCase: true}, Packaging: {is: [NONE, ZIP], anyCase: true}, NamespaceType: {is: [NONE, BUILD_ID], anyCase: true}}
      message: CodeBuild has no {property} of {value}.
      refused: {Type: NO_ARTIFACT}
      accepted: {Type: S3, Location: builds, Packaging: ZIP}

    - id: E3636
      when: {Type: S3}
      requires: [Location]
      message: CodeBuild needs the name of a bucket as the Location of artifacts in S3.
      refused: {Type: S3}
      accepted: {Type: S3, Location: builds}

    - id: E3636
      warning: true
      when: {Type: S3}
      then: {Location: {notContains: [/]}}
      message: The Location of artifacts is a bucket's name, and CodeBuild may refuse {value}. Put the folder in Path.
      refused: {Type: S3, Location: builds/shop}
      accepted: {Type: S3, Location: builds, Path: shop}

    - id: E3636
      when: {Type: NO_ARTIFACTS}
      then: {Location: {maxLength: 0}, Name: {maxLength: 0}}
      message: CodeBuild refuses {property} when there are no artifacts. Remove this.
      errors: ["Invalid artifacts: artifact type NO_ARTIFACTS should have null output name"]
      fix: {remove: true}
      refused: {Name: shop}
      accepted: {Type: S3, Location: builds, Name: shop}

- type: AWS::CodeBuild::Project
  link: https://docs.aws.amazon.com/codebuild/latest/APIReference/API_ProjectEnvironment.html
  each: Environment
  valid: *project
  facts:
    - id: P7810
      warning: true
      then:
        Type: [LINUX_CONTAINER, LINUX_GPU_CONTAINER, ARM_CONTAINER, WINDOWS_CONTAINER, WINDOWS_SERVER_2019_CONTAINER, WINDOWS_SERVER_2022_CONTAINER,
          LINUX_LAMBDA_CONTAINER, ARM_LAMBDA_CONTAINER, LINUX_EC2, ARM_EC2, WINDOWS_EC2, MAC_ARM]
        ComputeType: [BUILD_GENERAL1_SMALL, BUILD_GENERAL1_MEDIUM, BUILD_GENERAL1_LARGE, BUILD_GENERAL1_XLARGE, BUILD_GENERAL1_2XLARGE, BUILD_LAMBDA_1GB,
          BUILD_LAMBDA_2GB, BUILD_LAMBDA_4GB, BUILD_LAMBDA_8GB, BUILD_LAMBDA_10GB, ATTRIBUTE_BASED_COMPUTE, CUSTOM_INSTANCE_TYPE]
        EnvironmentVariables.*.Type: [PLAINTEXT, PARAMETER_STORE, SECRETS_MANAGER]
        ImagePullCredentialsType: [CODEBUILD, SERVICE_ROLE]
      message: '{value} is not a value that CodeBuild is known to take as {property}.'
      refused: {ComputeType: BUILD_GENERAL_SMALL}
      accepted: {ComputeType: BUILD_GENERAL1_MEDIUM}

    - id: P7811
      title: The environment's settings do not fit together
      link: &compute https://docs.aws.amazon.com/codebuild/latest/userguide/build-env-ref-compute-types.html
      when: {Type: {notEndsWith: [_LAMBDA_CONTAINER]}}
      then: {ComputeType: {notStartsWith: [BUILD_LAMBDA_]}}
      message: CodeBuild takes {value} only with the types LINUX_LAMBDA_CONTAINER and ARM_LAMBDA_CONTAINER.
      errors: [Invalid compute type provided]
      refused: {ComputeType: BUILD_LAMBDA_1GB}
      accepted: &onLambda {Type: LINUX_LAMBDA_CONTAINER, ComputeType: BUILD_LAMBDA_1GB, Image: "aws/codebuild/amazonlinux-x86_64-lambda-standard:nodejs22"}

    - id: P7811
      link: https://docs.aws.amazon.com/codebuild/latest/userguide/lambda.html#lambda.limitations
      when: {Type: {endsWith: [_LAMBDA_CONTAINER]}}
      then: {ComputeType: {notStartsWith: [BUILD_GENERAL1_]}, PrivilegedMode: *off, /Cache.Type: {isNot: [LOCAL]}}
      message: CodeBuild refuses {value} as {property} for a build that runs on Lambda.
      refused: {<<: *onLambda, PrivilegedMode: true}
      accepted: {PrivilegedMode: true}

    - id: P7811
      link: *compute
      when: {Type: {startsWith: [WINDOWS_], endsWith: [_CONTAINER]}}
      then: {PrivilegedMode: *off, ComputeType: {isNot: [BUILD_GENERAL1_SMALL]}, /Cache.Modes.*: {isNot: [LOCAL_DOCKER_LAYER_CACHE]}}
      message: CodeBuild refuses {value} as {property} for a Windows container.
      refused: &onWindows {Type: WINDOWS_SERVER_2019_CONTAINER, Image: "aws/codebuild/windows-base:2019-3.0"}
      accepted: {<<: *onWindows, ComputeType: BUILD_GENERAL1_MEDIUM}

    - id: P7811
      link: &images https://docs.aws.amazon.com/codebuild/latest/userguide/build-env-ref-available.html
      warning: true
      when: {Type: LINUX_CONTAINER, Image: {startsWith: [aws/codebuild/]}}
      then: {Image: {notContains: [aarch64, windows, lambda]}}
      message: The image {value} is not made for the type LINUX_CONTAINER, so the project or its builds fail. For ARM, the type is ARM_CONTAINER.
      refused: &armImage {Image: "aws/codebuild/amazonlinux-aarch64-standard:3.0"}
      accepted: {<<: *armImage, Type: ARM_CONTAINER}

    - id: P7811
      link: *images
      warning: true
      when: {Type: ARM_CONTAINER, Image: {startsWith: [aws/codebuild/]}}
      then: {Image: {notContains: [x86_64, "/standard:", windows]}}
      message: The image {value} is not made for ARM, so the project or its builds fail. Choose one with aarch64 in its name.
      refused: {Type: ARM_CONTAINER}
      accepted: {<<: *armImage, Type: ARM_CONTAINER}

    - id: P7812
      title: The credentials do not suit the image
      when: {Image: {startsWith: [aws/codebuild/]}}
      then: {ImagePullCredentialsType: {isNot: [SERVICE_ROLE]}}
      message: CodeBuild pulls its own images only with the credentials type CODEBUILD.
      fix: {set: CODEBUILD}
      refused: {ImagePullCredentialsType: SERVICE_ROLE}
      accepted: &ownImage {ImagePullCredentialsType: SERVICE_ROLE, Image: "registry.example.com/builder:1"}

    - id: P7812
      defaults: {ImagePullCredentialsType: CODEBUILD}
      when: {RegistryCredential: {set: true}}
      then: {ImagePullCredentialsType: {isNot: [CODEBUILD]}}
      message: CodeBuild takes a RegistryCredential only when ImagePullCredentialsType is SERVICE_ROLE.
      refused: {<<: [&signedIn {RegistryCredential: {Credential: registry, CredentialProvider: SECRETS_MANAGER}}, *ownImage], ImagePullCredentialsType: CODEBUILD}
      accepted: {<<: [*signedIn, *ownImage]}

    - id: P7813
      title: An environment variable's name is reserved or repeated
      warning: true
      then: {EnvironmentVariables.*.Name: {notStartsWith: [CODEBUILD_]}}
      unless: [{EnvironmentVariables.*.Name: {startsWith: [CODEBUILD_CONFIG_]}}]
      message: CodeBuild keeps the names that start with CODEBUILD_ for itself, and refuses most. Rename {value}.
      errors: [No user environment variables can start with CODEBUILD_]
      refused: {EnvironmentVariables: [{Name: CODEBUILD_STAGE, Value: test}]}
      accepted: &staged {EnvironmentVariables: [{Name: STAGE, Value: test}]}

    - id: P7813
      warning: true
      then: {EnvironmentVariables: {uniqueBy: Name}}
      message: Two environment variables have the name {value}, and a build can see only one. Remove the other.
      refused: {EnvironmentVariables: [{Name: STAGE, Value: test}, {Name: STAGE, Value: live}]}
      accepted: *staged

- type: AWS::CodeBuild::ReportGroup
  link: https://docs.aws.amazon.com/codebuild/latest/APIReference/API_ReportExportConfig.html
  each: ExportConfig
  valid: {Type: TEST, ExportConfig: {ExportConfigType: NO_EXPORT}}
  facts:
    - id: P7820
      title: A report group's destination does not suit its type
      when: {ExportConfigType: S3}
      requires: [S3Destination]
      message: CodeBuild needs an S3Destination to export reports to S3.
      refused: {ExportConfigType: S3}
      accepted: &exported {ExportConfigType: S3, S3Destination: {Bucket: reports}}

    - id: P7820
      when: {ExportConfigType: NO_EXPORT}
      forbids: [S3Destination]
      message: CodeBuild refuses an S3Destination when reports are not exported.
      refused: {S3Destination: {Bucket: reports}}
      accepted: *exported
