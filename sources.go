// Package sources lets the go command see the C core, which lies outside the folder of the binding.
// Without it, `go mod vendor` would leave the core behind, and `go build` would miss changes to it.
// The linker drops the text. The API is in ledge/bindings/go.
package sources

import "embed"

//go:embed include src
var _ embed.FS
