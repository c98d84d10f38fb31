package form

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fray/scenarios"
	"fray/sim/rules"
)

// Edit is something done with a control.
type Edit struct {
	Kind  Kind   `json:"kind"`
	Path  string `json:"path,omitempty"`
	Value string `json:"value,omitempty"`
	Line  int    `json:"line,omitempty"`
	Key   string `json:"key,omitempty"`
}

// Kind says how an Edit is read.
type Kind string

// The kinds.
const (
	SetValue     Kind = "value"     // Path takes Value, as after --set. Nothing takes back what is written there.
	SetWords     Kind = "words"     // the same for plain text
	SetChoice    Kind = "choice"    // the same, but nothing changes nothing
	AddChoice    Kind = "another"   // the several choices at Path gain Value, in position Line
	SetLine      Kind = "line"      // the Key of a Line of the tactics at Path takes Value; or Key is add, remove, up or down
	Join         Kind = "join"      // the side at Path gains one like the creature Value, or else a blank combatant
	JoinPasted   Kind = "pasted"    // it gains one named Key, whose entries are Value
	AddEncounter Kind = "encounter" // the day gains an empty one
	Set          Kind = "set"       // Value is a whole PATH=VALUE
)

// ErrOutOfDate is the fault of an edit of something that is no longer there.
var ErrOutOfDate = &rules.Error{Problem: "the scenario has changed since that control was shown", Fix: "try again"}

// String is the edit as a page sends it back.
func (e Edit) String() string {
	encoded, _ := json.Marshal(e) // it holds only texts and a number
	return string(encoded)
}

// Change is the one that an edit asks for. ok is false if it asks for none.
func (s *Scenario) Change(e Edit) (change scenarios.Change, ok bool, err error) {
	value := strings.TrimSpace(e.Value)
	change = scenarios.Change{Path: e.Path, Value: cmp.Or(value, "null")}
	switch e.Kind {
	case SetValue:
	case SetWords:
		if value != "" {
			change.Value = scalar(value)
		}
	case SetChoice:
		return change, value != "", nil
	case AddChoice:
		return s.addChoice(e), value != "", nil
	case SetLine:
		change, err = s.lineChange(e)
	case Join:
		change, err = s.join(e.Path, value)
	case JoinPasted:
		change, err = s.joining(e.Path, e.Key, value)
	case AddEncounter:
		number := max(len(s.Encounters), 1) + 1
		change = scenarios.Change{Path: fmt.Sprint("encounters.", number), Value: fmt.Sprintf("{name: Encounter %d, against: {Enemies: []}}", number)}
	case Set:
		change, err = scenarios.ParseSet(value)
	default:
		err = ErrOutOfDate
	}
	return change, true, err
}

// addChoice lists one more or, among choices with names, adds one that is like the rulebook's.
func (s *Scenario) addChoice(e Edit) scenarios.Change {
	listed := scenarios.Change{Path: fmt.Sprint(e.Path, ".", e.Line), Value: e.Value}
	if _, err := s.Source.With(listed).SharedScenario(); err == nil {
		return listed
	}
	return scenarios.Change{Path: under(e.Path, e.Value), Value: "{like: " + inFlow(e.Value) + "}"}
}

func (s *Scenario) memberAt(path string) (m member, isFound bool) {
	for _, side := range s.sides() {
		for i := range side.members {
			if m := s.member(side, i); m.path == path {
				return m, true
			}
		}
	}
	return m, false
}

func (s *Scenario) join(side, creature string) (scenarios.Change, error) {
	if creature == "" {
		return s.joining(side, "Combatant", "")
	}
	return s.joining(side, s.label(creature), "like: "+inFlow(creature))
}

// joining adds a combatant to the side at a PATH, with entries as they stand in braces.
// It has the name that is asked for, with a letter after it if that is taken.
func (s *Scenario) joining(path, name, entries string) (scenarios.Change, error) {
	sides := s.sides()
	at := slices.IndexFunc(sides, func(of side) bool { return of.path == path })
	if at < 0 {
		return scenarios.Change{}, ErrOutOfDate
	}
	free := name
	for i := 1; s.namesakes(free) > 0; i++ {
		const letters = 26
		free = name + " " + strings.Repeat(string(rune('A'+i%letters)), 1+i/letters)
	}
	value := "{" + strings.TrimSuffix("name: "+inFlow(free)+", "+entries, ", ") + "}"
	return scenarios.Change{Path: fmt.Sprint(path, ".", len(sides[at].members)+1), Value: value}, nil
}

var plainName = regexp.MustCompile(`^[\pL\d][\pL\d _-]*$`)

// inFlow writes a name to stand within brackets.
func inFlow(name string) string {
	if !plainName.MatchString(name) {
		return strconv.Quote(name)
	}
	return scalar(name)
}

// InWords names a change that the forms have made.
func InWords(words scenarios.Words, change scenarios.Change) string {
	isWhole := change.Path == scenarios.JoinPath(change.Subject())
	switch {
	case strings.HasSuffix(change.Path, ".tactics"):
		return "other tactics for " + words.Who(change.Subject())
	case change.Value == "null" && isWhole:
		return "without " + change.Subject()
	case change.Value == "null":
		return words.Axis(change.Path) + " taken out"
	case strings.HasPrefix(change.Value, "{name:"):
		return "with " + scenarios.Heading(change.Value)["name"]
	}
	return words.Phrase(change)
}
