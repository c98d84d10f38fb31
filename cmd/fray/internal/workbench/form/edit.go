package form

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"fray/cmd/fray/internal/workbench/work"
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
	// Action is that of a Line of tactics, as it was shown.
	Action string `json:"action,omitempty"`
	// Card is given only if a combatant may have been renamed since the control was shown.
	Card *ShownCard `json:"card,omitempty"`
}

// ShownCard is a card's ID, with the PATH that its combatant had.
type ShownCard struct {
	ID   string `json:"id"`
	Path string `json:"path"`
}

// Kind says how an Edit is read.
type Kind string

// The kinds.
const (
	SetValue     Kind = "value"     // Path takes Value, as after --set. Nothing takes back what is written there.
	SetWords     Kind = "words"     // the same for plain text
	SetChoice    Kind = "choice"    // the same, but nothing changes nothing
	AddChoice    Kind = "another"   // the several choices at Path gain Value, in position Line
	SetLevels    Kind = "levels"    // all of the side at Path who have levels take the level Value
	SetCreature  Kind = "creature"  // the like at Path takes Value, and the combatant that creature's tactics
	SetLine      Kind = "line"      // the Key of a Line of the tactics at Path takes Value; or Key is add, remove, up or down
	Join         Kind = "join"      // the side at Path gains one like the creature Value, or else a blank combatant
	JoinPasted   Kind = "pasted"    // it gains one named Key, whose entries are Value
	AddEncounter Kind = "encounter" // the day gains an empty one
	Set          Kind = "set"       // Value is a whole PATH=VALUE
)

// String is the edit as a page sends it back.
func (e Edit) String() string {
	encoded, _ := json.Marshal(e) // it holds only texts and a number
	return string(encoded)
}

// Changes are those that an edit asks for.
func (s *Scenario) Changes(e Edit) (changes []scenarios.Change, err error) {
	e = s.afterRenaming(e)
	value := strings.TrimSpace(e.Value)
	if value == "" && (e.Kind == SetChoice || e.Kind == AddChoice) {
		return nil, nil
	}
	change := scenarios.Change{Path: e.Path, Value: cmp.Or(value, "null")}
	switch e.Kind {
	case SetValue, SetChoice:
	case SetWords:
		if value != "" {
			change.Value = scalar(value)
		}
	case AddChoice:
		change = s.addChoice(e)
	case SetCreature:
		return s.creatureChanges(change), nil
	case SetLevels:
		return s.levelChanges(e.Path, change.Value), nil
	case SetLine:
		change, err = s.lineChange(e)
	case Join:
		change, err = s.join(e.Path, value)
	case JoinPasted:
		change, err = s.joining(e.Path, e.Key, value)
	case AddEncounter:
		number := max(len(s.Encounters), 1) + 1
		change = scenarios.Change{Path: fmt.Sprint("encounters.", number), Value: fmt.Sprintf("{against: {Enemies %d: []}}", number)}
	case Set:
		change, err = scenarios.ParseSet(value)
	default:
		err = work.ErrOutOfDate
	}
	return []scenarios.Change{change}, err
}

// afterRenaming leads an edit to the combatant who now has its card.
func (s *Scenario) afterRenaming(e Edit) Edit {
	if e.Card == nil {
		return e
	}
	path := &e.Path
	if e.Kind == Set {
		path = &e.Value
	}
	for card, m := range s.members {
		if rest, isOfCard := strings.CutPrefix(*path, e.Card.Path); isOfCard && card == e.Card.ID {
			*path = m.path + rest
		}
	}
	return e
}

// addChoice lists one more or, among choices with names, adds one that is like the rulebook's.
func (s *Scenario) addChoice(e Edit) scenarios.Change {
	listed := scenarios.Change{Path: fmt.Sprint(e.Path, ".", e.Line), Value: e.Value}
	if _, err := s.Source.With(listed).SharedScenario(); err == nil {
		return listed
	}
	return scenarios.Change{Path: under(e.Path, e.Value), Value: "{like: " + inFlow(e.Value) + "}"}
}

func (s *Scenario) join(side, creature string) (scenarios.Change, error) {
	if creature == "" {
		return s.joining(side, "Combatant", "")
	}
	entries := "like: " + inFlow(creature)
	if level := s.levelOnJoining(side, creature); level != "" {
		entries += ", level: " + inFlow(level)
	}
	return s.joining(side, s.label(creature), entries)
}

// joining adds a combatant to the side at a PATH, with entries as they stand in braces.
func (s *Scenario) joining(path, name, entries string) (scenarios.Change, error) {
	of, isFound := s.sideAt(path)
	if !isFound {
		return scenarios.Change{}, work.ErrOutOfDate
	}
	value := "{" + strings.TrimSuffix("name: "+inFlow(s.freeName(name))+", "+entries, ", ") + "}"
	return scenarios.Change{Path: fmt.Sprint(path, ".", len(of.members)+1), Value: value}, nil
}

// freeName has a letter after it if it is taken.
func (s *Scenario) freeName(name string) string {
	free := name
	for i := 1; s.namesakes(free) > 0; i++ {
		const letters = 26
		free = name + " " + strings.Repeat(string(rune('A'+i%letters)), 1+i/letters)
	}
	return free
}

// creatureChanges adds to a change of like what should go with it: the old creature's tactics, however edited, and its name.
func (s *Scenario) creatureChanges(like scenarios.Change) []scenarios.Change {
	m, isFound := s.memberAt(strings.TrimSuffix(like.Path, ".like"))
	if !isFound || rules.Key(s.Source.Like(m.Combatant).Value) == rules.Key(like.Value) {
		return []scenarios.Change{like}
	}
	var changes []scenarios.Change
	if s.hasOwnTactics(m.Combatant) {
		changes = append(changes, scenarios.Change{Path: under(m.path, "tactics"), Value: "null"})
	}
	changes = append(changes, like)
	if rules.Key(m.Name.Value) == rules.Key(s.label(s.Source.Like(m.Combatant).Value)) {
		changes = append(changes, scenarios.Change{Path: under(m.path, "name"), Value: scalar(s.freeName(s.label(like.Creature())))})
	}
	return changes
}

var plainName = regexp.MustCompile(`^[\pL\d][\pL\d _-]*$`)

// inFlow writes a name to stand within brackets.
func inFlow(name string) string {
	if !plainName.MatchString(name) {
		return strconv.Quote(name)
	}
	return scalar(name)
}
