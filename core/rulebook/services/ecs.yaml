- id: E3047
  title: Fargate has no such size
  about: >-
    Fargate offers each amount of CPU with a range of memory: from 2 GB to 8 GB for one vCPU, for example. The same sizes
    hold for Batch.
  errors:
    - No Fargate configuration exists for given values
  example: |
    Resources:
      Site:
        Type: AWS::ECS::TaskDefinition
        Properties:
          RequiresCompatibilities: [FARGATE]
          NetworkMode: awsvpc
          Cpu: "512"
          Memory: "512" # want E3047
          ContainerDefinitions: [{Name: web, Image: nginx}]
  cases:
    - name: near misses
      template: |
        Resources:
          Site:
            Type: AWS::ECS::TaskDefinition
            Properties:
              RequiresCompatibilities: [FARGATE]
              NetworkMode: awsvpc
              Cpu: "256"
              Memory: "512"
              ContainerDefinitions: [{Name: web, Image: nginx}]
          Spelt:
            Type: AWS::ECS::TaskDefinition
            Properties:
              RequiresCompatibilities: [FARGATE]
              NetworkMode: awsvpc
              Cpu: .25 vCPU
              Memory: 0.5GB
              ContainerDefinitions: [{Name: web, Image: nginx}]
          Large:
            Type: AWS::ECS::TaskDefinition
            Properties:
              RequiresCompatibilities: [FARGATE]
              NetworkMode: awsvpc
              Cpu: 8 vcpu
              Memory: 20 GB
              ContainerDefinitions: [{Name: web, Image: nginx}]
          Job:
            Type: AWS::Batch::JobDefinition
            Properties:
              Type: container
              PlatformCapabilities: [FARGATE]
              ContainerProperties:
                Image: busybox
                ExecutionRoleArn: !ImportValue starter
                ResourceRequirements:
                  - {Type: VCPU, Value: "0.25"}
                  - {Type: MEMORY, Value: "1024"}
    - name: between the steps
      template: |
        Resources:
          Site:
            Type: AWS::ECS::TaskDefinition
            Properties:
              RequiresCompatibilities: [FARGATE]
              NetworkMode: awsvpc
              Cpu: "256"
              Memory: "1536" # want E3047
              ContainerDefinitions: [{Name: web, Image: nginx}]
          Odd:
            Type: AWS::ECS::TaskDefinition
            Properties:
              RequiresCompatibilities: [FARGATE]
              NetworkMode: awsvpc
              Cpu: "300" # want E3047
              Memory: "1024"
              ContainerDefinitions: [{Name: web, Image: nginx}]
          Large:
            Type: AWS::ECS::TaskDefinition
            Properties:
              RequiresCompatibilities: [FARGATE]
              NetworkMode: awsvpc
              Cpu: 8 vCPU
              Memory: 18 GB # want E3047
              ContainerDefinitions: [{Name: web, Image: nginx}]
          Job:
            Type: AWS::Batch::JobDefinition
            Properties:
              Type: container
              PlatformCapabilities: [FARGATE]
              ContainerProperties:
                Image: busybox
                ExecutionRoleArn: !ImportValue starter
                ResourceRequirements:
                  - {Type: VCPU, Value: "0.25"}
                  - {Type: MEMORY, Value: "4096"} # want E3047

- id: E3042
  title: A task has no essential container
  about: >-
    A task ends when an essential container does, and needs at least one.
  example: |
    Resources:
      Site:
        Type: AWS::ECS::TaskDefinition
        Properties:
          Memory: "512"
          ContainerDefinitions: [{Name: web, Image: nginx, Essential: false}] # want E3042
  cases:
    - name: essential by default
      template: |
        Resources:
          Site:
            Type: AWS::ECS::TaskDefinition
            Properties:
              Memory: "512"
              ContainerDefinitions:
                - {Name: web, Image: nginx}
                - {Name: setup, Image: busybox, Essential: false}

- id: P5613
  title: Containers ask for more CPU than their task has
  about: >-
    The `Cpu` of a task's containers adds up to no more than its own.
  errors:
    - The sum of all container 'cpu' values cannot be greater than the value of the task 'cpu'.
  example: |
    Resources:
      Site:
        Type: AWS::ECS::TaskDefinition
        Properties:
          Memory: "1024"
          Cpu: "256" # want P5613
          ContainerDefinitions:
            - {Name: web, Image: nginx, Cpu: 256}
            - {Name: proxy, Image: envoy, Cpu: 256}
  cases:
    - name: near miss
      template: |
        Resources:
          Site:
            Type: AWS::ECS::TaskDefinition
            Properties:
              Memory: "1024"
              Cpu: 0.5 vCPU
              ContainerDefinitions:
                - {Name: web, Image: nginx, Cpu: 256}
                - {Name: proxy, Image: envoy, Cpu: 256}

- id: P5614
  title: A container waits for what cannot happen
  about: >-
    A container can wait for another to end only if that is not essential, and to be healthy only if that has a health
    check.
  errors:
    - A dependency container with SUCCESS or COMPLETE condition cannot be an essential container
    - A dependency container with HEALTHY condition must have health check configured
  example: |
    Resources:
      Site:
        Type: AWS::ECS::TaskDefinition
        Properties:
          Memory: "512"
          ContainerDefinitions:
            - {Name: setup, Image: busybox}
            - {Name: web, Image: nginx, DependsOn: [{ContainerName: setup, Condition: SUCCESS}]} # want P5614
  cases:
    - name: near miss
      template: |
        Resources:
          Site:
            Type: AWS::ECS::TaskDefinition
            Properties:
              Memory: "512"
              ContainerDefinitions:
                - {Name: setup, Image: busybox, Essential: false}
                - {Name: web, Image: nginx, DependsOn: [{ContainerName: setup, Condition: SUCCESS}]}
    - name: no health check
      template: |
        Resources:
          Site:
            Type: AWS::ECS::TaskDefinition
            Properties:
              Memory: "512"
              ContainerDefinitions:
                - {Name: setup, Image: busybox}
                - {Name: web, Image: nginx, DependsOn: [{ContainerName: setup, Condition: HEALTHY}]} # want P5614

- id: P5615
  title: Containers share a port, or a secret a name with a variable
  about: >-
    With `awsvpc` or `host` networking, only one of a task's containers listens on each port. A container's secrets and
    environment variables have different names.
  errors:
    - is mapped multiple times in task
    - The secret name must be unique and not shared with any new or existing environment variables set on the container
  example: |
    Resources:
      Site:
        Type: AWS::ECS::TaskDefinition
        Properties:
          Memory: "512"
          NetworkMode: awsvpc
          ContainerDefinitions:
            - {Name: web, Image: nginx, PortMappings: [{ContainerPort: 80}]}
            - {Name: proxy, Image: envoy, PortMappings: [{ContainerPort: 80}]} # want P5615
  cases:
    - name: near miss
      template: |
        Resources:
          Site:
            Type: AWS::ECS::TaskDefinition
            Properties:
              Memory: "512"
              NetworkMode: bridge
              ContainerDefinitions:
                - {Name: web, Image: nginx, PortMappings: [{ContainerPort: 80}]}
                - {Name: proxy, Image: envoy, PortMappings: [{ContainerPort: 80}]}
    - name: a secret and a variable
      template: |
        Resources:
          Site:
            Type: AWS::ECS::TaskDefinition
            Properties:
              Memory: "512"
              ExecutionRoleArn: starter
              ContainerDefinitions:
                - Name: web
                  Image: nginx
                  Environment: [{Name: TOKEN, Value: none}]
                  Secrets: [{Name: TOKEN, ValueFrom: /web/token}] # want P5615

- id: P5630
  title: A service's load balancer names a port that its container lacks
  about: >-
    The `ContainerPort` of a service's load balancer is one in that container's `PortMappings`.
  errors:
    - "did not have a container port"
  example: |
    Resources:
      Task:
        Type: AWS::ECS::TaskDefinition
        Properties: {ContainerDefinitions: [{Name: web, Image: nginx, Memory: 128, PortMappings: [{ContainerPort: 80, HostPort: 0}]}]}
      Site:
        Type: AWS::ECS::Service
        Properties:
          TaskDefinition: !Ref Task
          LoadBalancers: [{TargetGroupArn: !ImportValue web, ContainerName: web, ContainerPort: 8080}] # want P5630
  cases:
    - name: near miss
      template: |
        Resources:
          Task:
            Type: AWS::ECS::TaskDefinition
            Properties: {ContainerDefinitions: [{Name: web, Image: nginx, Memory: 128, PortMappings: [{ContainerPort: 80, HostPort: 0}]}]}
          Site:
            Type: AWS::ECS::Service
            Properties:
              TaskDefinition: !Ref Task
              LoadBalancers: [{TargetGroupArn: !ImportValue web, ContainerName: web, ContainerPort: 80}]

- id: E3049
  title: A health check misses a port that is picked at start
  about: >-
    With a `HostPort` of 0, each task gets a port of its own. Only a `HealthCheckPort` of `traffic-port`, the default,
    follows it.
  example: |
    Resources:
      Front: {Type: AWS::ElasticLoadBalancingV2::LoadBalancer, Properties: {Subnets: [subnet-0a1b2c3d, subnet-1a1b2c3d]}}
      Door:
        Type: AWS::ElasticLoadBalancingV2::Listener
        Properties: {LoadBalancerArn: !Ref Front, Protocol: HTTP, Port: 80, DefaultActions: [{Type: forward, TargetGroupArn: !Ref Web}]}
      Task:
        Type: AWS::ECS::TaskDefinition
        Properties: {ContainerDefinitions: [{Name: web, Image: nginx, Memory: 128, PortMappings: [{ContainerPort: 80, HostPort: 0}]}]}
      Web:
        Type: AWS::ElasticLoadBalancingV2::TargetGroup
        Properties:
          VpcId: vpc-0a1b2c3d
          Port: 80
          Protocol: HTTP
          HealthCheckPort: "80"
      Site:
        Type: AWS::ECS::Service
        DependsOn: Door
        Properties:
          TaskDefinition: !Ref Task
          LoadBalancers: [{TargetGroupArn: !Ref Web, ContainerName: web, ContainerPort: 80}] # want E3049 warning
  cases:
    - name: near miss
      template: |
        Resources:
          Web: {Type: AWS::ElasticLoadBalancingV2::TargetGroup, Properties: {VpcId: vpc-0a1b2c3d, Protocol: HTTP, Port: 80}}
          Front: {Type: AWS::ElasticLoadBalancingV2::LoadBalancer, Properties: {Subnets: [subnet-0a1b2c3d, subnet-1a1b2c3d]}}
          Door:
            Type: AWS::ElasticLoadBalancingV2::Listener
            Properties: {LoadBalancerArn: !Ref Front, Protocol: HTTP, Port: 80, DefaultActions: [{Type: forward, TargetGroupArn: !Ref Web}]}
          Task:
            Type: AWS::ECS::TaskDefinition
            Properties: {ContainerDefinitions: [{Name: web, Image: nginx, Memory: 128, PortMappings: [{ContainerPort: 80, HostPort: 0}]}]}
          Site:
            Type: AWS::ECS::Service
            DependsOn: Door
            Properties:
              TaskDefinition: !Ref Task
              LoadBalancers: [{TargetGroupArn: !Ref Web, ContainerName: web, ContainerPort: 80}]

- id: P5631
  title: A service does not wait for its target group's listener
  about: >-
    ECS takes a target group only once a listener or a rule forwards to it. The service refers to neither, so add that one
    to `DependsOn`.
  errors:
    - does not have an associated load balancer
  example: |
    Resources:
      Web: {Type: AWS::ElasticLoadBalancingV2::TargetGroup, Properties: {VpcId: vpc-0a1b2c3d, Protocol: HTTP, Port: 80}}
      Front: {Type: AWS::ElasticLoadBalancingV2::LoadBalancer, Properties: {Subnets: [subnet-0a1b2c3d, subnet-1a1b2c3d]}}
      Door:
        Type: AWS::ElasticLoadBalancingV2::Listener
        Properties: {LoadBalancerArn: !Ref Front, Protocol: HTTP, Port: 80, DefaultActions: [{Type: forward, TargetGroupArn: !Ref Web}]}
      Task:
        Type: AWS::ECS::TaskDefinition
        Properties: {ContainerDefinitions: [{Name: web, Image: nginx, Memory: 128, PortMappings: [{ContainerPort: 80, HostPort: 0}]}]}
      Site:
        Type: AWS::ECS::Service
        Properties:
          TaskDefinition: !Ref Task
          LoadBalancers: [{TargetGroupArn: !Ref Web, ContainerName: web, ContainerPort: 80}] # want P5631 warning
  cases:
    - name: near miss
      template: |
        Resources:
          Web: {Type: AWS::ElasticLoadBalancingV2::TargetGroup, Properties: {VpcId: vpc-0a1b2c3d, Protocol: HTTP, Port: 80}}
          Front: {Type: AWS::ElasticLoadBalancingV2::LoadBalancer, Properties: {Subnets: [subnet-0a1b2c3d, subnet-1a1b2c3d]}}
          Door:
            Type: AWS::ElasticLoadBalancingV2::Listener
            Properties: {LoadBalancerArn: !Ref Front, Protocol: HTTP, Port: 80, DefaultActions: [{Type: forward, TargetGroupArn: !Ref Web}]}
          Task:
            Type: AWS::ECS::TaskDefinition
            Properties: {ContainerDefinitions: [{Name: web, Image: nginx, Memory: 128, PortMappings: [{ContainerPort: 80, HostPort: 0}]}]}
          Site:
            Type: AWS::ECS::Service
            DependsOn: Door
            Properties:
              TaskDefinition: !Ref Task
              LoadBalancers: [{TargetGroupArn: !Ref Web, ContainerName: web, ContainerPort: 80}]
    - name: no listener
      template: |
        Resources:
          Web: {Type: AWS::ElasticLoadBalancingV2::TargetGroup, Properties: {VpcId: vpc-0a1b2c3d, Protocol: HTTP, Port: 80}}
          Task:
            Type: AWS::ECS::TaskDefinition
            Properties: {ContainerDefinitions: [{Name: web, Image: nginx, Memory: 128, PortMappings: [{ContainerPort: 80, HostPort: 0}]}]}
          Site:
            Type: AWS::ECS::Service
            Properties:
              TaskDefinition: !Ref Task
              LoadBalancers: [{TargetGroupArn: !Ref Web, ContainerName: web, ContainerPort: 80}] # want P5631 warning

- id: P5632
  title: A service is not given the template's cluster
  about: >-
    A service with no `Cluster` goes in the one named `default`, which many accounts lack.
  example: |
    Resources:
      Fleet: {Type: AWS::ECS::Cluster}
      Site: {Type: AWS::ECS::Service, Properties: {TaskDefinition: web}} # want P5632 warning
  cases:
    - name: near miss
      template: |
        Resources:
          Fleet: {Type: AWS::ECS::Cluster}
          Site:
            Type: AWS::ECS::Service
            Properties:
              TaskDefinition: web
              Cluster: !Ref Fleet
              DesiredCount: 0

- id: P5633
  title: Tasks on Fargate have no way to their images
  about: >-
    A task pulls its images through its own network interface, so it needs a public address, a NAT gateway or endpoints.
    Without one, CloudFormation waits for hours before it fails.
  example: |
    Resources:
      Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
      Left: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.1.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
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
      Site:
        Type: AWS::ECS::Service
        Properties:
          TaskDefinition: web
          LaunchType: FARGATE
          NetworkConfiguration:
            AwsvpcConfiguration: {Subnets: [!Ref Left]} # want P5633 warning
  cases:
    - name: a public address
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Left: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.1.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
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
          Site:
            Type: AWS::ECS::Service
            Properties:
              TaskDefinition: web
              LaunchType: FARGATE
              NetworkConfiguration:
                AwsvpcConfiguration: {Subnets: [!Ref Left], AssignPublicIp: ENABLED}
    - name: a NAT gateway
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Left: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.1.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
          Table: {Type: AWS::EC2::RouteTable, Properties: {VpcId: !Ref Net}}
          Out:
            Type: AWS::EC2::Route
            Properties:
              RouteTableId: !Ref Table
              DestinationCidrBlock: 0.0.0.0/0
              NatGatewayId: !ImportValue nat
          Site:
            Type: AWS::ECS::Service
            Properties:
              TaskDefinition: web
              LaunchType: FARGATE
              NetworkConfiguration:
                AwsvpcConfiguration: {Subnets: [!Ref Left]}

- id: P5634
  title: A service for Fargate lacks its launch type
  about: >-
    A service runs on EC2 unless it has a `LaunchType` or a strategy of capacity providers. In a new cluster with no
    instances, CloudFormation waits for hours before it fails.
  errors:
    - No Container Instances were found in your cluster.
  example: |
    Resources:
      Fleet: {Type: AWS::ECS::Cluster}
      Small:
        Type: AWS::ECS::TaskDefinition
        Properties:
          RequiresCompatibilities: [FARGATE]
          NetworkMode: awsvpc
          Cpu: "256"
          Memory: "512"
          ContainerDefinitions: [{Name: web, Image: nginx}]
      Site:
        Type: AWS::ECS::Service
        Properties: # want P5634 warning
          TaskDefinition: !Ref Small
          Cluster: !Ref Fleet
          NetworkConfiguration: {AwsvpcConfiguration: {Subnets: [subnet-0a1b2c3d]}}
  cases:
    - name: near miss
      template: |
        Resources:
          Fleet: {Type: AWS::ECS::Cluster}
          Small:
            Type: AWS::ECS::TaskDefinition
            Properties:
              RequiresCompatibilities: [FARGATE]
              NetworkMode: awsvpc
              Cpu: "256"
              Memory: "512"
              ContainerDefinitions: [{Name: web, Image: nginx}]
          Hosts:
            Type: AWS::AutoScaling::AutoScalingGroup
            Properties:
              MinSize: "1"
              MaxSize: "2"
              LaunchTemplate: {LaunchTemplateName: hosts, Version: "1"}
              VPCZoneIdentifier: [subnet-0a1b2c3d]
          Site:
            Type: AWS::ECS::Service
            Properties:
              TaskDefinition: !Ref Small
              Cluster: !Ref Fleet
              NetworkConfiguration: {AwsvpcConfiguration: {Subnets: [subnet-0a1b2c3d]}}
