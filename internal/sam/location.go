package sam

import (
	"cmp"
	"net/url"
	"strings"

	"github.com/cfnplay/cfnplay/internal/syntax"
)

// locationKeys are the names that a service gives to the parts of an object in S3.
type locationKeys struct{ bucket, key, version string }

var (
	lambdaLocation = locationKeys{"S3Bucket", "S3Key", "S3ObjectVersion"}
	plainLocation  = locationKeys{"Bucket", "Key", "Version"}
)

// LocalPath tells whether a node stands for a local path, whose location in S3 is not known until it is uploaded.
func LocalPath(node *syntax.Node) (path string, ok bool) {
	return node.Text, node.Kind == syntax.Broken && node.Text != ""
}

func (b *builder) localPath(path string) *syntax.Node {
	node := b.unknown()
	node.Text = path
	return node
}

// location reads a property that names an object in S3, or a local path. Packaging takes a missing one as the template's folder.
func (b *builder) location(name string, keys locationKeys) *syntax.Node {
	written := b.get(name)
	at := b.near(written)
	switch {
	case written == nil:
		return b.localPath(".")
	case written.Kind == syntax.Map && !b.isUnsettled(written):
		if isFunction(written) {
			b.refuse(written, "SAM splits "+name+" before functions have values. Write it as a map with Bucket and Key, where functions work.")
			return at.unknown()
		}
		parts := b.part(name)
		parts.require(name, "Bucket", "Key")
		return parts.node(dict{{keys.bucket, parts.get("Bucket")}, {keys.key, parts.get("Key")}, {keys.version, written.Get("Version")}})
	case !b.needKind(written, syntax.String, name):
		return at.unknown()
	case isLocalPath(written.Text):
		return at.localPath(cmp.Or(written.Text, "."))
	}
	bucket, key, version, ok := splitS3URI(written.Text)
	switch _, reference, _ := strings.Cut(written.Text, "{{resolve:"); {
	case keys == lambdaLocation && splitsReference(reference):
		b.refuse(written, "SAM would split "+name+" at the slash within this dynamic reference. Write it as a map with Bucket and Key.")
	case !ok:
		b.refuse(written, name+" must be a local path, or have the form s3://bucket/key.")
	default:
		return at.node(dict{{keys.bucket, bucket}, {keys.key, key}, {keys.version, when(version != "", version)}})
	}
	return at.unknown()
}

func isLocalPath(text string) bool {
	return !strings.Contains(text, "://") && !strings.HasPrefix(text, "{{resolve:")
}

func splitsReference(afterResolve string) bool {
	reference, _, isClosed := strings.Cut(afterResolve, "}}")
	return isClosed && strings.Contains(reference, "/")
}

// splitS3URI does not use url.Parse, which would decode the key and refuse the braces of a dynamic reference.
func splitS3URI(uri string) (bucket, key, version string, ok bool) {
	uri, _, _ = strings.Cut(uri, "#")
	scheme, rest, _ := strings.Cut(uri, "://")
	rest, query, _ := strings.Cut(rest, "?")
	bucket, key, hasKey := strings.Cut(rest, "/")
	return bucket, strings.TrimLeft(key, "/"), versionIn(query), strings.EqualFold(scheme, "s3") && bucket != "" && hasKey
}

// versionIn gives a query's versionId, if it has just one.
func versionIn(query string) string {
	_, rest, _ := strings.Cut("&"+query, "&versionId=")
	if strings.Contains(rest, "&versionId=") {
		return ""
	}
	escaped, _, _ := strings.Cut(rest, "&")
	version, _ := url.QueryUnescape(escaped) // One that is malformed counts as none.
	return version
}

// uploadedFile gives a property that SAM passes on as one URL, or nil. Packaging uploads what a local path there names.
func (b *builder) uploadedFile(key string) *syntax.Node {
	written := b.filled(key)
	if written.Is(syntax.String) && isLocalPath(written.Text) {
		return b.near(written).localPath(written.Text)
	}
	return written
}
