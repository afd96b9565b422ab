//go:build !site

package words

import "embed"

//go:embed *.json
var translationFiles embed.FS
