- id: P5433
  title: A listener's or a rule's actions are refused
  about: >-
    Exactly one action forwards, redirects or answers. Only an HTTPS listener authenticates users, and it never redirects to
    HTTP.
  example: |
    Resources:
      Web: {Type: AWS::ElasticLoadBalancingV2::TargetGroup, Properties: {VpcId: vpc-0a1b2c3d, Protocol: HTTP, Port: 80}}
      Front: {Type: AWS::ElasticLoadBalancingV2::LoadBalancer, Properties: {Subnets: [subnet-0a1b2c3d, subnet-1a1b2c3d]}}
      Door:
        Type: AWS::ElasticLoadBalancingV2::Listener
        Properties: {LoadBalancerArn: !Ref Front, Protocol: HTTP, Port: 80, DefaultActions: [{Type: forward, TargetGroupArn: !Ref Web}]}
      Api:
        Type: AWS::ElasticLoadBalancingV2::ListenerRule
        Properties:
          ListenerArn: !Ref Door
          Priority: 1
          Conditions: [{Field: path-pattern, Values: [/api/*]}]
          Actions:
            - Type: authenticate-cognito # want P5433
              Order: 1
              AuthenticateCognitoConfig: {UserPoolArn: !ImportValue pool, UserPoolClientId: web, UserPoolDomain: shop}
            - {Type: forward, Order: 2, TargetGroupArn: !Ref Web}
  cases:
    - name: near miss
      template: |
        Resources:
          Front: {Type: AWS::ElasticLoadBalancingV2::LoadBalancer, Properties: {Subnets: [subnet-0a1b2c3d, subnet-1a1b2c3d]}}
          Web: {Type: AWS::ElasticLoadBalancingV2::TargetGroup, Properties: {VpcId: vpc-0a1b2c3d, Protocol: HTTP, Port: 80}}
          Secure:
            Type: AWS::ElasticLoadBalancingV2::Listener
            Properties:
              LoadBalancerArn: !Ref Front
              Protocol: HTTPS
              Port: 443
              Certificates: [{CertificateArn: !ImportValue certificate}]
              DefaultActions:
                - Type: authenticate-cognito
                  Order: 1
                  AuthenticateCognitoConfig: {UserPoolArn: !ImportValue pool, UserPoolClientId: web, UserPoolDomain: shop}
                - {Type: forward, Order: 2, TargetGroupArn: !Ref Web}
    - name: two that route
      template: |
        Resources:
          Web: {Type: AWS::ElasticLoadBalancingV2::TargetGroup, Properties: {VpcId: vpc-0a1b2c3d, Protocol: HTTP, Port: 80}}
          Front: {Type: AWS::ElasticLoadBalancingV2::LoadBalancer, Properties: {Subnets: [subnet-0a1b2c3d, subnet-1a1b2c3d]}}
          Door:
            Type: AWS::ElasticLoadBalancingV2::Listener
            Properties: {LoadBalancerArn: !Ref Front, Protocol: HTTP, Port: 80, DefaultActions: [{Type: forward, TargetGroupArn: !Ref Web}]}
          Api:
            Type: AWS::ElasticLoadBalancingV2::ListenerRule
            Properties:
              ListenerArn: !Ref Door
              Priority: 1
              Conditions: [{Field: path-pattern, Values: [/api/*]}]
              Actions: [{Type: forward, TargetGroupArn: !Ref Web}, {Type: fixed-response, FixedResponseConfig: {StatusCode: "404"}}] # want P5433
    - name: a redirect to HTTP
      template: |
        Resources:
          Front: {Type: AWS::ElasticLoadBalancingV2::LoadBalancer, Properties: {Subnets: [subnet-0a1b2c3d, subnet-1a1b2c3d]}}
          Secure:
            Type: AWS::ElasticLoadBalancingV2::Listener
            Properties:
              LoadBalancerArn: !Ref Front
              Protocol: HTTPS
              Port: 443
              Certificates: [{CertificateArn: !ImportValue certificate}]
              DefaultActions: [{Type: redirect, RedirectConfig: {StatusCode: HTTP_301, Protocol: HTTP}}] # want P5433

- id: P5434
  title: A listener forwards to a target group of another protocol
  about: >-
    HTTP and HTTPS listeners forward to HTTP and HTTPS, and the others to their own protocol, to a pair that includes it such as
    `TCP_UDP`, or from TLS to TCP. HTTP/2 and gRPC need an HTTPS listener.
  errors:
    - The listener and the following target groups have incompatible protocols
    - Listener protocol 'HTTP' is not supported with a target group with the protocol-version 'GRPC'
  example: |
    Resources:
      Front: {Type: AWS::ElasticLoadBalancingV2::LoadBalancer, Properties: {Subnets: [subnet-0a1b2c3d, subnet-1a1b2c3d]}}
      Raw:
        Type: AWS::ElasticLoadBalancingV2::TargetGroup
        Properties:
          VpcId: vpc-0a1b2c3d
          Port: 80
          Protocol: TCP
      Plain:
        Type: AWS::ElasticLoadBalancingV2::Listener
        Properties:
          LoadBalancerArn: !Ref Front
          Protocol: HTTP
          Port: 80
          DefaultActions: [{Type: forward, TargetGroupArn: !Ref Raw}] # want P5434
  cases:
    - name: near miss
      template: |
        Resources:
          Front: {Type: AWS::ElasticLoadBalancingV2::LoadBalancer, Properties: {Subnets: [subnet-0a1b2c3d, subnet-1a1b2c3d]}}
          Raw:
            Type: AWS::ElasticLoadBalancingV2::TargetGroup
            Properties:
              VpcId: vpc-0a1b2c3d
              Port: 80
              Protocol: HTTP
              ProtocolVersion: GRPC
          Secure:
            Type: AWS::ElasticLoadBalancingV2::Listener
            Properties:
              LoadBalancerArn: !Ref Front
              Protocol: HTTPS
              Port: 443
              Certificates: [{CertificateArn: !ImportValue certificate}]
              DefaultActions: [{Type: forward, TargetGroupArn: !Ref Raw}]
    - name: gRPC behind HTTP
      template: |
        Resources:
          Front: {Type: AWS::ElasticLoadBalancingV2::LoadBalancer, Properties: {Subnets: [subnet-0a1b2c3d, subnet-1a1b2c3d]}}
          Web: {Type: AWS::ElasticLoadBalancingV2::TargetGroup, Properties: {VpcId: vpc-0a1b2c3d, Protocol: HTTP, Port: 80}}
          Door:
            Type: AWS::ElasticLoadBalancingV2::Listener
            Properties: {LoadBalancerArn: !Ref Front, Protocol: HTTP, Port: 80, DefaultActions: [{Type: forward, TargetGroupArn: !Ref Web}]}
          Raw:
            Type: AWS::ElasticLoadBalancingV2::TargetGroup
            Properties:
              VpcId: vpc-0a1b2c3d
              Port: 80
              Protocol: HTTP
              ProtocolVersion: GRPC
          Api:
            Type: AWS::ElasticLoadBalancingV2::ListenerRule
            Properties:
              ListenerArn: !Ref Door
              Priority: 1
              Conditions: [{Field: path-pattern, Values: [/api/*]}]
              Actions: [{Type: forward, TargetGroupArn: !Ref Raw}] # want P5434
    - name: a group for TCP and QUIC
      template: |
        Resources:
          Both: {Type: AWS::ElasticLoadBalancingV2::TargetGroup, Properties: {VpcId: vpc-0a1b2c3d, Protocol: TCP_QUIC, Port: 443}}
          Stream:
            Type: AWS::ElasticLoadBalancingV2::Listener
            Properties: {LoadBalancerArn: !ImportValue front, Protocol: TCP, Port: 443, DefaultActions: [{Type: forward, TargetGroupArn: !Ref Both}]}
          Datagram:
            Type: AWS::ElasticLoadBalancingV2::Listener
            Properties:
              LoadBalancerArn: !ImportValue front
              Protocol: UDP
              Port: 53
              DefaultActions: [{Type: forward, TargetGroupArn: !Ref Both}] # want P5434

- id: P5435
  title: A target group serves two load balancers
  about: >-
    Any number of listeners and rules may forward to a target group, if they are all of one load balancer.
  errors:
    - The following target groups cannot be associated with more than one load balancer
  example: |
    Resources:
      Back: {Type: AWS::ElasticLoadBalancingV2::LoadBalancer, Properties: {Scheme: internal, Subnets: [subnet-0a1b2c3d, subnet-1a1b2c3d]}}
      Web: {Type: AWS::ElasticLoadBalancingV2::TargetGroup, Properties: {VpcId: vpc-0a1b2c3d, Protocol: HTTP, Port: 80}}
      Front: {Type: AWS::ElasticLoadBalancingV2::LoadBalancer, Properties: {Subnets: [subnet-0a1b2c3d, subnet-1a1b2c3d]}}
      Door:
        Type: AWS::ElasticLoadBalancingV2::Listener
        Properties: {LoadBalancerArn: !Ref Front, Protocol: HTTP, Port: 80, DefaultActions: [{Type: forward, TargetGroupArn: !Ref Web}]}
      Inner:
        Type: AWS::ElasticLoadBalancingV2::Listener
        Properties:
          LoadBalancerArn: !Ref Back
          Protocol: HTTP
          Port: 80
          DefaultActions: [{Type: forward, TargetGroupArn: !Ref Web}] # want P5435
  cases:
    - name: near miss
      template: |
        Resources:
          Front: {Type: AWS::ElasticLoadBalancingV2::LoadBalancer, Properties: {Subnets: [subnet-0a1b2c3d, subnet-1a1b2c3d]}}
          Web: {Type: AWS::ElasticLoadBalancingV2::TargetGroup, Properties: {VpcId: vpc-0a1b2c3d, Protocol: HTTP, Port: 80}}
          Door:
            Type: AWS::ElasticLoadBalancingV2::Listener
            Properties: {LoadBalancerArn: !Ref Front, Protocol: HTTP, Port: 80, DefaultActions: [{Type: forward, TargetGroupArn: !Ref Web}]}
          Api:
            Type: AWS::ElasticLoadBalancingV2::ListenerRule
            Properties:
              ListenerArn: !Ref Door
              Priority: 1
              Conditions: [{Field: path-pattern, Values: [/api/*]}]
              Actions: [{Type: forward, TargetGroupArn: !Ref Web}]
          Second:
            Type: AWS::ElasticLoadBalancingV2::Listener
            Properties:
              LoadBalancerArn: !Ref Front
              Protocol: HTTP
              Port: 8080
              DefaultActions: [{Type: forward, TargetGroupArn: !Ref Web}]

- id: P5442
  title: A rule has too many conditions or values, or none
  about: >-
    A rule has from one to [five values](https://docs.aws.amazon.com/elasticloadbalancing/latest/application/load-balancer-limits.html) in all, and at most one condition each on the host, the path, the method and the
    source.
  example: |
    Resources:
      Web: {Type: AWS::ElasticLoadBalancingV2::TargetGroup, Properties: {VpcId: vpc-0a1b2c3d, Protocol: HTTP, Port: 80}}
      Front: {Type: AWS::ElasticLoadBalancingV2::LoadBalancer, Properties: {Subnets: [subnet-0a1b2c3d, subnet-1a1b2c3d]}}
      Door:
        Type: AWS::ElasticLoadBalancingV2::Listener
        Properties: {LoadBalancerArn: !Ref Front, Protocol: HTTP, Port: 80, DefaultActions: [{Type: forward, TargetGroupArn: !Ref Web}]}
      Api:
        Type: AWS::ElasticLoadBalancingV2::ListenerRule
        Properties:
          ListenerArn: !Ref Door
          Priority: 1
          Conditions: [{Field: path-pattern, Values: [/a, /b, /c, /d, /e]}, {Field: host-header, Values: [example.com]}] # want P5442
          Actions: [{Type: forward, TargetGroupArn: !Ref Web}]
  cases:
    - name: five values
      template: |
        Resources:
          Web: {Type: AWS::ElasticLoadBalancingV2::TargetGroup, Properties: {VpcId: vpc-0a1b2c3d, Protocol: HTTP, Port: 80}}
          Front: {Type: AWS::ElasticLoadBalancingV2::LoadBalancer, Properties: {Subnets: [subnet-0a1b2c3d, subnet-1a1b2c3d]}}
          Door:
            Type: AWS::ElasticLoadBalancingV2::Listener
            Properties: {LoadBalancerArn: !Ref Front, Protocol: HTTP, Port: 80, DefaultActions: [{Type: forward, TargetGroupArn: !Ref Web}]}
          Api:
            Type: AWS::ElasticLoadBalancingV2::ListenerRule
            Properties:
              ListenerArn: !Ref Door
              Priority: 1
              Conditions: [{Field: path-pattern, Values: [/a, /b, /c, /d]}, {Field: host-header, Values: [example.com]}]
              Actions: [{Type: forward, TargetGroupArn: !Ref Web}]
    - name: one field twice
      template: |
        Resources:
          Web: {Type: AWS::ElasticLoadBalancingV2::TargetGroup, Properties: {VpcId: vpc-0a1b2c3d, Protocol: HTTP, Port: 80}}
          Front: {Type: AWS::ElasticLoadBalancingV2::LoadBalancer, Properties: {Subnets: [subnet-0a1b2c3d, subnet-1a1b2c3d]}}
          Door:
            Type: AWS::ElasticLoadBalancingV2::Listener
            Properties: {LoadBalancerArn: !Ref Front, Protocol: HTTP, Port: 80, DefaultActions: [{Type: forward, TargetGroupArn: !Ref Web}]}
          Api:
            Type: AWS::ElasticLoadBalancingV2::ListenerRule
            Properties:
              ListenerArn: !Ref Door
              Priority: 1
              Conditions:
                - {Field: path-pattern, Values: [/a]}
                - {Field: path-pattern, Values: [/b]} # want P5442
              Actions: [{Type: forward, TargetGroupArn: !Ref Web}]
    - name: no condition
      template: |
        Resources:
          Web: {Type: AWS::ElasticLoadBalancingV2::TargetGroup, Properties: {VpcId: vpc-0a1b2c3d, Protocol: HTTP, Port: 80}}
          Front: {Type: AWS::ElasticLoadBalancingV2::LoadBalancer, Properties: {Subnets: [subnet-0a1b2c3d, subnet-1a1b2c3d]}}
          Door:
            Type: AWS::ElasticLoadBalancingV2::Listener
            Properties: {LoadBalancerArn: !Ref Front, Protocol: HTTP, Port: 80, DefaultActions: [{Type: forward, TargetGroupArn: !Ref Web}]}
          Api:
            Type: AWS::ElasticLoadBalancingV2::ListenerRule
            Properties:
              ListenerArn: !Ref Door
              Priority: 1
              Conditions: [] # want P5442
              Actions: [{Type: forward, TargetGroupArn: !Ref Web}]

- id: P5443
  title: Two rules have one priority, or two listeners one port
  about: >-
    A listener has one rule at each priority, and a load balancer one listener on each port.
  example: |
    Resources:
      Web: {Type: AWS::ElasticLoadBalancingV2::TargetGroup, Properties: {VpcId: vpc-0a1b2c3d, Protocol: HTTP, Port: 80}}
      Front: {Type: AWS::ElasticLoadBalancingV2::LoadBalancer, Properties: {Subnets: [subnet-0a1b2c3d, subnet-1a1b2c3d]}}
      Door:
        Type: AWS::ElasticLoadBalancingV2::Listener
        Properties: {LoadBalancerArn: !Ref Front, Protocol: HTTP, Port: 80, DefaultActions: [{Type: forward, TargetGroupArn: !Ref Web}]}
      Api:
        Type: AWS::ElasticLoadBalancingV2::ListenerRule
        Properties:
          ListenerArn: !Ref Door
          Priority: 1
          Conditions: [{Field: path-pattern, Values: [/api/*]}]
          Actions: [{Type: forward, TargetGroupArn: !Ref Web}]
      Admin:
        Type: AWS::ElasticLoadBalancingV2::ListenerRule
        Properties:
          ListenerArn: !Ref Door
          Priority: 1 # want P5443
          Conditions: [{Field: path-pattern, Values: [/api/*]}]
          Actions: [{Type: forward, TargetGroupArn: !Ref Web}]
  cases:
    - name: near misses
      template: |
        Resources:
          Front: {Type: AWS::ElasticLoadBalancingV2::LoadBalancer, Properties: {Subnets: [subnet-0a1b2c3d, subnet-1a1b2c3d]}}
          Web: {Type: AWS::ElasticLoadBalancingV2::TargetGroup, Properties: {VpcId: vpc-0a1b2c3d, Protocol: HTTP, Port: 80}}
          Door:
            Type: AWS::ElasticLoadBalancingV2::Listener
            Properties: {LoadBalancerArn: !Ref Front, Protocol: HTTP, Port: 80, DefaultActions: [{Type: forward, TargetGroupArn: !Ref Web}]}
          Api:
            Type: AWS::ElasticLoadBalancingV2::ListenerRule
            Properties:
              ListenerArn: !Ref Door
              Priority: 1
              Conditions: [{Field: path-pattern, Values: [/api/*]}]
              Actions: [{Type: forward, TargetGroupArn: !Ref Web}]
          Admin:
            Type: AWS::ElasticLoadBalancingV2::ListenerRule
            Properties:
              ListenerArn: !Ref Door
              Priority: 2
              Conditions: [{Field: path-pattern, Values: [/api/*]}]
              Actions: [{Type: forward, TargetGroupArn: !Ref Web}]
          Second:
            Type: AWS::ElasticLoadBalancingV2::Listener
            Properties:
              LoadBalancerArn: !Ref Front
              Protocol: HTTP
              Port: 8080
              DefaultActions: [{Type: forward, TargetGroupArn: !Ref Web}]
    - name: one port
      template: |
        Resources:
          Front: {Type: AWS::ElasticLoadBalancingV2::LoadBalancer, Properties: {Subnets: [subnet-0a1b2c3d, subnet-1a1b2c3d]}}
          Web: {Type: AWS::ElasticLoadBalancingV2::TargetGroup, Properties: {VpcId: vpc-0a1b2c3d, Protocol: HTTP, Port: 80}}
          Door:
            Type: AWS::ElasticLoadBalancingV2::Listener
            Properties: {LoadBalancerArn: !Ref Front, Protocol: HTTP, Port: 80, DefaultActions: [{Type: forward, TargetGroupArn: !Ref Web}]}
          Second:
            Type: AWS::ElasticLoadBalancingV2::Listener
            Properties:
              LoadBalancerArn: !Ref Front
              Protocol: HTTP
              Port: 80 # want P5443
              DefaultActions: [{Type: forward, TargetGroupArn: !Ref Web}]

- id: P5408
  title: A dualstack load balancer's subnet has no IPv6 range
  about: >-
    Each subnet of a dualstack load balancer has an IPv6 range. If a `SubnetCidrBlock` adds it, the load balancer must wait
    for that.
  errors:
    - "You must specify subnets with an associated IPv6 CIDR block."
  example: |
    Resources:
      Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
      Left: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.1.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
      Shop:
        Type: AWS::ElasticLoadBalancingV2::LoadBalancer
        Properties:
          Type: network
          Scheme: internal
          IpAddressType: dualstack
          Subnets: [!Ref Left] # want P5408
  cases:
    - name: near miss
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Left: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.1.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
          Six:
            Type: AWS::EC2::SubnetCidrBlock
            Properties:
              SubnetId: !Ref Left
              Ipv6CidrBlock: 2001:db8::/64
          Shop:
            Type: AWS::ElasticLoadBalancingV2::LoadBalancer
            DependsOn: Six
            Properties:
              Type: network
              Scheme: internal
              IpAddressType: dualstack
              Subnets: [!Ref Left]
    - name: the range is not waited for
      template: |
        Resources:
          Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Left: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Net, CidrBlock: 10.0.1.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}}
          Six:
            Type: AWS::EC2::SubnetCidrBlock
            Properties:
              SubnetId: !Ref Left
              Ipv6CidrBlock: 2001:db8::/64
          Shop:
            Type: AWS::ElasticLoadBalancingV2::LoadBalancer
            Properties:
              Type: network
              Scheme: internal
              IpAddressType: dualstack
              Subnets: [!Ref Left] # want P5408 warning
    - name: a custom resource may add the range
      template: |
        Resources:
          Zone: {Type: AWS::EC2::Subnet, Properties: {VpcId: vpc-0a1b2c3d, CidrBlock: 10.0.0.0/24}}
          Range: {Type: Custom::Ipv6Range, Properties: {ServiceToken: !ImportValue provider, Subnet: !Ref Zone}}
          Front:
            Type: AWS::ElasticLoadBalancingV2::LoadBalancer
            DependsOn: Range
            Properties: {Type: network, IpAddressType: dualstack, Subnets: [!Ref Zone]}
