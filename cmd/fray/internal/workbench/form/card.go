package form

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"fray/cmd/fray/internal/workbench/work"
	"fray/scenarios"
	"fray/sim"
	"fray/sim/rules"
)

// Card is one combatant. Its own fold has what is most often changed.
type Card struct {
	Fold
	Path      string // of the combatant
	Count     *Field
	Removal   string // the change that takes it out
	File      string // of the user's that it comes from, if that is not the scenario's
	LeavesOut []string
	Fault     *work.Fault

	Sheet, Unused, Options Fold
	Tactics                Tactics
}

// fewOptions is how many a rulebook can have for all to stand on every card.
const fewOptions = 5

func (b *builder) card(id string, m member) *Card {
	card := &Card{Path: m.path, Removal: m.path + "=null", Count: numberField("How many", under(m.path, "count"), m.Count, "1")}
	if m.RolledCount.Given() {
		card.Count = newField("How many", under(m.path, "count"), m.RolledCount)
	}
	card.Count.ID = "count"
	b.places = append(b.places, place{id: id, folds: []string{id}, pos: m.Pos, fault: &card.Fault})
	b.place(id, []string{id}, card.Count)
	card.Fold = b.fold(id, m.Name.Value, func() []*Field { return b.mainFields(m) })
	card.Summary = b.inBrief(m)
	if !card.IsOpen {
		return card
	}
	if m.Pos.File != b.Source.Name() && !scenarios.IsBuiltIn(m.Pos) {
		card.File = m.Pos.File
	}
	if m.sheet != nil {
		card.LeavesOut = m.sheet.LeavesOut
	}
	isInPlay := func(s sim.Stat) bool { return s.Used || s.Typed || b.showsLevel(m, s) }
	card.Sheet = b.fold(id+"-sheet", "Sheet", func() []*Field { return b.statFields(m, isInPlay) }, id)
	card.Sheet.Summary = "every number, and where it comes from"
	if card.Sheet.IsOpen && m.sheet != nil {
		card.Unused = b.fold(id+"-unused", "Numbers that this fight does not use", func() []*Field {
			return b.statFields(m, func(s sim.Stat) bool { return !isInPlay(s) })
		}, id, card.Sheet.ID)
	}
	card.Options = b.fold(id+"-options", "More choices", func() []*Field { return b.furtherFields(m) }, id)
	card.Tactics = b.tactics(id, m)
	return card
}

// inBrief is what a closed card says of a build.
func (s *Scenario) inBrief(m member) string {
	const mostParts = 5
	var parts []string
	for _, e := range m.Sheet {
		if s.Rules.Options.Find(e.Name.Value) != nil && e.Value.Text.Given() && len(parts) < mostParts {
			label := s.words.Label(scenarios.Change{Path: under(m.path, e.Name.Value), Value: e.Value.Text.Value})
			if !strings.ContainsFunc(label, unicode.IsLetter) {
				label = s.words.Term(e.Name.Value) + " " + label
			}
			parts = append(parts, label)
		}
	}
	for _, stat := range s.stats(m) {
		if s.showsLevel(m, stat) && stat.Value != "" {
			parts = slices.Insert(parts, 0, s.words.Term(stat.Name)+" "+stat.Value)
		} else if s.isLife(stat.Name) && stat.Value != "" && stat.Value != "0" {
			parts = append(parts, stat.Value+"\u00a0"+s.words.Term(stat.Name))
		}
	}
	return work.Capitalized(strings.Join(parts, " · "))
}

func (s *Scenario) isLife(name string) bool {
	return slices.ContainsFunc(s.Rules.Life.Names(), func(life string) bool { return rules.Key(life) == rules.Key(name) })
}

func (b *builder) mainFields(m member) []*Field {
	name := wordsField("Name", under(m.path, "name"), m.Name)
	name.ID = "name"
	fields := []*Field{name}
	if creature := b.Source.Like(m.Combatant); creature.Given() {
		like := newField("Based on", under(m.path, "like"), creature)
		like.ID, like.Edit.Kind = "like", SetCreature
		fields = append(fields, like.choose(b.choicesOf(like.Path, b.creatureNames())...))
	}
	isFirst := func(s sim.Stat) bool { return b.showsLevel(m, s) || b.isLife(s.Name) && (s.Typed || s.Value != "0") }
	fields = append(fields, b.statFields(m, isFirst)...)
	for _, option := range b.Rules.Options {
		if b.isMain(m, option) {
			fields = append(fields, b.optionFields(m, option)...)
		}
	}
	fields = append(fields, b.statFields(m, func(s sim.Stat) bool { return s.Typed && !isFirst(s) })...)
	for _, f := range fields {
		f.From = nil // which the sheet has
	}
	return fields
}

func (s *Scenario) showsLevel(m member, stat sim.Stat) bool {
	return rules.Key(stat.Name) == level && (stat.Typed || s.hasLevels(m.Combatant))
}

func (s *Scenario) isMain(m member, option rules.Entry[rules.Option]) bool {
	return len(s.Rules.Options) <= fewOptions || m.Sheet.Find(option.Name.Value) != nil
}

// furtherFields are the options that the build leaves alone, and where it starts.
func (b *builder) furtherFields(m member) []*Field {
	behind := numberField("Feet behind its side", under(m.path, "behind"), m.Behind, "0")
	behind.ID = "behind"
	fields := []*Field{behind}
	for _, option := range b.Rules.Options {
		if !b.isMain(m, option) {
			fields = append(fields, b.optionFields(m, option)...)
		}
	}
	for _, e := range m.Sheet {
		if b.Rules.Conditions.Find(e.Name.Value) != nil && e.Value.Text.Given() {
			f := newField("Starts "+b.words.Term(e.Name.Value), under(m.path, e.Name.Value), e.Value.Text)
			f.ID = e.Name.Value
			fields = append(fields, f.asSwitch())
		}
	}
	return fields
}

// stats lists a build's numbers. With no sheet, they have no values and may all be in play.
func (s *Scenario) stats(m member) (stats []sim.Stat) {
	if m.sheet != nil {
		return m.sheet.Stats
	}
	for _, name := range slices.Concat(s.Rules.Stats.Names(), s.Rules.Resources.Names()) {
		stats = append(stats, sim.Stat{Name: name, Typed: m.Sheet.Find(name) != nil, Used: true})
	}
	return stats
}

func (b *builder) statFields(m member, isWanted func(sim.Stat) bool) (fields []*Field) {
	for _, stat := range b.stats(m) {
		if !isWanted(stat) {
			continue
		}
		f := newField(b.label(stat.Name), under(m.path, stat.Name), rules.Text{})
		if typed := m.Sheet.Find(stat.Name); typed != nil {
			f.Value, f.pos = typed.Value.Text.Value, typed.Value.Text.Pos
		}
		if (isWhole(stat.Value) || m.sheet == nil) && !isWhole(f.Value) && scenarios.IsBuiltIn(f.pos) { // a ready build's formula, which the sheet explains
			f.Value = ""
		}
		f.ID, f.Derived, f.From, f.About = stat.Name, stat.Value, stat.From, b.aboutStat(stat.Name)
		fields = append(fields, f.asSwitch())
	}
	return fields
}

func (s *Scenario) aboutStat(name string) string {
	if stat := s.Rules.Stats.Find(name); stat != nil {
		return stat.Value.About.Value
	}
	if resource := s.Rules.Resources.Find(name); resource != nil {
		return resource.Value.About.Value
	}
	return ""
}

// optionFields has a control for the choice, and one for each value that the build gives it.
func (b *builder) optionFields(m member, option rules.Entry[rules.Option]) []*Field {
	var typed rules.Typed
	if entry := m.Sheet.Find(option.Name.Value); entry != nil {
		typed = entry.Value
	}
	f := newField(b.label(option.Name.Value), under(m.path, option.Name.Value), typed.Text)
	f.ID, f.About = option.Name.Value, option.Value.About.Value
	choices := b.choicesOf(f.Path, option.Value.Choices.Names())
	if option.Value.Many || typed.List != nil || typed.Named != nil {
		return b.severalFields(f, typed, option.Value, choices)
	}
	own := b.partFields(f, typed.Fields)
	switch {
	case !typed.Text.Given() && typed.Fields != nil:
		choices = slices.Insert(choices, 0, Choice{"", "Its own"})
		f.Edit.Kind = SetChoice
	case !option.Value.Default.Given():
		choices = slices.Insert(choices, 0, Choice{"", "None"})
	default:
		f.Value = cmp.Or(f.Value, option.Value.Default.Value)
	}
	return append([]*Field{f.choose(choices...)}, own...)
}

// severalFields shows each choice as a chip, with a list to add another from.
func (b *builder) severalFields(f *Field, typed rules.Typed, option rules.Option, choices []Choice) []*Field {
	fields := append([]*Field{f}, b.partFields(f, typed.Fields)...)
	if typed.Text.Given() {
		typed.List = []rules.Text{typed.Text}
	}
	var names []string
	for _, name := range typed.List {
		names, f.pos = append(names, name.Value), name.Pos
	}
	for _, name := range slices.Concat(names, typed.Named.Names(), typed.Fields.Names()) {
		f.Chips = append(f.Chips, Chip{b.label(name), under(f.Path, name) + "=null"})
		choices = slices.DeleteFunc(choices, func(c Choice) bool { return rules.Key(c.Value) == rules.Key(name) })
	}
	for _, named := range typed.Named {
		whole := &Field{ID: f.ID + "." + named.Name.Value, Label: b.label(named.Name.Value), Path: under(f.Path, named.Name.Value)}
		fields = append(fields, b.partFields(whole, named.Value.Fields)...)
	}
	f.Edit = Edit{Kind: SetChoice, Path: f.Path + "+"}
	if !option.Many {
		f.Edit = Edit{Kind: AddChoice, Path: f.Path, Line: len(f.Chips) + 1}
	}
	f.Value, f.Path, f.HasMany = "", "", true
	f.Choices = slices.Insert(choices, 0, Choice{"", "Add…"})
	return fields
}

func (b *builder) partFields(whole *Field, parts rules.Map[rules.Text]) (fields []*Field) {
	for _, part := range parts {
		f := newField(fmt.Sprintf("%s: %s", whole.Label, b.words.Term(part.Name.Value)), under(whole.Path, part.Name.Value), part.Value)
		f.ID = whole.ID + "." + part.Name.Value
		fields = append(fields, f.asSwitch())
	}
	return fields
}
