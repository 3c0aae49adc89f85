package main

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/stance/stance/internal/chartbuild"
	"github.com/stance/stance/internal/chartdoc"
)

// parseFile reads a chart file. Its error begins with the file's name.
func parseFile(file string) (*chartdoc.Doc, error) {
	data, err := chartdoc.ReadFile(chartdoc.OpenPath, file)
	if failure := new(fs.PathError); errors.As(err, &failure) {
		err = failure.Err
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return chartdoc.Parse(file, data)
}

// parseSound is parseFile for a chart that must have no errors.
func parseSound(file string) (*chartdoc.Doc, error) {
	doc, err := parseFile(file)
	if err != nil {
		return nil, err
	}
	return doc, chartbuild.Sketch(doc, nil).Err("", file)
}
