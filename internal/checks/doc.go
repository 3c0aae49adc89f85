// Package checks has no code. Its tests check the repository as a whole: the exported
// API, the direction of imports, and the Go blocks and links in the docs.
package checks
