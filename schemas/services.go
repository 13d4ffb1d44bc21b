package schemas

// ServiceOfFile gives the service whose file has this name without its extension: "AWS::SQS" for "sqs". It gives "" if there is none.
func ServiceOfFile(stem string) string {
	for _, service := range services {
		if fileStem(service+"::Type") == stem {
			return service
		}
	}
	return ""
}
