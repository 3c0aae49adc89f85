package main

import (
	"fmt"
	"os"
	"path/filepath"
)

// findAssets returns the assets folder of the checkout that holds the working directory.
func findAssets() (string, error) {
	start, err := os.Getwd()
	if err != nil {
		return "", fmt.Errorf("-watch: %w", err)
	}
	for dir := start; ; dir = filepath.Dir(dir) {
		folder := filepath.Join(dir, "assets")
		if _, err := os.Stat(filepath.Join(folder, "imp.chart.json")); err == nil {
			return folder, nil
		}
		if dir == filepath.Dir(dir) {
			return "", fmt.Errorf("-watch found no assets/imp.chart.json in %s or above it; run the demo inside a checkout of Stance", start)
		}
	}
}
