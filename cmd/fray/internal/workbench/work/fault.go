package work

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strings"

	"fray/scenarios"
	"fray/sim/rules"
)

// Fault is an error, in words for a page.
type Fault struct {
	Problem string `json:"problem"`
	Fix     string `json:"fix"`
	File    string `json:"file"` // empty unless it is at a line of the user's
	Line    int    `json:"line"`
}

// builtinPlace is one that a page cannot show.
var builtinPlace = regexp.MustCompile(`(at|in) built-in:\S+\d`)

// FaultOf is nil for nil.
func FaultOf(err error) *Fault {
	if err == nil {
		return nil
	}
	known, _ := errors.AsType[*rules.Error](err)
	if ofFile, isOfFile := errors.AsType[*fs.PathError](err); isOfFile && known == nil {
		known = &rules.Error{Problem: fmt.Sprintf("cannot read %s: %v", ofFile.Path, ofFile.Err), Fix: "the workbench reads only files that lie within its folder"}
	}
	known = cmp.Or(known, &rules.Error{Problem: err.Error()})
	fault := &Fault{Problem: sentence(known.Problem), Fix: sentence(builtinPlace.ReplaceAllString(known.Fix, "in the rulebook"))}
	if pos := known.Pos; pos.Line > 0 && !scenarios.IsBuiltIn(pos) {
		fault.File, fault.Line = pos.File, pos.Line
	}
	return fault
}

func sentence(text string) string {
	if text == "" || strings.ContainsAny(text[len(text)-1:], ".?!") {
		return Capitalized(text)
	}
	return Capitalized(text) + "."
}

// Capitalized starts a text with a capital letter.
func Capitalized(text string) string {
	for _, first := range text {
		return strings.ToUpper(string(first)) + strings.TrimPrefix(text, string(first))
	}
	return ""
}
