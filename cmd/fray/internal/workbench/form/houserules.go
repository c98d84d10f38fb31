package form

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fray/sim/rules"
)

// mostSettingsShown is how many a rulebook can have for all to stand in the form. Of more, only the switches do.
const mostSettingsShown = 12

// ruleFields has one for each value of the rulebook that a control can change: settings,
// the defaults of stats and resources, named formulas, and what each choice is and gives.
func (s *Scenario) ruleFields() (fields []*Field) {
	book := s.Rules
	add := func(label, about string, value rules.Text, names ...string) *Field {
		f := newField(label, under("rules", names...), value)
		f.ID, f.About, f.IsHouseRule = f.Path, about, value.Pos.File == s.Source.Name()
		f.CanUndo = f.IsHouseRule
		fields = append(fields, f)
		return f
	}
	for _, e := range book.Settings {
		f := add(s.label(e.Name.Value), cmp.Or(e.Value.About.Value, e.Value.Assumed.Value), e.Value.Value, "settings", e.Name.Value)
		f.CanUndo = f.CanUndo && e.Name.Pos.File != s.Source.Name()
	}
	for _, option := range book.Options {
		for _, choice := range option.Value.Choices {
			label := fmt.Sprintf("%s: %s: ", s.label(option.Name.Value), s.words.Term(choice.Name.Value))
			path := []string{"options", option.Name.Value, "choices", choice.Name.Value}
			first := len(fields)
			for _, e := range option.Value.Fields {
				if own := choice.Value.Fields.Find(e.Name.Value); own != nil {
					e = *own
				} else if len(option.Value.Fields) > mostSettingsShown {
					continue
				}
				add(label+s.words.Term(e.Name.Value), "", e.Value, append(path, e.Name.Value)...)
			}
			for _, e := range choice.Value.Set {
				add(label+"sets "+s.words.Term(e.Name.Value)+" to", "", e.Value, append(path, "set", e.Name.Value)...)
			}
			for _, e := range choice.Value.Add {
				add(label+"adds to "+s.words.Term(e.Name.Value), "", e.Value, append(path, "add", e.Name.Value)...)
			}
			for _, f := range fields[first:] {
				f.CanUndo = f.CanUndo && choice.Name.Pos.File != s.Source.Name()
			}
		}
	}
	for _, e := range book.Stats {
		add(s.label(e.Name.Value)+", by default", e.Value.About.Value, e.Value.Default, "stats", e.Name.Value)
	}
	for _, e := range book.Resources {
		add(s.label(e.Name.Value)+", at the start", e.Value.About.Value, e.Value.Start, "resources", e.Name.Value)
	}
	for _, e := range book.Formulas {
		add("Formula: "+s.words.Term(e.Name.Value), "", e.Value, "formulas", e.Name.Value)
	}
	return slices.DeleteFunc(fields, func(f *Field) bool { return f.Value == "" })
}

// houseRuleFields has the settings, and then every other rule that the scenario changes.
func (b *builder) houseRuleFields() (fields []*Field) {
	settings := map[string]rules.Setting{}
	for _, e := range b.Rules.Settings {
		settings[under("rules", "settings", e.Name.Value)] = e.Value
	}
	for _, f := range b.ruleFields() {
		setting, isSetting := settings[f.Path]
		_, isYesOrNo := yesOrNo(f.Value)
		switch {
		case setting.Other.Given() && !isYesOrNo:
			readings := []Choice{{scalar(f.Value), f.Value}, {scalar(setting.Other.Value), setting.Other.Value}}
			slices.SortFunc(readings, func(a, b Choice) int { return cmp.Compare(a.Value, b.Value) })
			fields = append(fields, f.choose(readings...))
		case f.IsHouseRule || setting.Other.Given() || isSetting && len(settings) <= mostSettingsShown:
			fields = append(fields, f.asSwitch())
		}
	}
	return fields
}

func (s *Scenario) houseRulesInBrief() string {
	var changed []string
	for _, f := range s.ruleFields() {
		if f.IsHouseRule {
			changed = append(changed, f.Label+" "+f.Value)
		}
	}
	return strings.Join(changed, ", ")
}
