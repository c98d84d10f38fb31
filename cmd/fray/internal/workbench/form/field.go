package form

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fray/cmd/fray/internal/workbench/work"
	"fray/scenarios"
	"fray/sim/rules"
)

// Field is one control: a list to choose from if it has Choices, and otherwise a box to type in.
type Field struct {
	ID, Label, About string
	// Edit is what a new value is sent as.
	Edit Edit
	// Path is what can be compared, swept or tuned. It is empty if nothing can.
	Path string
	// Value is as written, and Derived is what holds if nothing is.
	Value, Derived string
	Choices        []Choice
	// Chips are the choices that are taken, where Choices adds to them.
	Chips   []Chip
	HasMany bool
	From    []string // where its number comes from
	// IsHouseRule is set if the scenario gives it, and CanUndo if the rulebook has a value to go back to.
	IsHouseRule, CanUndo bool
	Fault                *work.Fault

	pos rules.Pos // of Value
}

// Choice is one value of a list.
type Choice struct{ Value, Label string }

// Chip is one of several choices, with the change that takes it away.
type Chip struct{ Label, Removal string }

// Number is the whole number that the field's box shows, or is empty.
func (f *Field) Number() string {
	if shown := cmp.Or(f.Value, f.Derived); isWhole(shown) && f.Choices == nil && (f.Edit.Kind == SetValue || f.Edit.Kind == SetLevels) {
		return shown
	}
	return ""
}

// Result is the whole number that a formula in the field's box comes to, or is empty.
func (f *Field) Result() string {
	if f.Value != "" && !isWhole(f.Value) && isWhole(f.Derived) && f.Choices == nil && f.Fault == nil {
		return f.Derived
	}
	return ""
}

func isWhole(text string) bool {
	_, err := strconv.Atoi(text)
	return err == nil
}

// Values lists what there is to compare, as for --vary, with the present one first. It is empty for a box.
func (f *Field) Values() string {
	var values []string
	for _, c := range f.Choices {
		quoted := c.Value
		if !strings.HasPrefix(quoted, `"`) {
			quoted = inFlow(quoted)
		}
		if c.Value == f.Value && c.Value != "" {
			values = slices.Insert(values, 0, quoted)
		} else if c.Value != "" {
			values = append(values, quoted)
		}
	}
	const mostSpeltOut = 6
	if len(values) > mostSpeltOut && (f.Edit.Kind == SetValue || f.Edit.Kind == SetCreature) {
		return values[0] + ",all"
	}
	return strings.Join(values, ",")
}

func newField(label, path string, value rules.Text) *Field {
	return &Field{Label: label, Path: path, Edit: Edit{Kind: SetValue, Path: path}, Value: value.Value, pos: value.Pos}
}

// wordsField is for a name, which is never read as YAML.
func wordsField(label, path string, value rules.Text) *Field {
	f := newField(label, path, value)
	f.Edit.Kind, f.Path = SetWords, ""
	return f
}

func numberField(label, path string, value *int, derived string) *Field {
	f := newField(label, path, rules.Text{Value: numberText(value)})
	f.Derived = derived
	return f
}

func numberText(value *int) string {
	if value == nil {
		return ""
	}
	return strconv.Itoa(*value)
}

// scalar writes a name as the value of a change.
func scalar(name string) string {
	if strings.IndexAny(name, `[{"'`) == 0 || name == "~" || strings.EqualFold(name, "null") {
		return strconv.Quote(name)
	}
	return name
}

// choose makes the field a list. It gains the present value if that is none of the choices.
func (f *Field) choose(choices ...Choice) *Field {
	f.Choices = choices
	if i := slices.IndexFunc(choices, func(c Choice) bool { return rules.Key(c.Value) == rules.Key(scalar(f.Value)) }); i >= 0 {
		f.Value = choices[i].Value
	} else {
		f.Choices = slices.Insert(choices, 0, Choice{f.Value, cmp.Or(f.Value, "None")})
	}
	return f
}

// choicesOf labels names as the values of a PATH.
func (s *Scenario) choicesOf(path string, names []string) (choices []Choice) {
	for _, name := range names {
		choices = append(choices, Choice{scalar(name), work.Capitalized(s.words.Value(scenarios.Change{Path: path, Value: name}))})
	}
	return choices
}

var noAndYes = []Choice{{"no", "No"}, {"yes", "Yes"}}

// asSwitch makes the field a list of no and yes, if that is what it holds.
func (f *Field) asSwitch() *Field {
	if value, isSwitch := yesOrNo(cmp.Or(f.Value, f.Derived)); isSwitch {
		f.Value = value
		f.choose(noAndYes...)
	}
	return f
}

func yesOrNo(text string) (value string, isSwitch bool) {
	switch string(scenarios.Change{Path: "value", Value: text}.JSON()) {
	case "true":
		return "yes", true
	case "false":
		return "no", true
	}
	return "", false
}

// under is the PATH of a part of what a PATH leads to.
func under(path string, names ...string) string { return path + "." + scenarios.JoinPath(names...) }
