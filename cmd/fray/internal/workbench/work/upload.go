package work

import (
	"archive/zip"
	"bytes"
	"fmt"
	"path"

	"fray/sim/rules"
)

// Uploaded makes a new draft of a file, or one of each of fray's files in a zip archive.
func Uploaded(name string, data []byte) (map[string]Draft, error) {
	if hasExtension(name, ".zip") {
		return unzipped(name, data)
	}
	name = path.Clean(name)
	if err := CheckPath(name); err != nil {
		return nil, err
	}
	text, err := Decode(name, data)
	return map[string]Draft{name: {Text: text}}, err
}

func unzipped(name string, data []byte) (map[string]Draft, error) {
	refused := &rules.Error{
		Problem: fmt.Sprintf("%s is not an archive of up to %d files and %d MB that has YAML in it", name, mostListed, LargestFile>>20),
		Fix:     "unzip it, and open the files that you need",
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, refused
	}
	drafts, room := map[string]Draft{}, uint64(LargestFile)
	for _, file := range archive.File {
		if CheckPath(file.Name) != nil {
			continue
		}
		if file.UncompressedSize64 > room || len(drafts) == mostListed {
			return nil, refused
		}
		room -= file.UncompressedSize64
		content, err := ReadFile(archive, file.Name)
		if err != nil {
			return nil, refused
		}
		text, err := Decode(file.Name, content)
		if err != nil {
			return nil, err
		}
		drafts[file.Name] = Draft{Text: text}
	}
	if len(drafts) == 0 {
		return nil, refused
	}
	return drafts, nil
}
