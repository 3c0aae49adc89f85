package anim

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Names are hashed and compared letter by letter, so that a lookup allocates nothing.

// The constants of the hash FNV-1a.
const (
	hashSeed  = 14695981039346656037
	hashPrime = 1099511628211
)

// fold takes a letter's case away.
func fold(r rune) rune {
	switch {
	case r >= utf8.RuneSelf:
		return unicode.ToLower(unicode.ToUpper(r))
	case 'A' <= r && r <= 'Z':
		return r + 'a' - 'A'
	}
	return r
}

// foldedHash hashes a name without its case.
func foldedHash(name string) uint64 {
	h := uint64(hashSeed)
	for _, r := range name {
		h = (h ^ uint64(fold(r))) * hashPrime
	}
	return h
}

func isSeparator(r rune) bool { return unicode.IsPunct(r) || unicode.IsSpace(r) || r == '|' }

// bare returns a name without its case and its separators.
func bare(name string) string {
	return strings.Map(func(r rune) rune {
		if isSeparator(r) {
			return -1
		}
		return fold(r)
	}, name)
}

// bareHash adds bare(name) to the hash h.
func bareHash(h uint64, name string) uint64 {
	for _, r := range name {
		if !isSeparator(r) {
			h = (h ^ uint64(fold(r))) * hashPrime
		}
	}
	return h
}

// cutBare is strings.CutPrefix(s, bare(prefix)).
func cutBare(s, prefix string) (rest string, found bool) {
	for _, r := range prefix {
		if isSeparator(r) {
			continue
		}
		first, size := utf8.DecodeRuneInString(s)
		if size == 0 || first != fold(r) {
			return "", false
		}
		s = s[size:]
	}
	return s, true
}

func hasPrefixFold(s, prefix string) bool {
	return len(s) >= len(prefix) && strings.EqualFold(s[:len(prefix)], prefix)
}

func hasSuffixFold(s, suffix string) bool {
	return len(s) >= len(suffix) && strings.EqualFold(s[len(s)-len(suffix):], suffix)
}
