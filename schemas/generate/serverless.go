package main

import "github.com/cfnplay/cfnplay/schemas"

func addServerless(resources map[string]*schemas.Resource, folder string) {}
