package main

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/stance/stance/internal/chartbuild"
	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/chartjoin"
)

// parseFile reads a chart file, with its base and its parts. Its error begins with the
// file's name. What is wrong with the other files is left for the build to report.
func parseFile(file string) (*chartdoc.Doc, error) {
	data, err := chartdoc.ReadFile(chartdoc.OpenPath, file)
	if failure := new(fs.PathError); errors.As(err, &failure) {
		err = failure.Err
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	own, err := chartdoc.Parse(file, data)
	if err != nil {
		return nil, err
	}
	return chartjoin.OnDisk().Join(file, own), nil
}

// parseSound is parseFile for a chart that must have no errors.
func parseSound(file string) (*chartdoc.Doc, error) {
	doc, err := parseFile(file)
	if err != nil {
		return nil, err
	}
	return doc, chartbuild.Sketch(doc, nil).Err("", file)
}
