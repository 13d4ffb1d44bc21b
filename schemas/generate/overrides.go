package main

import "github.com/cfnplay/cfnplay/schemas"

type override struct{ where string }

func (override) apply(map[string]*schemas.Resource) error { return nil }

var overrides []override
