//go:build site

package words

import "embed"

// translationFiles is empty, so that a visitor to the site downloads only the language in use.
var translationFiles embed.FS
