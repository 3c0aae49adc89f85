// Package docs has no code. Its tests run the programs that the manual quotes.
package docs
