- id: P6018
  title: A token's validity is out of range
  about: >-
    Access and ID tokens last from 5 minutes to a day, and are counted in hours. A refresh token lasts from an hour to 10 years,
    is counted in days, and must outlast the others. `TokenValidityUnits` changes the units.
  errors:
    - Invalid range for token validity
  example: |
    Resources:
      Users:
        Type: AWS::Cognito::UserPool
      Web:
        Type: AWS::Cognito::UserPoolClient
        Properties:
          UserPoolId: !Ref Users
          AccessTokenValidity: 60 # want P6018
  cases:
    - name: it outlasts the refresh token
      template: |
        Resources:
          Users:
            Type: AWS::Cognito::UserPool
          Web:
            Type: AWS::Cognito::UserPoolClient
            Properties:
              UserPoolId: !Ref Users
              IdTokenValidity: 12 # want P6018 "refresh"
              RefreshTokenValidity: 2
              TokenValidityUnits: {RefreshToken: hours}
    - name: near miss
      template: |
        Resources:
          Users:
            Type: AWS::Cognito::UserPool
          Web:
            Type: AWS::Cognito::UserPoolClient
            Properties:
              UserPoolId: !Ref Users
              AccessTokenValidity: 60
              RefreshTokenValidity: 3650
              TokenValidityUnits: {AccessToken: minutes}

- id: P6019
  title: A client's attributes do not fit its pool
  about: >-
    A client can read and write only the custom attributes that its pool defines. If it lists `WriteAttributes`, they include
    each one that the pool requires.
  errors:
    - Invalid write attributes specified while creating a client
  example: |
    Resources:
      Users:
        Type: AWS::Cognito::UserPool
        Properties:
          Schema: [{Name: email, Required: true}, {Name: team, AttributeDataType: String}]
      Web:
        Type: AWS::Cognito::UserPoolClient
        Properties:
          UserPoolId: !Ref Users
          WriteAttributes: [name] # want P6019 `"email"`
  cases:
    - name: a custom attribute
      template: |
        Resources:
          Users:
            Type: AWS::Cognito::UserPool
            Properties:
              Schema: [{Name: email, Required: true}, {Name: team, AttributeDataType: String}]
          Web:
            Type: AWS::Cognito::UserPoolClient
            Properties:
              UserPoolId: !Ref Users
              ReadAttributes: ["custom:group"] # want P6019
    - name: near miss
      template: |
        Resources:
          Users:
            Type: AWS::Cognito::UserPool
            Properties:
              Schema: [{Name: email, Required: true}, {Name: team, AttributeDataType: String}]
          Web:
            Type: AWS::Cognito::UserPoolClient
            Properties:
              UserPoolId: !Ref Users
              WriteAttributes: [email, "custom:team"]
    - name: no client writes sub, and a custom resource may add an attribute
      template: |
        Resources:
          Users: {Type: AWS::Cognito::UserPool, Properties: {Schema: [{Name: sub, Required: true}]}}
          Tenant: {Type: Custom::Attribute, Properties: {ServiceToken: !ImportValue provider, Pool: !Ref Users}}
          Web:
            Type: AWS::Cognito::UserPoolClient
            DependsOn: Tenant
            Properties: {UserPoolId: !Ref Users, WriteAttributes: [email, "custom:tenant"]}

- id: P6024
  title: A pool is styled before it has a domain
  about: The sign-in pages belong to the pool's domain, so their styling needs `DependsOn` to be created after it.
  example: |
    Resources:
      Users: {Type: AWS::Cognito::UserPool}
      Login: {Type: AWS::Cognito::UserPoolDomain, Properties: {UserPoolId: !Ref Users, Domain: shop}}
      Style:
        Type: AWS::Cognito::UserPoolUICustomizationAttachment
        Properties: {UserPoolId: !Ref Users, ClientId: ALL} # want P6024 warning
  cases:
    - name: near miss
      template: |
        Resources:
          Users: {Type: AWS::Cognito::UserPool}
          Login: {Type: AWS::Cognito::UserPoolDomain, Properties: {UserPoolId: !Ref Users, Domain: shop}}
          Style:
            Type: AWS::Cognito::UserPoolUICustomizationAttachment
            DependsOn: Login
            Properties: {UserPoolId: !Ref Users, ClientId: ALL}

- id: P6026
  title: A client's URL does not use HTTPS
  about: A callback or sign-out URL may start with `http://` only if its host is `localhost`, `127.0.0.1` or `[::1]`.
  errors:
    - "cannot use the HTTP protocol."
  example: |
    Resources:
      Site: {Type: AWS::S3::Bucket}
      Users: {Type: AWS::Cognito::UserPool}
      Web:
        Type: AWS::Cognito::UserPoolClient
        Properties:
          UserPoolId: !Ref Users
          CallbackURLs:
            - !Sub http://${Site.DomainName}/back # want P6026
            - http://localhost:8080/back
          LogoutURLs: ["http://example.com"] # want P6026
  cases:
    - name: near misses
      template: |
        Parameters:
          Host: {Type: String}
        Resources:
          Users: {Type: AWS::Cognito::UserPool}
          Web:
            Type: AWS::Cognito::UserPoolClient
            Properties: {UserPoolId: !Ref Users, CallbackURLs: [!Sub "http://${Host}/back", "https://example.com", "shop://back"]}

- id: P6030
  title: A provider does not map an attribute that its pool requires
  about: Users who sign in through a provider get their attributes from its `AttributeMapping`, which must fill each required one.
  errors: [The attribute mapping is missing required attributes]
  example: |
    Resources:
      Users:
        Type: AWS::Cognito::UserPool
        Properties:
          Schema: [{Name: email, Required: true}, {Name: given_name, Required: true}, {Name: locale}]
      Google:
        Type: AWS::Cognito::UserPoolIdentityProvider
        Properties:
          UserPoolId: !Ref Users
          ProviderName: Google
          ProviderType: Google
          ProviderDetails: {client_id: shop, client_secret: "{{resolve:secretsmanager:shop}}", authorize_scopes: openid}
          AttributeMapping: {email: email} # want P6030 warning "given_name"
  cases:
    - name: near miss
      template: |
        Resources:
          Users: {Type: AWS::Cognito::UserPool, Properties: {Schema: [{Name: email, Required: true}, {Name: locale}]}}
          Google:
            Type: AWS::Cognito::UserPoolIdentityProvider
            Properties:
              UserPoolId: !Ref Users
              ProviderName: Google
              ProviderType: Google
              ProviderDetails: {client_id: shop, client_secret: "{{resolve:secretsmanager:shop}}", authorize_scopes: openid}
              AttributeMapping: {email: email}
