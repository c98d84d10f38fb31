package work

import (
	"bytes"
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"fray/sim/rules"
)

// LargestFile is the limit of a table, the largest kind that fray reads.
const LargestFile = 8 << 20

// ReadFile reads an ordinary file, of at most LargestFile bytes.
func ReadFile(folder fs.FS, name string) ([]byte, error) {
	info, err := fs.Stat(folder, name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() || info.Size() > LargestFile {
		return nil, &rules.Error{Problem: fmt.Sprintf("%q is not a file of at most %d MB", name, LargestFile>>20), Fix: "choose another"}
	}
	return fs.ReadFile(folder, name)
}

// Decode gives a file's text with \n between its lines, as a page edits it.
func Decode(name string, data []byte) (string, error) {
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(data))
	if err != nil || !utf8.ValidString(text) || strings.Contains(text, "\x00") {
		return "", &rules.Error{Problem: fmt.Sprintf("%q is not UTF-8 text", name), Fix: `save it with the encoding UTF-8 (in a spreadsheet, as "CSV UTF-8")`}
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), nil
}

// EncodeLike undoes [Decode], with the byte order mark and the line ends of what a file held before.
func EncodeLike(before []byte, text string) ([]byte, error) {
	old, _, _ := transform.String(unicode.BOMOverride(transform.Nop), string(before)) // what does not decode has no line end to keep
	text = withLineEndsOf(old, text)
	for mark, marked := range map[string]encoding.Encoding{
		"\xef\xbb\xbf": unicode.UTF8BOM,
		"\xff\xfe":     unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"\xfe\xff":     unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		if bytes.HasPrefix(before, []byte(mark)) {
			return marked.NewEncoder().Bytes([]byte(text))
		}
	}
	return []byte(text), nil
}

var endedLine = regexp.MustCompile(`([^\r\n]*)(\r\n|\r|\n)`)

// withLineEndsOf ends each line as it ended in an older text. A new one ends as the line before it.
func withLineEndsOf(old, text string) string {
	ends, end := map[string][]string{}, "\n" // by the line
	for i, line := range endedLine.FindAllStringSubmatch(old, -1) {
		ends[line[1]] = append(ends[line[1]], line[2])
		if i == 0 {
			end = line[2]
		}
	}
	return endedLine.ReplaceAllStringFunc(text, func(line string) string {
		line = strings.TrimRight(line, "\r\n")
		if known := ends[line]; len(known) > 0 {
			end, ends[line] = known[0], known[1:]
		}
		return line + end
	})
}
