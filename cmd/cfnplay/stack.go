package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"

	"github.com/cfnplay/cfnplay/core/stack"
)

// stackFlags is the flags that say what a template is evaluated against.
type stackFlags struct {
	files, parameters []string
	// environment picks one of a samconfig.toml's.
	environment string
	// settings is the name, the region and the account.
	settings stack.Stack
}

func addStackFlags(flags *pflag.FlagSet) *stackFlags {
	var given stackFlags
	flags.StringArrayVar(&given.files, "stack", nil, "a stack `FILE`, a parameters file, or what the AWS CLI prints; later ones add to earlier ones")
	flags.StringVar(&given.environment, "config-env", "default", "the environment to read from a samconfig.toml, by its `NAME`")
	return &given
}

func (given *stackFlags) addParameterFlag(flags *pflag.FlagSet) {
	flags.StringArrayVar(&given.parameters, "parameter", nil, "a parameter's value, as `K=V`; may be repeated")
}

func (given *stackFlags) addSettingFlags(flags *pflag.FlagSet) {
	flags.StringVar(&given.settings.Region, "region", "", "the stack's `REGION`, over the stack file's")
	flags.StringVar(&given.settings.Account, "account", "", "the stack's `ACCOUNT`, over the stack file's")
	flags.StringVar(&given.settings.Name, "name", "", "the stack's `NAME`, over the stack file's")
}

// anchorTemplateFiles makes each templateFile absolute. A stack file gives them from its own folder.
func anchorTemplateFiles(resources map[string]stack.Resource, folder string) {
	for id, resource := range resources {
		if resource.TemplateFile != "" && !filepath.IsAbs(resource.TemplateFile) {
			resource.TemplateFile = filepath.Join(folder, resource.TemplateFile)
			resources[id] = resource
		}
		anchorTemplateFiles(resource.Resources, folder)
	}
}

func (t terminal) readStack(given *stackFlags) (stack.Stack, error) {
	var merged stack.Stack
	for _, name := range given.files {
		text, err := t.read(name)
		if err != nil {
			return merged, err
		}
		var file stack.File
		if isSAMConfig(name, text) {
			file.Stack, err = readSAMConfig(text, given.environment)
		} else {
			file, err = merged.Read(text, nil)
		}
		if err != nil {
			return merged, about(name, err)
		}
		folder, err := filepath.Abs(filepath.Dir(name))
		if err != nil {
			return merged, err
		}
		anchorTemplateFiles(file.Stack.Resources, folder)
		merged = merged.Merge(file.Stack)
	}
	for i, parameter := range given.parameters {
		name, text, found := strings.Cut(parameter, "=")
		if !found || name == "" {
			// It is not quoted, since it may be a secret.
			return merged, fmt.Errorf("--parameter number %d is not of the form NAME=VALUE", i+1)
		}
		merged = merged.With(stack.Slot{"parameters", name}, text)
	}
	return merged.Merge(given.settings), given.settings.Validate()
}
