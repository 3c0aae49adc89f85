package checks_test

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// filesOf returns the text of the repository's files with an extension, by path.
func filesOf(t *testing.T, ext string) map[string]string {
	files, repository := map[string]string{}, os.DirFS(root)
	require.NoError(t, fs.WalkDir(repository, ".", func(name string, d fs.DirEntry, err error) error {
		if err == nil && d.IsDir() && (d.Name() == ".git" || d.Name() == "testdata") {
			return fs.SkipDir
		}
		if err == nil && path.Ext(name) == ext {
			var text []byte
			text, err = fs.ReadFile(repository, name)
			files[name] = string(text)
		}
		return err
	}))
	return files
}

var indentation = regexp.MustCompile(`(?m)^[ \t]+`)

func TestEveryGoBlockInTheDocsIsQuotedFromCodeThatCompiles(t *testing.T) {
	var code strings.Builder
	for _, text := range filesOf(t, ".go") {
		if !strings.Contains(text, "//go:build ignore\n") {
			code.WriteString("\n" + indentation.ReplaceAllString(text, ""))
		}
	}
	blocks := 0
	for name, text := range filesOf(t, ".md") {
		for _, block := range regexp.MustCompile("(?s)```go(\n.*?)```").FindAllStringSubmatch(text, -1) {
			blocks++
			assert.True(t, strings.Contains(code.String(), indentation.ReplaceAllString(block[1], "")), "%s: no Go file has these lines:%s", name, block[1])
		}
	}
	assert.Greater(t, blocks, 10)
}

func TestLinksInTheDocsLeadSomewhere(t *testing.T) {
	docs := filesOf(t, ".md")
	for name, text := range docs {
		for _, link := range regexp.MustCompile(`\]\(([\w./-]*)(?:#([\w-]+))?\)`).FindAllStringSubmatch(text, -1) {
			target := name
			if link[1] != "" {
				target = path.Join(path.Dir(name), link[1])
			}
			_, err := os.Stat(path.Join(root, target))
			assert.NoError(t, err, name)
			if link[2] != "" {
				heading := regexp.MustCompile(`(?mi)^#+ ` + strings.ReplaceAll(link[2], "-", `\W+`) + `\W*$`)
				assert.True(t, heading.MatchString(docs[target]), "%s: no heading for %s", name, link[0])
			}
		}
	}
}
