package repository

import (
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/schemas"
)

const manifestName = "manifest.json"

// manifest lists what "cdk synth" has written, as @aws-cdk/cloud-assembly-schema describes it.
type manifest struct {
	Version   string
	Artifacts map[string]struct {
		Type string
		// Environment is aws://ACCOUNT/REGION.
		Environment string
		Properties  struct{ TemplateFile, File, DirectoryName string }
	}
}

func (r *Repository) readManifest(folder string) (m manifest, isManifest bool) {
	m, err := once(&r.manifests, folder, func() (m manifest, err error) {
		text, err := r.readText(path.Join(folder, manifestName))
		return m, errors.Join(err, json.Unmarshal([]byte(text), &m))
	})
	return m, err == nil && m.Version != "" && len(m.Artifacts) > 0
}

// assembly lists the stacks and asset manifests that the CDK last wrote to a folder. The folder also holds the code of
// assets, and the templates of stacks that are gone. Nested stacks are checked through their parents.
func (r *Repository) assembly(folder string) (files []string, isAssembly bool) {
	m, isManifest := r.readManifest(folder)
	for _, artifact := range m.Artifacts {
		named := artifact.Properties
		name := path.Clean(cmp.Or(named.TemplateFile, named.File, named.DirectoryName))
		// Only going down keeps a manifest from leading back to itself.
		if name == "." || !fs.ValidPath(name) {
			continue
		}
		switch file := path.Join(folder, name); artifact.Type {
		case "aws:cloudformation:stack", "cdk:asset-manifest":
			files = append(files, file)
		case "cdk:cloud-assembly":
			if !r.isLink(file) {
				nested, _ := r.assembly(file)
				files = append(files, nested...)
			}
		}
	}
	return files, isManifest
}

func (r *Repository) isLink(file string) bool {
	info, err := fs.Lstat(os.DirFS(r.folder), file)
	return err == nil && info.Mode()&fs.ModeSymlink != 0
}

// RegionOf gives the region that the CDK has made a template for, or "".
func (r *Repository) RegionOf(file string) string {
	if environment, _ := r.environmentOf(file); schemas.RegionInfo(path.Base(environment)).Known {
		return path.Base(environment)
	}
	return ""
}

// environmentOf finds a template in the manifest beside it.
func (r *Repository) environmentOf(file string) (environment string, isListed bool) {
	if !strings.HasSuffix(file, ".template.json") {
		return "", false
	}
	m, _ := r.readManifest(path.Dir(file))
	for _, artifact := range m.Artifacts {
		if artifact.Properties.TemplateFile == path.Base(file) {
			// Where several stacks share the template, the choice must not depend on the map's order.
			environment, isListed = max(environment, artifact.Environment), true
		}
	}
	return environment, isListed
}

// IsGenerated tells whether the CDK has written a template, so that nobody edits it.
func (r *Repository) IsGenerated(file string) bool {
	if _, isListed := r.environmentOf(file); isListed {
		return true
	}
	text, _ := r.Read(file)
	if !strings.HasPrefix(strings.TrimSpace(text), "{") {
		// The CDK writes JSON. What it has printed as YAML is kept to be edited.
		return false
	}
	marks := []string{"CheckBootstrapVersion", "aws:cdk:path", "AWS::CDK::Metadata"}
	return strings.HasSuffix(file, ".nested.template.json") || slices.ContainsFunc(marks, func(mark string) bool { return strings.Contains(text, mark) })
}
