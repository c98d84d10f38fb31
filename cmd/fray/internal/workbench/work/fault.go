package work

import (
	"cmp"
	"errors"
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
	Column  int    `json:"column"`
}

// FaultOf is nil for nil.
func FaultOf(err error) *Fault {
	if err == nil {
		return nil
	}
	known, _ := errors.AsType[*rules.Error](err)
	known = cmp.Or(known, &rules.Error{Problem: err.Error()})
	fault := &Fault{Problem: sentence(known.Problem), Fix: sentence(known.Fix)}
	if pos := known.Pos; pos.Line > 0 && !scenarios.IsBuiltIn(pos) {
		fault.File, fault.Line, fault.Column = pos.File, pos.Line, pos.Column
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
