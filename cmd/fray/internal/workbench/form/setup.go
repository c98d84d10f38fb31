package form

import (
	"cmp"
	"slices"
	"strings"

	"fray/sim/rules"
)

func (b *builder) scenarioFields() []*Field {
	title := wordsField("Title", "name", b.Name)
	title.ID = "name"
	return append([]*Field{title}, b.setupFields("", b.Setup, rules.Setup{}, b.Sides.Names())...)
}

func (b *builder) encounterFields(path string, e rules.Encounter) []*Field {
	title := wordsField("Title", path+".name", e.Name)
	title.ID = "name"
	fields := []*Field{title}
	if len(b.Rules.Rests) > 0 {
		rest := newField("Rest afterwards", path+".rest", e.Rest)
		rest.ID = "rest"
		fields = append(fields, rest.choose(slices.Insert(b.choicesOf(rest.Path, b.Rules.Rests.Names()), 0, Choice{"", "None"})...))
	}
	return append(fields, b.setupFields(path+".", e.Setup, b.Setup, slices.Concat(b.Sides.Names(), e.Against.Names()))...)
}

// setupFields are for the keys that follow a prefix. What they leave out comes from outer, and then from the rulebook.
func (b *builder) setupFields(prefix string, own, outer rules.Setup, sides []string) (fields []*Field) {
	number := func(key, label string, value, derived *int, otherwise string) {
		f := numberField(label, prefix+key, value, cmp.Or(numberText(derived), otherwise))
		f.ID = key
		fields = append(fields, f)
	}
	side := func(key, label string, value, derived rules.Text, more ...Choice) {
		f := newField(label, prefix+key, value)
		f.ID = key
		choices := append([]Choice{{"", cmp.Or(derived.Value, "As the rules say")}}, more...)
		for _, name := range sides {
			choices = append(choices, Choice{scalar(name), name})
		}
		fields = append(fields, f.choose(choices...))
	}
	field := b.Rules.Field
	number("distance", "Feet between the sides", own.Distance, cmp.Or(outer.Distance, field.Distance), "30")
	number("max_rounds", "Most rounds", own.MaxRounds, outer.MaxRounds, "100")
	side("first", "Who acts first", own.First, outer.First)
	side("surprised", "Who is surprised", own.Surprised, outer.Surprised, Choice{"neither", "Neither"})
	number("abreast", "How many fit abreast", own.Abreast, cmp.Or(outer.Abreast, field.Abreast), "any")
	number("retreat", "Feet of room to retreat", own.Retreat, cmp.Or(outer.Retreat, field.Retreat), "any")
	return fields
}

func (s *Scenario) setupInBrief(setup rules.Setup, rest rules.Text) string {
	var parts []string
	add := func(before, value, after string) {
		if value != "" {
			parts = append(parts, before+value+after)
		}
	}
	add("", numberText(setup.Distance), " feet apart")
	add("", numberText(setup.Abreast), " abreast")
	add("", setup.First.Value, " first")
	add("", setup.Surprised.Value, " surprised")
	add("rest: ", s.words.Term(rest.Value), "")
	return strings.Join(parts, ", ")
}
