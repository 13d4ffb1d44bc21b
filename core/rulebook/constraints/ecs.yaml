- type: AWS::ECS::TaskDefinition
  link: https://docs.aws.amazon.com/AmazonECS/latest/developerguide/fargate-tasks-services.html
  valid: &onFargate
    RequiresCompatibilities: [FARGATE]
    NetworkMode: awsvpc
    Cpu: "256"
    Memory: "512"
    ContainerDefinitions: [{Name: web, Image: nginx}]
  facts:
    - id: E3048
      title: A task asks for what Fargate does not have
      defaults: &bridge {/NetworkMode: bridge}
      when: &fargate {/RequiresCompatibilities: {includes: [FARGATE]}}
      then: {/NetworkMode: awsvpc}
      message: Fargate runs tasks only with a NetworkMode of awsvpc, and this one has {value}.
      fix: {set: awsvpc}
      refused: {NetworkMode: null}
      accepted: {NetworkMode: null, RequiresCompatibilities: [EC2]}

    - id: E3048
      when: *fargate
      requires: [Cpu, Memory]
      message: Fargate needs {property} for the task as a whole, whatever its containers have.
      errors: [Fargate requires that 'cpu' be defined at the task level.]
      refused: {Cpu: null}
      accepted: {Cpu: null, RequiresCompatibilities: [EC2]}

    - id: E3048
      when: *fargate
      forbids: [IpcMode, Volumes.*.DockerVolumeConfiguration]
      then: {PlacementConstraints: {maxItems: 0}, PidMode: {isNot: [host]}, Volumes.*.Host.SourcePath: [""]}
      message: A task on Fargate has no host to choose or to share, so ECS refuses {property}.
      refused: {Volumes: [{Name: data, Host: {SourcePath: /srv}}]}
      accepted: {Volumes: [{Name: data}]}

    - id: E3048
      when: {<<: *fargate, RuntimePlatform.OperatingSystemFamily: {startsWith: [WINDOWS]}}
      then: {Cpu: {min: 1024}, RuntimePlatform.CpuArchitecture: X86_64}
      message: Fargate refuses {value} for Windows, which needs X86_64 and a Cpu of at least 1024.
      refused: {RuntimePlatform: {OperatingSystemFamily: WINDOWS_SERVER_2019_CORE}}
      accepted: {RuntimePlatform: {OperatingSystemFamily: WINDOWS_SERVER_2019_CORE}, Cpu: "1024", Memory: "2048"}

- type: AWS::ECS::TaskDefinition
  link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-taskdefinition-containerdefinition.html
  each: ContainerDefinitions.*
  valid: *onFargate
  facts:
    - id: E3048
      when: *fargate
      then: {LogConfiguration.LogDriver: [awslogs, splunk, awsfirelens]}
      message: Fargate refuses the log driver {value}. It has awslogs, splunk and awsfirelens.
      refused: {LogConfiguration: {LogDriver: json-file}}
      accepted: {LogConfiguration: {LogDriver: json-file}, /RequiresCompatibilities: [EC2]}

    - id: E3048
      when: *fargate
      forbids: [LinuxParameters.SharedMemorySize, LinuxParameters.MaxSwap, LinuxParameters.Swappiness]
      then: {Privileged: {isNot: ["true"]}, LinuxParameters.Devices: {maxItems: 0}, ResourceRequirements.*.Type: {isNot: [GPU]}}
      message: Fargate does not offer {property}, and ECS refuses the task. Remove it, or run the task on EC2.
      refused: {Privileged: true}
      accepted: {Privileged: false}

    - id: E3048
      when: *fargate
      then: {LinuxParameters.Capabilities.Add.*: SYS_PTRACE}
      message: Fargate refuses the capability {value}. The only one that it adds is SYS_PTRACE.
      refused: {LinuxParameters: {Capabilities: {Add: [NET_ADMIN]}}}
      accepted: {LinuxParameters: {Capabilities: {Add: [SYS_PTRACE]}}}

    - id: E3048
      when: *fargate
      then: {StopTimeout: {max: 120}}
      message: Fargate waits up to 120 seconds for a container to stop, and refuses {value}.
      refused: {StopTimeout: 300}
      accepted: {StopTimeout: 120}

    - id: E3046
      title: The awslogs driver lacks an option
      link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-taskdefinition-logconfiguration.html
      when: {LogConfiguration.LogDriver: awslogs}
      requires: [LogConfiguration.Options.awslogs-group, LogConfiguration.Options.awslogs-region]
      message: ECS refuses the awslogs driver without {property}.
      errors: ["Log driver awslogs requires options: awslogs-region, awslogs-group"]
      refused: {/RequiresCompatibilities: [EC2], LogConfiguration: {LogDriver: awslogs, Options: {awslogs-group: web}}}
      accepted: &logged {/RequiresCompatibilities: [EC2], LogConfiguration: {LogDriver: awslogs, Options: {awslogs-group: web, awslogs-region: !Ref AWS::Region}}}

    - id: E3046
      link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-taskdefinition-logconfiguration.html
      when: {<<: *fargate, LogConfiguration.LogDriver: awslogs}
      requires: [LogConfiguration.Options.awslogs-stream-prefix]
      message: On Fargate, ECS refuses the awslogs driver without the option awslogs-stream-prefix.
      refused: {/ExecutionRoleArn: starter, LogConfiguration: {LogDriver: awslogs, Options: {awslogs-group: web, awslogs-region: !Ref AWS::Region}}}
      accepted: *logged

    - id: E3046
      link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-taskdefinition-logconfiguration.html
      when: {LogConfiguration.LogDriver: awslogs}
      atMostOne: [LogConfiguration.Options.awslogs-datetime-format, LogConfiguration.Options.awslogs-multiline-pattern]
      warning: true
      message: The awslogs driver takes either awslogs-datetime-format or awslogs-multiline-pattern.
      refused:
        /RequiresCompatibilities: [EC2]
        LogConfiguration: {LogDriver: awslogs, Options: {awslogs-group: web, awslogs-region: !Ref AWS::Region, awslogs-datetime-format: "%Y", awslogs-multiline-pattern: ^INFO}}
      accepted: *logged

    - id: P5616
      title: The awslogs driver refuses an option
      link: https://github.com/terraform-linters/tflint-ruleset-aws/issues/348
      when: {LogConfiguration.LogDriver: awslogs}
      then: {LogConfiguration.Options.awslogs-create-group: {isNot: ["false"]}}
      message: ECS refuses awslogs-create-group when it is false. Leave it out.
      errors: ["Log driver awslogs option 'awslogs-create-group' should only be set to 'true', else omit option."]
      fix: {remove: true}
      refused:
        /RequiresCompatibilities: [EC2]
        LogConfiguration: {LogDriver: awslogs, Options: {awslogs-group: web, awslogs-region: !Ref AWS::Region, awslogs-create-group: "false"}}
      accepted: *logged

    - id: P5616
      link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-taskdefinition-logconfiguration.html
      when: {LogConfiguration.LogDriver: awslogs}
      then:
        LogConfiguration.Options:
          keys:
            is: [awslogs-create-group, awslogs-datetime-format, awslogs-format, awslogs-group, awslogs-multiline-pattern, awslogs-region,
              awslogs-stream-prefix, max-buffer-size, mode]
      warning: true
      message: ECS takes only some options for the awslogs driver, and {value} is not one that we know it to take.
      errors: ["Log driver awslogs disallows options:"]
      refused:
        /RequiresCompatibilities: [EC2]
        LogConfiguration: {LogDriver: awslogs, Options: {awslogs-group: web, awslogs-region: !Ref AWS::Region, awslogs-endpoint: "https://logs.example.com"}}
      accepted: *logged

    - id: P5601
      title: A task needs an execution role
      link: https://docs.aws.amazon.com/AmazonECS/latest/developerguide/task_execution_IAM_role.html
      when: {<<: *fargate, LogConfiguration.LogDriver: awslogs}
      requires: [/ExecutionRoleArn]
      message: Fargate needs an ExecutionRoleArn to send a container's logs to CloudWatch. TaskRoleArn does not serve for that.
      errors: [Fargate requires task definition to have execution role ARN to support log driver awslogs.]
      refused: {LogConfiguration: {LogDriver: awslogs, Options: {awslogs-group: web, awslogs-region: !Ref AWS::Region, awslogs-stream-prefix: web}}}
      accepted: *logged

    - id: P5601
      link: https://docs.aws.amazon.com/AmazonECS/latest/developerguide/task_execution_IAM_role.html
      when: {<<: *fargate, Image: {contains: [.dkr.ecr.]}}
      requires: [/ExecutionRoleArn]
      message: Fargate needs an ExecutionRoleArn to pull an image from ECR. TaskRoleArn does not serve for that.
      errors: [Fargate requires task definition to have execution role ARN to support ECR images.]
      refused: {Image: !Sub "${AWS::AccountId}.dkr.ecr.${AWS::Region}.amazonaws.com/web"}
      accepted: {Image: public.ecr.aws/nginx/nginx}

    - id: P5601
      link: https://docs.aws.amazon.com/AmazonECS/latest/developerguide/task_execution_IAM_role.html
      when: {Secrets: {minItems: 1}}
      requires: [/ExecutionRoleArn]
      message: ECS needs an ExecutionRoleArn to fetch a container's secrets.
      errors: ["When you are specifying container secrets, you must also specify a value for 'executionRoleArn'."]
      refused: {Secrets: [{Name: TOKEN, ValueFrom: /web/token}]}
      accepted: {Secrets: [{Name: TOKEN, ValueFrom: /web/token}], /ExecutionRoleArn: starter}

    - id: P5601
      link: https://docs.aws.amazon.com/AmazonECS/latest/developerguide/task_execution_IAM_role.html
      when: {RepositoryCredentials.CredentialsParameter: {isNot: [""]}}
      requires: [/ExecutionRoleArn]
      message: ECS needs an ExecutionRoleArn to fetch the credentials of a private registry.
      refused: {RepositoryCredentials: {CredentialsParameter: registry}}
      accepted: {RepositoryCredentials: {CredentialsParameter: registry}, /ExecutionRoleArn: starter}

    - id: E3053
      title: A host port differs from its container port
      each: PortMappings.*
      when: {/NetworkMode: [awsvpc, host], HostPort: {isNot: ["0"]}}
      then: {HostPort: {sameAs: ContainerPort}}
      message: With a NetworkMode of {/NetworkMode} ports are not mapped, so ECS refuses a HostPort other than the ContainerPort, {ContainerPort}.
      errors: ["When networkMode=awsvpc, the host ports and container ports in port mappings must match."]
      fix: {remove: true}
      refused: {PortMappings: [{ContainerPort: 8080, HostPort: 80}]}
      accepted: {PortMappings: [{ContainerPort: 8080, HostPort: 8080}]}

    - id: P5602
      title: A container has a setting that its network mode lacks
      when: {/NetworkMode: awsvpc}
      then: {Links: {maxItems: 0}, ExtraHosts: {maxItems: 0}, DnsServers: {maxItems: 0}, DnsSearchDomains: {maxItems: 0}, Hostname: [""], DisableNetworking: {isNot: ["true"]}}
      message: ECS refuses {property} with a NetworkMode of awsvpc, where a task's containers share one interface and meet at localhost.
      refused: {Hostname: web}
      accepted: {Hostname: web, /NetworkMode: bridge, /RequiresCompatibilities: [EC2]}

    - id: P5602
      when: {/NetworkMode: none}
      then: {PortMappings: {maxItems: 0}}
      message: ECS refuses PortMappings with a NetworkMode of none.
      refused: {PortMappings: [{ContainerPort: 80}], /NetworkMode: none, /RequiresCompatibilities: [EC2]}
      accepted: {PortMappings: [{ContainerPort: 80}], /NetworkMode: host, /RequiresCompatibilities: [EC2]}

    - id: P5603
      title: A container's memory or CPU does not fit
      when: {/Memory: {set: false}}
      unless: [*fargate]
      atLeastOne: [Memory, MemoryReservation]
      message: ECS needs Memory or MemoryReservation for each container, unless the task has Memory.
      errors: [At least one of 'memory' or 'memoryReservation' must be specified.]
      refused: {/Memory: null, /RequiresCompatibilities: [EC2]}
      accepted: {/Memory: null, /RequiresCompatibilities: [EC2], MemoryReservation: 128}

    - id: P5603
      when: {Memory: {min: 1}}
      then: {MemoryReservation: {atMost: Memory}}
      message: ECS refuses to reserve {value} MiB for a container whose limit, Memory, is {Memory}.
      refused: {Memory: 128, MemoryReservation: 256}
      accepted: {Memory: 256, MemoryReservation: 256}

    - id: P5603
      then: {Memory: {atMost: /Memory}, MemoryReservation: {atMost: /Memory}}
      message: ECS refuses {value} MiB for a container, since the whole task has {/Memory}.
      refused: {Memory: 1024}
      accepted: {Memory: 512}

    - id: P5604
      title: A container names a volume or a container that the task lacks
      then: {MountPoints.*.SourceVolume: {among: /Volumes.*.Name}}
      message: ECS refuses to mount {value}, which is not among the task's Volumes.
      refused: {MountPoints: [{SourceVolume: data, ContainerPath: /data}]}
      accepted: {MountPoints: [{SourceVolume: data, ContainerPath: /data}], /Volumes: [{Name: data}]}

    - id: P5604
      then: {DependsOn.*.ContainerName: &container {among: /ContainerDefinitions.*.Name}, VolumesFrom.*.SourceContainer: *container}
      message: ECS refuses this, since the task has no container named {value}.
      refused: {DependsOn: [{ContainerName: proxy, Condition: START}]}
      accepted: {/ContainerDefinitions: [{Name: web, Image: nginx, DependsOn: [{ContainerName: proxy, Condition: START}]}, {Name: proxy, Image: envoy}]}

    - id: P5605
      title: A container's setting is out of range
      link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-taskdefinition-healthcheck.html
      then: {HealthCheck.Interval: {min: 5, max: 300}, HealthCheck.Timeout: {min: 2, max: 120}, HealthCheck.Retries: {min: 1, max: 10}, HealthCheck.StartPeriod: {min: 0, max: 300}}
      message: ECS refuses {value} for {property}. Interval is from 5 to 300, Timeout from 2 to 60, Retries from 1 to 10, and StartPeriod up to 300.
      refused: {HealthCheck: {Command: [CMD, /ready], StartPeriod: 600}}
      accepted: {HealthCheck: {Command: [CMD, /ready], StartPeriod: 300}}

    - id: P5605
      then: {RestartPolicy.RestartAttemptPeriod: {min: 60, max: 1800}}
      message: ECS refuses a RestartAttemptPeriod of {value}. It is from 60 to 1800 seconds.
      refused: {RestartPolicy: {Enabled: true, RestartAttemptPeriod: 30}}
      accepted: {RestartPolicy: {Enabled: true, RestartAttemptPeriod: 60}}

    - id: P5605
      each: Ulimits.*
      when: {HardLimit: {min: 0}}
      then: {SoftLimit: {atMost: HardLimit}}
      message: ECS refuses a SoftLimit above the HardLimit, {HardLimit}.
      refused: {Ulimits: [{Name: nofile, SoftLimit: 4096, HardLimit: 1024}]}
      accepted: {Ulimits: [{Name: nofile, SoftLimit: 1024, HardLimit: 1024}]}

    - id: P5605
      then: {EnvironmentFiles: {maxItems: 10}, EnvironmentFiles.*.Value: {startsWith: ["arn:"]}}
      message: ECS takes up to ten EnvironmentFiles, each given as the ARN of an object in S3.
      refused: {EnvironmentFiles: [{Type: s3, Value: "s3://settings/web.env"}], /ExecutionRoleArn: starter}
      accepted: {EnvironmentFiles: [{Type: s3, Value: "arn:aws:s3:::settings/web.env"}], /ExecutionRoleArn: starter}

    - id: P5606
      title: ECS refuses a name
      then: {Name: &name {characters: "[A-Za-z0-9_-]", maxLength: 255}}
      message: &badName ECS refuses the name {value}. It may have up to 255 letters, digits, hyphens and underscores.
      refused: {Name: web.front}
      accepted: {Name: web-front}

    - id: P5607
      title: ECS refuses a container's image
      then: {Image: {isNot: [""], notStartsWith: ["http://", "https://"], notContains: [" "], maxLength: 512}}
      message: ECS refuses the image {value}. Write it as docker pull takes it, with no scheme and no spaces.
      refused: {Image: "https://public.ecr.aws/nginx/nginx"}
      accepted: {Image: "public.ecr.aws/nginx/nginx:stable"}

    - id: P5608
      title: A task has two things of one name
      then: {Secrets: {uniqueBy: Name}, PortMappings: {uniqueBy: Name}, /ContainerDefinitions: {uniqueBy: Name}, /Volumes: {uniqueBy: Name}}
      message: ECS refuses the name {value}, which is in this list twice.
      refused: {/ContainerDefinitions: [{Name: web, Image: nginx}, {Name: web, Image: envoy}]}
      accepted: {/ContainerDefinitions: [{Name: web, Image: nginx}, {Name: proxy, Image: envoy}]}

    - id: P5609
      title: A container logs to FireLens, but the task has no router
      link: https://docs.aws.amazon.com/AmazonECS/latest/developerguide/firelens-taskdef.html
      when: {LogConfiguration.LogDriver: awsfirelens, /ContainerDefinitions.*.FirelensConfiguration: {set: false}}
      forbids: [LogConfiguration.LogDriver]
      message: ECS refuses the awsfirelens driver unless one of the task's containers has a FirelensConfiguration.
      errors: ["When awsfirelens log driver is specified in log configuration, a firelens configuration object must be configured in one of the containers."]
      refused: {LogConfiguration: {LogDriver: awsfirelens}}
      accepted:
        /ContainerDefinitions:
          - {Name: web, Image: nginx, LogConfiguration: {LogDriver: awsfirelens}}
          - {Name: router, Image: fluent/fluent-bit, FirelensConfiguration: {Type: fluentbit}}

    - id: P5610
      title: ECS refuses a port mapping
      link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-taskdefinition-portmapping.html
      each: PortMappings.*
      when: {ContainerPortRange: {set: true}}
      then: {ContainerPort: {max: 0}, HostPort: {max: 0}}
      message: ECS refuses {property} beside ContainerPortRange.
      refused: {PortMappings: [{ContainerPortRange: 8000-8010, HostPort: 8000}]}
      accepted: {PortMappings: [{ContainerPortRange: 8000-8010}]}

    - id: P5610
      link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-taskdefinition-portmapping.html
      then: {PortMappings.*.Name: {characters: "[a-z0-9_-]", maxLength: 64, notStartsWith: ["-"]}}
      warning: true
      message: ECS is likely to refuse the port name {value}. It may have up to 64 small letters, digits, hyphens and underscores.
      refused: {PortMappings: [{ContainerPort: 80, Name: WebPort}]}
      accepted: {PortMappings: [{ContainerPort: 80, Name: web-port}]}

- type: AWS::ECS::TaskDefinition
  link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-taskdefinition.html
  valid: *onFargate
  facts:
    - id: P5606
      then: {Family: *name, Volumes.*.Name: *name}
      message: *badName
      errors: [Family contains invalid characters.]
      refused: {Family: shop/web}
      accepted: {Family: shop-web}

    - id: P5611
      title: A task's setting is out of range, or needs another
      then: {EphemeralStorage.SizeInGiB: {min: 21, max: 200}}
      message: ECS refuses {value} GiB of storage. A task has 20 without asking, and may ask for 21 to 200.
      refused: {EphemeralStorage: {SizeInGiB: 20}}
      accepted: {EphemeralStorage: {SizeInGiB: 21}}

    - id: P5611
      defaults: *bridge
      when: {ProxyConfiguration: {set: true}}
      then: {/NetworkMode: awsvpc}
      message: ECS takes a ProxyConfiguration only with a NetworkMode of awsvpc.
      refused: {ProxyConfiguration: {ContainerName: web}, NetworkMode: bridge, RequiresCompatibilities: [EC2]}
      accepted: {ProxyConfiguration: {ContainerName: web}}

- type: AWS::ECS::TaskDefinition
  link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-taskdefinition-efsvolumeconfiguration.html
  each: Volumes.*.EFSVolumeConfiguration
  valid:
    ContainerDefinitions: [{Name: web, Image: nginx, Memory: 128}]
    Volumes: [{Name: data, EFSVolumeConfiguration: {FilesystemId: fs-0a1b2c3d}}]
  facts:
    - id: P5612
      title: A volume in EFS has settings that do not fit
      defaults: {TransitEncryption: DISABLED}
      unless: [{AuthorizationConfig.AccessPointId: {set: false}, AuthorizationConfig.IAM: {set: false}}, {AuthorizationConfig.AccessPointId: {set: false}, AuthorizationConfig.IAM: DISABLED}]
      then: {TransitEncryption: {isNot: [DISABLED]}}
      message: ECS uses an access point or IAM with EFS only if TransitEncryption is ENABLED.
      fix: {set: ENABLED}
      refused: {AuthorizationConfig: {IAM: ENABLED}}
      accepted: {AuthorizationConfig: {IAM: DISABLED}}

    - id: P5612
      when: {AuthorizationConfig.AccessPointId: {set: true}}
      then: {RootDirectory: [/, ""]}
      message: An access point has its own root, so ECS refuses the RootDirectory {value}. Remove it.
      refused: {TransitEncryption: ENABLED, AuthorizationConfig: {AccessPointId: fsap-0a1b2c3d4e5f60718}, RootDirectory: /data}
      accepted: {TransitEncryption: ENABLED, AuthorizationConfig: {AccessPointId: fsap-0a1b2c3d4e5f60718}, RootDirectory: /}

- type: AWS::ECS::Service
  link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-service.html
  valid:
    TaskDefinition: !Ref Task
    LaunchType: FARGATE
    NetworkConfiguration: {AwsvpcConfiguration: {Subnets: [subnet-0a1b2c3d]}}
  resources:
    Task:
      Type: AWS::ECS::TaskDefinition
      Properties:
        RequiresCompatibilities: [FARGATE]
        NetworkMode: awsvpc
        Cpu: "256"
        Memory: "512"
        ContainerDefinitions: [{Name: web, Image: nginx, PortMappings: [{ContainerPort: 80, Name: http}]}]
    Bridged:
      Type: AWS::ECS::TaskDefinition
      Properties:
        ContainerDefinitions: [{Name: web, Image: nginx, Memory: 128, PortMappings: [{ContainerPort: 80}]}]
    Group:
      Type: AWS::ElasticLoadBalancingV2::TargetGroup
      Properties: {VpcId: vpc-0a1b2c3d, Protocol: HTTP, Port: 80, TargetType: ip}
    Door:
      Type: AWS::ElasticLoadBalancingV2::Listener
      Properties: {LoadBalancerArn: !ImportValue front, Protocol: HTTP, Port: 80, DefaultActions: [{Type: forward, TargetGroupArn: !Ref Group}]}
    Registry:
      Type: AWS::ServiceDiscovery::Service
      Properties: {NamespaceId: ns-0a1b2c3d4e5f6071, DnsConfig: {DnsRecords: [{Type: A, TTL: 60}]}}
    Fleet: {Type: AWS::ECS::Cluster}
  facts:
    - id: E3052
      title: A service's network configuration does not fit its task
      follows: &task {/TaskDefinition: AWS::ECS::TaskDefinition}
      when: &awsvpc {/TaskDefinition.NetworkMode: awsvpc}
      unless: [&external {DeploymentController.Type: EXTERNAL}]
      requires: [NetworkConfiguration]
      message: The task's NetworkMode is awsvpc, so ECS needs a NetworkConfiguration with its subnets.
      refused: {NetworkConfiguration: null}
      accepted: &onHosts {NetworkConfiguration: null, LaunchType: EC2, TaskDefinition: !Ref Bridged}

    - id: E3052
      follows: *task
      defaults: &taskBridge {/TaskDefinition.NetworkMode: bridge}
      when: {/TaskDefinition.NetworkMode: [bridge, host, none]}
      unless: [&serviceOnFargate {/LaunchType: FARGATE}]
      forbids: [NetworkConfiguration.AwsvpcConfiguration]
      message: ECS takes a NetworkConfiguration only for a task whose NetworkMode is awsvpc, and this task's is {/TaskDefinition.NetworkMode}.
      refused: {LaunchType: EC2, TaskDefinition: !Ref Bridged}
      accepted: {LaunchType: EC2}

    - id: E3052
      then: {NetworkConfiguration.AwsvpcConfiguration.Subnets: {minItems: 1, maxItems: 16}, NetworkConfiguration.AwsvpcConfiguration.SecurityGroups: {maxItems: 5}}
      message: ECS takes from 1 to 16 subnets, and up to 5 security groups.
      refused: {NetworkConfiguration: {AwsvpcConfiguration: {Subnets: []}}}
      accepted: {}

    - id: E3052
      each: NetworkConfiguration.AwsvpcConfiguration
      requires: [Subnets]
      message: ECS needs the Subnets in which to run the tasks.
      refused: {NetworkConfiguration: {AwsvpcConfiguration: {SecurityGroups: [sg-0a1b2c3d]}}}
      accepted: {}

    - id: E3054
      title: A service on Fargate has a task that cannot run there
      follows: *task
      defaults: *taskBridge
      when: {<<: *serviceOnFargate, /TaskDefinition.NetworkMode: [bridge, host, none]}
      unless: [{/TaskDefinition.RequiresCompatibilities: {includes: [FARGATE]}}]
      forbids: [LaunchType]
      message: Fargate refuses this service's task, whose NetworkMode is {/TaskDefinition.NetworkMode}. Give the task awsvpc, a Cpu and a Memory.
      refused: {TaskDefinition: !Ref Bridged}
      accepted: {Task: {RequiresCompatibilities: null}}

    - id: E3054
      follows: *task
      when: {<<: [*serviceOnFargate, *awsvpc]}
      unless: [{/TaskDefinition.RequiresCompatibilities: {includes: [FARGATE]}}, {/TaskDefinition.Cpu: {set: true}, /TaskDefinition.Memory: {set: true}}]
      forbids: [LaunchType]
      message: Fargate refuses this service's task, which lacks a Cpu or a Memory for the task as a whole.
      refused: {Task: {RequiresCompatibilities: [EC2], Cpu: null}}
      accepted: {Task: {RequiresCompatibilities: [EC2, FARGATE]}}

    - id: E3044
      title: A daemon service has a setting of replica services
      when: &daemon {SchedulingStrategy: DAEMON}
      then: {LaunchType: {isNot: [FARGATE]}, DeploymentController.Type: {isNot: [CODE_DEPLOY, EXTERNAL]}}
      message: ECS refuses {value} with a SchedulingStrategy of DAEMON. Use REPLICA.
      refused: {SchedulingStrategy: DAEMON}
      accepted: {SchedulingStrategy: DAEMON, LaunchType: EC2}

    - id: E3044
      when: *daemon
      then: {DesiredCount: {max: 0}, PlacementStrategies: {maxItems: 0}, DeploymentConfiguration.MaximumPercent: {max: 100}, AvailabilityZoneRebalancing: DISABLED}
      message: A daemon runs exactly one task on each instance, so ECS refuses {value} for {property}. Remove it.
      refused: {SchedulingStrategy: DAEMON, LaunchType: EC2, DesiredCount: 2}
      accepted: {SchedulingStrategy: DAEMON, LaunchType: EC2, DeploymentConfiguration: {MaximumPercent: 100}}

    - id: P5620
      title: A service has a setting of another launch type
      when: {CapacityProviderStrategy: {minItems: 1}}
      forbids: [LaunchType]
      message: ECS takes either a LaunchType or a CapacityProviderStrategy.
      refused: {CapacityProviderStrategy: [{CapacityProvider: FARGATE_SPOT, Weight: 1}]}
      accepted: {CapacityProviderStrategy: [{CapacityProvider: FARGATE_SPOT, Weight: 1}], LaunchType: null}

    - id: P5620
      when: *serviceOnFargate
      then: {PlacementConstraints: {maxItems: 0}, PlacementStrategies: {maxItems: 0}}
      message: Fargate places tasks by itself, and refuses {property}.
      fix: {remove: true}
      refused: {PlacementStrategies: [{Type: random}]}
      accepted: {PlacementStrategies: [{Type: random}], LaunchType: EC2}

    - id: P5620
      when: {LaunchType: EC2}
      then: {NetworkConfiguration.AwsvpcConfiguration.AssignPublicIp: {isNot: [ENABLED]}, PlatformVersion: [""]}
      message: ECS takes {property} only for Fargate, and refuses {value} with the EC2 launch type.
      errors: [Assign public IP is not supported for this launch type.]
      fix: {remove: true}
      refused: {LaunchType: EC2, NetworkConfiguration: {AwsvpcConfiguration: {Subnets: [subnet-0a1b2c3d], AssignPublicIp: ENABLED}}}
      accepted: {NetworkConfiguration: {AwsvpcConfiguration: {Subnets: [subnet-0a1b2c3d], AssignPublicIp: ENABLED}}}

    - id: P5629
      title: ECS refuses a strategy of capacity providers
      link: &strategies https://docs.aws.amazon.com/AmazonECS/latest/APIReference/API_CapacityProviderStrategyItem.html
      when: {CapacityProviderStrategy: {minItems: 2}}
      unless: [{CapacityProviderStrategy.*.Weight: {min: 1}}]
      forbids: [CapacityProviderStrategy]
      message: ECS needs one of these providers to have a Weight above 0, which is the default.
      refused: {LaunchType: null, CapacityProviderStrategy: [{CapacityProvider: FARGATE}, {CapacityProvider: FARGATE_SPOT}]}
      accepted: &spot {LaunchType: null, CapacityProviderStrategy: [{CapacityProvider: FARGATE, Base: 1}, {CapacityProvider: FARGATE_SPOT, Weight: 1}]}

    - id: P5629
      link: *strategies
      when: {CapacityProviderStrategy.*.CapacityProvider: [FARGATE, FARGATE_SPOT]}
      then: {CapacityProviderStrategy.*.CapacityProvider: [FARGATE, FARGATE_SPOT]}
      message: ECS refuses {value} beside Fargate. A strategy has either Fargate's providers or those of Auto Scaling groups.
      refused: {LaunchType: null, CapacityProviderStrategy: [{CapacityProvider: FARGATE, Weight: 1}, {CapacityProvider: hosts, Weight: 1}]}
      accepted: *spot

    - id: P5621
      title: A service's settings do not fit its deployment controller
      when: *external
      forbids: [NetworkConfiguration, TaskDefinition]
      then: {LoadBalancers: {maxItems: 0}}
      message: With an EXTERNAL controller, ECS refuses {property} on the service. It belongs on the task set.
      errors: [NetworkConfiguration must be null.]
      refused: {DeploymentController: {Type: EXTERNAL}, TaskDefinition: null, LaunchType: null}
      accepted: {DeploymentController: {Type: EXTERNAL}, TaskDefinition: null, LaunchType: null, NetworkConfiguration: null}

    - id: P5621
      unless: [*external]
      requires: [TaskDefinition]
      message: ECS needs a TaskDefinition, unless the deployment controller is EXTERNAL.
      refused: {TaskDefinition: null}
      accepted: {TaskDefinition: "web:3"}

    - id: P5621
      when: {DeploymentController.Type: CODE_DEPLOY}
      requires: [LoadBalancers]
      message: CodeDeploy shifts traffic at a load balancer, so ECS refuses this service without LoadBalancers.
      refused: {DeploymentController: {Type: CODE_DEPLOY}}
      accepted: {DeploymentController: {Type: ECS}}

    - id: P5621
      when: {DeploymentController.Type: [CODE_DEPLOY, EXTERNAL]}
      then: {DeploymentConfiguration.DeploymentCircuitBreaker.Enable: &off {isNot: ["true"]}, DeploymentConfiguration.Alarms.Enable: *off}
      message: ECS watches only deployments that it runs itself, so it refuses {property} with the controller {DeploymentController.Type}.
      refused:
        DeploymentController: {Type: CODE_DEPLOY}
        DeploymentConfiguration: {DeploymentCircuitBreaker: {Enable: true, Rollback: true}}
        LoadBalancers: [{TargetGroupArn: !ImportValue web-group, ContainerName: web, ContainerPort: 80}]
      accepted: {DeploymentConfiguration: {DeploymentCircuitBreaker: {Enable: true, Rollback: true}}}

    - id: P5622
      title: A service has a role where ECS uses its own
      when: {LoadBalancers: {minItems: 2}}
      forbids: [Role]
      message: ECS refuses a Role for a service with several target groups, where it uses its service-linked role. Remove it.
      fix: &remove {remove: true}
      refused:
        TaskDefinition: "web:3"
        Role: balancing
        LoadBalancers: [{TargetGroupArn: !ImportValue public, ContainerName: web, ContainerPort: 80}, {TargetGroupArn: !ImportValue private, ContainerName: web, ContainerPort: 80}]
      accepted: &withRole
        TaskDefinition: !Ref Bridged
        LaunchType: EC2
        NetworkConfiguration: null
        Role: balancing
        LoadBalancers: [{TargetGroupArn: !ImportValue public, ContainerName: web, ContainerPort: 80}]

    - id: P5622
      when: {LoadBalancers: {minItems: 1, maxItems: 1}}
      unless: [{NetworkConfiguration: {set: false}, ServiceRegistries.*: {set: false}}, {Role: {contains: [AWSServiceRoleForECS]}}]
      forbids: [Role]
      message: ECS refuses a Role for a service with awsvpc networking or a registry, where it uses its service-linked role. Remove it.
      errors: ["You cannot specify an IAM role for services that require a service linked role."]
      fix: *remove
      refused: {Role: balancing, LoadBalancers: [{TargetGroupArn: !ImportValue public, ContainerName: web, ContainerPort: 80}]}
      accepted: *withRole

    - id: P5622
      when: {LoadBalancers.*: {set: false}, Role: {isNot: [""]}}
      unless: [{Role: {contains: [AWSServiceRoleForECS]}}]
      forbids: [Role]
      message: ECS takes a Role only to register tasks with a load balancer, and this service has none. Remove it.
      fix: *remove
      refused: {Role: balancing}
      accepted: *withRole

    - id: P5623
      title: A service's load balancer does not fit its task
      each: LoadBalancers.*
      follows: {<<: *task, TargetGroupArn: AWS::ElasticLoadBalancingV2::TargetGroup}
      defaults: {TargetGroupArn.TargetType: instance}
      when: {/NetworkConfiguration: {set: true}, TargetGroupArn.TargetType: {isNot: [ip]}}
      forbids: [TargetGroupArn]
      message: Tasks with awsvpc networking register by address, so ECS refuses a target group whose TargetType is {TargetGroupArn.TargetType}. Set that to ip.
      refused: {waitsFor: Door, LoadBalancers: [{TargetGroupArn: !Ref Group, ContainerName: web, ContainerPort: 80}], Group: {TargetType: null}}
      accepted: &balanced {LoadBalancers: [{TargetGroupArn: !ImportValue public, ContainerName: web, ContainerPort: 80}]}

    - id: P5623
      each: LoadBalancers.*
      follows: {<<: *task, TargetGroupArn: AWS::ElasticLoadBalancingV2::TargetGroup}
      defaults: *taskBridge
      when: {/TaskDefinition.NetworkMode: [bridge, host], TargetGroupArn.TargetType: ip}
      forbids: [TargetGroupArn]
      message: Tasks with {/TaskDefinition.NetworkMode} networking register by instance, so ECS refuses a target group whose TargetType is ip. Set that to instance.
      refused: {waitsFor: Door, LoadBalancers: [{TargetGroupArn: !Ref Group, ContainerName: web, ContainerPort: 80}], TaskDefinition: !Ref Bridged, LaunchType: EC2, NetworkConfiguration: null}
      accepted: *withRole

    - id: P5623
      when: {NetworkConfiguration: {set: true}}
      then: {LoadBalancers.*.LoadBalancerName: [""]}
      message: LoadBalancerName is for a Classic Load Balancer, which ECS refuses with awsvpc networking. Give only a TargetGroupArn.
      refused: {LoadBalancers: [{LoadBalancerName: front, ContainerName: web, ContainerPort: 80}]}
      accepted: *balanced

    - id: P5623
      each: LoadBalancers.*
      when: {/NetworkConfiguration: {set: false}}
      atLeastOne: [TargetGroupArn, LoadBalancerName]
      atMostOne: [TargetGroupArn, LoadBalancerName]
      message: ECS wants either a TargetGroupArn, or the LoadBalancerName of a Classic Load Balancer.
      refused:
        TaskDefinition: !Ref Bridged
        LaunchType: EC2
        NetworkConfiguration: null
        LoadBalancers: [{TargetGroupArn: !ImportValue public, LoadBalancerName: front, ContainerName: web, ContainerPort: 80}]
      accepted: *withRole

    - id: P5623
      each: LoadBalancers.*
      requires: [ContainerName, ContainerPort]
      message: ECS needs {property} to know where the load balancer sends traffic.
      refused: {LoadBalancers: [{TargetGroupArn: !ImportValue public, ContainerName: web}]}
      accepted: *balanced

    - id: P5624
      title: A service names what its task lacks
      follows: *task
      then: {LoadBalancers.*.ContainerName: &ofTask {among: /TaskDefinition.ContainerDefinitions.*.Name}, ServiceRegistries.*.ContainerName: *ofTask}
      message: ECS refuses this service, since its task has no container named {value}.
      refused: {LoadBalancers: [{TargetGroupArn: !ImportValue public, ContainerName: app, ContainerPort: 80}]}
      accepted: *balanced

    - id: P5624
      follows: *task
      when: &connected {ServiceConnectConfiguration.Enabled: true}
      then: {ServiceConnectConfiguration.Services.*.PortName: {among: /TaskDefinition.ContainerDefinitions.*.PortMappings.*.Name}}
      message: ECS refuses this service, since no port mapping of its task has the Name {value}.
      refused: {ServiceConnectConfiguration: {Enabled: true, Namespace: shop, Services: [{PortName: web}]}}
      accepted: {ServiceConnectConfiguration: {Enabled: true, Namespace: shop, Services: [{PortName: http}]}}

    - id: P5624
      follows: *task
      then: {VolumeConfigurations.*.Name: {among: /TaskDefinition.Volumes.*.Name}}
      message: ECS refuses this service, since its task has no volume named {value}. Add one with ConfiguredAtLaunch.
      refused: {VolumeConfigurations: [{Name: data}]}
      accepted: {VolumeConfigurations: [{Name: data}], Task: {Volumes: [{Name: data, ConfiguredAtLaunch: true}]}}

    - id: P5624
      link: https://docs.aws.amazon.com/AmazonECS/latest/developerguide/ecs-exec.html
      follows: *task
      when: {EnableExecuteCommand: true, /TaskDefinition.TaskRoleArn: {set: false}}
      unless: [{LaunchType: [EC2, EXTERNAL]}, {LaunchType: {set: false}}]
      forbids: [EnableExecuteCommand]
      message: ECS runs commands in a container only if its task has a TaskRoleArn, and refuses this service.
      errors: [The service couldn't be created because a valid taskRoleArn is not being used.]
      refused: {EnableExecuteCommand: true}
      accepted: {EnableExecuteCommand: true, Task: {TaskRoleArn: worker}}

    - id: P5625
      title: A service's percentages leave no room to deploy
      each: DeploymentConfiguration
      then: {MinimumHealthyPercent: {max: 100}, MaximumPercent: {min: 100}}
      message: ECS refuses {value} for {property}. MinimumHealthyPercent is at most 100, and MaximumPercent at least 100.
      refused: {DeploymentConfiguration: {MaximumPercent: 50, MinimumHealthyPercent: 0}}
      accepted: &oneAtATime {DeploymentConfiguration: {MaximumPercent: 100, MinimumHealthyPercent: 0}}

    - id: P5625
      each: DeploymentConfiguration
      when: {MaximumPercent: "100", MinimumHealthyPercent: "100"}
      forbids: [MaximumPercent]
      message: With both percentages at 100, ECS could neither stop a task nor start one, and refuses the service. Raise this, or lower the other.
      errors: ["Both maximumPercent and minimumHealthyPercent cannot be 100 as this will block deployments."]
      refused: {DeploymentConfiguration: {MaximumPercent: 100, MinimumHealthyPercent: 100}}
      accepted: *oneAtATime

    - id: P5625
      link: https://docs.aws.amazon.com/AmazonECS/latest/developerguide/service-rebalancing.html
      when: {AvailabilityZoneRebalancing: ENABLED, DeploymentConfiguration.MaximumPercent: "100"}
      unless: [*daemon]
      forbids: [AvailabilityZoneRebalancing]
      message: ECS starts a task before it stops one when it rebalances zones, so it refuses this with a MaximumPercent of 100.
      errors: [Availability Zone Rebalancing does not support maximumPercent <= 100]
      refused: {AvailabilityZoneRebalancing: ENABLED, DeploymentConfiguration: {MaximumPercent: 100, MinimumHealthyPercent: 0}}
      accepted: {AvailabilityZoneRebalancing: ENABLED}

    - id: P5626
      title: ECS refuses a service's placement
      each: PlacementStrategies.*
      when: {Type: binpack}
      requires: [Field]
      then: {Field: {is: [cpu, memory], anyCase: true}}
      message: A binpack strategy needs a Field of cpu or memory.
      refused: {LaunchType: EC2, PlacementStrategies: [{Type: binpack, Field: instanceId}]}
      accepted: {LaunchType: EC2, PlacementStrategies: [{Type: binpack, Field: MEMORY}]}

    - id: P5626
      each: PlacementConstraints.*
      when: {Type: distinctInstance}
      forbids: [Expression]
      message: ECS refuses an Expression for distinctInstance. It belongs to memberOf.
      refused: {LaunchType: EC2, PlacementConstraints: [{Type: distinctInstance, Expression: "runningTasksCount == 0"}]}
      accepted: {LaunchType: EC2, PlacementConstraints: [{Type: memberOf, Expression: "runningTasksCount == 0"}]}

    - id: P5627
      title: A service's registry does not fit its records
      link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-service-serviceregistry.html
      each: ServiceRegistries.*
      atMostOne: [Port, ContainerPort]
      message: ECS takes either Port, or ContainerName and ContainerPort.
      errors: ["Specify a value for either 'port' or the 'containerName' and 'containerPort' combination, but not both."]
      refused: {ServiceRegistries: [{RegistryArn: !ImportValue registry, Port: 80, ContainerName: web, ContainerPort: 80}]}
      accepted: {ServiceRegistries: [{RegistryArn: !ImportValue registry, Port: 80}]}

    - id: P5627
      link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-service-serviceregistry.html
      each: ServiceRegistries.*
      follows: &registry {<<: *task, RegistryArn: AWS::ServiceDiscovery::Service}
      when: {RegistryArn.DnsConfig: {set: true}}
      unless: [&srv {RegistryArn.DnsConfig.DnsRecords.*.Type: SRV}]
      forbids: [Port, ContainerPort]
      message: Only an SRV record holds a port, and this registry has none, so ECS refuses {property}.
      errors: [The values specified for serviceRegistries do not require a value for 'containerPort'. Remove the value and retry.]
      refused: {ServiceRegistries: [{RegistryArn: !GetAtt Registry.Arn, Port: 80}]}
      accepted: &registered {ServiceRegistries: [{RegistryArn: !GetAtt Registry.Arn}]}

    - id: P5627
      link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-service-serviceregistry.html
      each: ServiceRegistries.*
      follows: *registry
      when: *srv
      atLeastOne: [Port, ContainerPort]
      message: The registry has an SRV record, for which ECS needs a Port, or a ContainerName and a ContainerPort.
      refused: {ServiceRegistries: [{RegistryArn: !GetAtt Registry.Arn}], Registry: {DnsConfig: {DnsRecords: [{Type: SRV, TTL: 60}]}}}
      accepted: *registered

    - id: P5627
      link: https://docs.aws.amazon.com/AmazonECS/latest/developerguide/service-discovery.html
      each: ServiceRegistries.*
      follows: *registry
      defaults: *taskBridge
      when: {/TaskDefinition.NetworkMode: [bridge, host], RegistryArn.DnsConfig.DnsRecords.*.Type: [A, AAAA]}
      forbids: [RegistryArn]
      message: Tasks with {/TaskDefinition.NetworkMode} networking have no address of their own, so ECS refuses a registry with A or AAAA records. Use SRV.
      refused: {ServiceRegistries: [{RegistryArn: !GetAtt Registry.Arn}], TaskDefinition: !Ref Bridged, LaunchType: EC2, NetworkConfiguration: null}
      accepted: *registered

    - id: P5627
      then: {ServiceRegistries: {maxItems: 1}, ServiceConnectConfiguration.Services.*.ClientAliases: {maxItems: 1}}
      message: ECS takes only one item in {property}.
      refused: {ServiceRegistries: [{RegistryArn: !ImportValue first}, {RegistryArn: !ImportValue second}]}
      accepted: *registered

    - id: P5628
      title: Service Connect has no namespace
      follows: {Cluster: AWS::ECS::Cluster}
      when: {<<: *connected, Cluster.ServiceConnectDefaults: {set: false}}
      requires: [ServiceConnectConfiguration.Namespace]
      message: ECS needs a Namespace for Service Connect, here or in the cluster's ServiceConnectDefaults.
      refused: {Cluster: !Ref Fleet, ServiceConnectConfiguration: {Enabled: true}}
      accepted: {Cluster: !Ref Fleet, ServiceConnectConfiguration: {Enabled: true}, Fleet: {ServiceConnectDefaults: {Namespace: shop}}}

    - id: P5606
      then: {ServiceName: *name}
      message: *badName
      refused: {ServiceName: web service}
      accepted: {ServiceName: web_service}

- type: AWS::ECS::Cluster
  link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-cluster.html
  facts:
    - id: P5606
      then: {ClusterName: *name}
      message: *badName
      refused: {ClusterName: shop.example.com}
      accepted: {ClusterName: shop-example-com}

    - id: P5640
      title: A cluster's settings do not fit each other
      when: {CapacityProviders: {minItems: 1}}
      then: {DefaultCapacityProviderStrategy.*.CapacityProvider: {among: CapacityProviders.*}}
      message: ECS refuses {value} in the default strategy, since it is not among the cluster's CapacityProviders.
      refused: {CapacityProviders: [FARGATE], DefaultCapacityProviderStrategy: [{CapacityProvider: FARGATE_SPOT, Weight: 1}]}
      accepted: {CapacityProviders: [FARGATE, FARGATE_SPOT], DefaultCapacityProviderStrategy: [{CapacityProvider: FARGATE_SPOT, Weight: 1}]}

    - id: P5640
      each: Configuration.ExecuteCommandConfiguration
      when: {Logging: OVERRIDE}
      requires: [LogConfiguration]
      message: ECS needs a LogConfiguration when Logging is OVERRIDE.
      refused: {Configuration: {ExecuteCommandConfiguration: {Logging: OVERRIDE}}}
      accepted: &override {Configuration: {ExecuteCommandConfiguration: {Logging: OVERRIDE, LogConfiguration: {S3BucketName: sessions}}}}

    - id: P5640
      each: Configuration.ExecuteCommandConfiguration
      when: {Logging: [DEFAULT, NONE]}
      forbids: [LogConfiguration]
      message: ECS takes a LogConfiguration only when Logging is OVERRIDE.
      refused: {Configuration: {ExecuteCommandConfiguration: {Logging: DEFAULT, LogConfiguration: {S3BucketName: sessions}}}}
      accepted: *override

- type: AWS::ECS::CapacityProvider
  link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-capacityprovider.html
  valid: {AutoScalingGroupProvider: {AutoScalingGroupArn: !Ref Hosts}}
  resources:
    Hosts:
      Type: AWS::AutoScaling::AutoScalingGroup
      Properties: {MinSize: "0", MaxSize: "2", VPCZoneIdentifier: [subnet-0a1b2c3d], LaunchTemplate: {LaunchTemplateName: hosts, Version: "1"}}
  facts:
    - id: P5641
      title: ECS refuses a capacity provider
      then: {Name: {notStartsWith: [aws, ecs, fargate], anyCase: true}}
      message: ECS refuses the name {value}. That of a capacity provider does not start with aws, ecs or fargate.
      refused: {Name: ecs-hosts}
      accepted: {Name: hosts-ecs}

    - id: P5641
      each: AutoScalingGroupProvider
      follows: {AutoScalingGroupArn: AWS::AutoScaling::AutoScalingGroup}
      defaults: {AutoScalingGroupArn.NewInstancesProtectedFromScaleIn: "false"}
      when: {ManagedTerminationProtection: ENABLED, AutoScalingGroupArn.NewInstancesProtectedFromScaleIn: false}
      forbids: [ManagedTerminationProtection]
      message: ECS protects instances from termination only if their Auto Scaling group has NewInstancesProtectedFromScaleIn.
      refused: {AutoScalingGroupProvider: {AutoScalingGroupArn: !Ref Hosts, ManagedTerminationProtection: ENABLED, ManagedScaling: {Status: ENABLED}}}
      accepted:
        AutoScalingGroupProvider: {AutoScalingGroupArn: !Ref Hosts, ManagedTerminationProtection: ENABLED, ManagedScaling: {Status: ENABLED}}
        Hosts: {NewInstancesProtectedFromScaleIn: true}

    - id: P5641
      each: AutoScalingGroupProvider.ManagedScaling
      then: {MinimumScalingStepSize: {atMost: MaximumScalingStepSize}}
      message: ECS refuses a smallest step of {value} beside a largest of {MaximumScalingStepSize}.
      refused: {AutoScalingGroupProvider: {AutoScalingGroupArn: !Ref Hosts, ManagedScaling: {MinimumScalingStepSize: 5, MaximumScalingStepSize: 2}}}
      accepted: {AutoScalingGroupProvider: {AutoScalingGroupArn: !Ref Hosts, ManagedScaling: {MinimumScalingStepSize: 2, MaximumScalingStepSize: 2}}}
