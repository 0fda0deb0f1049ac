package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)`)

// notices returns the licences of Go and of every module in the page, which travels without an archive around it.
func notices(goRoot string) (string, error) {
	listed, err := runGo("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}", pagePackage)
	if err != nil {
		return "", err
	}
	modules := append(strings.Split(listed, "\n"), "Go\t"+goRoot)
	slices.Sort(modules)
	var text strings.Builder
	text.WriteString("Backpaw includes the following software and fonts, under their own licences.\n")
	for _, module := range slices.Compact(modules) {
		name, folder, _ := strings.Cut(module, "\t")
		licences, err := licencesIn(folder)
		if err != nil {
			return "", fmt.Errorf("can't read the licence of %s: %w", name, err)
		}
		fmt.Fprintf(&text, "\n======== %s\n\n%s", name, licences)
	}
	return text.String(), nil
}

// licencesIn may find none: some systems' packages of Go keep its licence elsewhere.
func licencesIn(folder string) (licences []byte, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if entry.IsDir() || !licenceName.MatchString(entry.Name()) {
			continue
		}
		licence, err := os.ReadFile(filepath.Join(folder, entry.Name()))
		if err != nil {
			return nil, err
		}
		licences = append(licences, licence...)
	}
	return licences, nil
}
