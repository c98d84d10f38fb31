package form

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"fray/cmd/fray/internal/workbench/work"
	"fray/scenarios"
	"fray/sim"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type editor struct {
	work.Work
	*testing.T
}

func example(t *testing.T, name string) editor {
	return editor{must(work.Work{}.FromExample(name)), t}
}

func (e editor) scenario() *Scenario { return must(Load(must(e.Open()))) }

func (e editor) text() string { return e.Drafts[e.File].Text }

func (e editor) after(edit Edit) editor {
	e.Helper()
	s := e.scenario()
	changes, err := s.Changes(edit)
	if err != nil {
		e.Fatalf("%v: %v", edit, err)
	}
	_, after, err := e.Rewrite(s.Source, changes...)
	if err != nil {
		e.Fatalf("%v: %v", changes, err)
	}
	e.Drafts = map[string]work.Draft{e.File: cmp.Or(after[e.File], e.Drafts[e.File])}
	for _, change := range changes {
		e.Changes = append(slices.Clip(e.Changes), change.String())
	}
	return e
}

func fieldsOf(f Form) (fields []*Field) {
	sides, folds := f.Sides, []Fold{f.Setup, f.HouseRules}
	for _, encounter := range f.Encounters {
		sides, folds = append(sides, encounter.Sides...), append(folds, encounter.Setup)
	}
	for _, side := range sides {
		fields = append(fields, side.Level)
		for _, c := range side.Cards {
			fields, folds = append(fields, c.Count), append(folds, c.Fold, c.Options, c.Sheet, c.Unused, c.Tactics.Fold)
		}
	}
	for _, fold := range folds {
		fields = append(fields, fold.Fields...)
	}
	return slices.DeleteFunc(fields, func(f *Field) bool { return f == nil })
}

func (e editor) field(id string, shown Shown) *Field {
	e.Helper()
	fields := fieldsOf(New(e.scenario(), shown))
	i := slices.IndexFunc(fields, func(f *Field) bool { return f.ID == id })
	if i < 0 {
		e.Fatalf("there is no field %s", id)
	}
	return fields[i]
}

func (e editor) typing(id, value string) editor {
	e.Helper()
	edit := e.field(id, Shown{Open: []string{everything}}).Edit
	edit.Value = value
	return e.after(edit)
}

// A field that shows the wrong value, or writes to the wrong place, changes the fights when its own value is sent back.
func TestAFieldsOwnValueChangesNoFight(t *testing.T) {
	const mostTried = 15
	for _, name := range scenarios.Builtins(scenarios.ScenarioFile) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			e := example(t, name)
			before := e.scenario()
			fields := fieldsOf(New(before, Shown{Open: []string{everything}}))
			isSeen := map[string]bool{}
			for _, f := range fields {
				if isSeen[f.ID] || f.Label == "" {
					t.Errorf("%s is there twice, or has no label", f.ID)
				}
				isSeen[f.ID] = true
			}
			fields = slices.DeleteFunc(fields, func(f *Field) bool { return f.Value == "" || f.pos.Line == 0 })
			for i := 0; i < len(fields); i += 1 + len(fields)/mostTried {
				edit := fields[i].Edit
				edit.Value = fields[i].Value
				edited := e.after(edit)
				now := edited.scenario()
				if now.Fault != nil || !playsAlike(before, now) {
					t.Errorf("%v changes the fights (%v)", edit, now.Fault)
				}
				if _, needsSaving := edited.Origin(now.Source); needsSaving {
					t.Errorf("%v has no command", edit)
				}
			}
		})
	}
}

func playsAlike(a, b *Scenario) bool {
	for trial := range int64(5) {
		if !slices.EqualFunc(must(a.Program.Replay(1, trial+1)).Events, must(b.Program.Replay(1, trial+1)).Events, func(x, y sim.Event) bool { return x.Kind == y.Kind && x.Amount == y.Amount }) {
			return false
		}
	}
	return true
}

func TestEditsAreWrittenAsADesignerWould(t *testing.T) {
	e := example(t, "goblin-fight")
	line := func(number int, key string) editor {
		return e.after(Edit{Kind: SetLine, Path: "Cizix", Line: number, Key: key})
	}
	for want, edited := range map[string]editor{
		"count: 2d4\n":                     e.typing("side-2-1.count", " 2d4 "),
		"target: Lady Ari}":                e.typing("side-1-2.name", "Lady Ari"),
		"name: Goblin B, like: goblin}":    e.after(Edit{Kind: Join, Path: "sides.Goblins", Value: "goblin"}),
		"hit_on_tie: no":                   e.typing("house-rules.rules.settings.hit_on_tie", "no"),
		"{do: enhance-atk, target: Cizix}": e.typing("side-1-1-tactics.2.target", "Cizix"),
		"target: Baxter}\n        - {do: enhance-atk, target: Ariana}": line(3, "up"),
		"== 0}\n        - {do: enhance-atk, target: Baxter}":           line(2, "remove"),
	} {
		if !strings.Contains(edited.text(), want) || edited.scenario().Fault != nil {
			t.Errorf("want %q in\n%s", want, edited.text())
		}
	}
}

func TestAFaultStandsBesideItsField(t *testing.T) {
	for _, test := range []struct{ example, field, value, want string }{
		{"goblin-fight", "side-1-2.level", "9", "level"},
		{"goblin-fight", "side-1-1-tactics.1.if", "engagd", "engaged"},
		{"goblin-fight", "side-2-1.count", "many", "Write a number"},
		{"green-dragon", "side-1-1.class", "wizard", "those of Fighter. For another ready build"},
		{"green-dragon", "side-1-4.level", "25", "20"},
		{"root-goblins", "house-rules.rules.settings.armor_cap", "3 +", ""},
	} {
		fault := example(t, test.example).typing(test.field, test.value).field(test.field, Shown{Edited: test.field}).Fault
		if fault == nil || !strings.Contains(fault.Problem+fault.Fix, test.want) {
			t.Errorf("%+v has the fault %+v", test, fault)
		}
	}
}

func TestAReadyBuildShowsNumbersAndATypedFormulaItsResult(t *testing.T) {
	e, shown := example(t, "green-dragon"), Shown{Open: []string{"side-1-1"}}
	if f := e.field("side-1-1.str", shown); f.Number() == "" || f.Value != "" {
		t.Errorf("STR is %+v", f)
	}
	if f := e.typing("side-1-1.level", "party_level + 1").field("side-1-1.level", shown); f.Number() != "" || f.Result() != "6" {
		t.Errorf("the level is %+v", f)
	}
}

func levelsOf(e editor) (levels []string) {
	for _, card := range New(e.scenario(), Shown{}).Sides[0].Cards {
		level, _, _ := strings.Cut(card.Summary, " · ")
		levels = append(levels, level)
	}
	return levels
}

func TestASideHasOneLevelWhichNewMembersTake(t *testing.T) {
	join := func(e editor, creature string) editor {
		return e.after(Edit{Kind: Join, Path: "sides.Party", Value: creature})
	}
	unfinished := editor{work.Work{}.FromNothing("fifth-edition"), t} // it has no enemies, and still its sheets
	unfinished = join(join(unfinished, "fighter"), "rogue").typing("side-1.level", "3")
	if got := levelsOf(join(unfinished, "wizard")); !slices.Equal(got, slices.Repeat([]string{"Level 3"}, 3)) {
		t.Errorf("the party has %q", got)
	}
	bySetting := join(example(t, "green-dragon"), "paladin").typing("side-1.level", "7")
	if got := levelsOf(bySetting); !slices.Equal(got, slices.Repeat([]string{"Level 7"}, 5)) || strings.Count(bySetting.text(), "level: party_level") != 5 {
		t.Errorf("the party has %q, in\n%s", got, bySetting.text())
	}
}

func TestACombatantBecomesAnotherReadyBuild(t *testing.T) {
	card := New(example(t, "green-dragon").after(Edit{Kind: SetLine, Path: "Fighter", Line: 1, Key: "down"}).typing("side-1-1.like", "paladin").scenario(), Shown{}).Sides[0].Cards[0]
	if !strings.HasPrefix(card.Summary, "Level 5 · paladin") || card.Title != "Paladin" {
		t.Errorf("it is %q", card.Summary)
	}
}

func duelOf(t *testing.T, rulebook, hero, foe string) editor {
	e := editor{work.Work{}.FromNothing(rulebook), t}
	return e.after(Edit{Kind: Join, Path: "sides.Party", Value: hero}).after(Edit{Kind: Join, Path: "sides.Enemies", Value: foe})
}

func TestEditedTacticsKeepTheLinesOfHigherLevels(t *testing.T) {
	shown := Shown{Open: []string{"side-1-1", "side-1-1-tactics"}}
	usual := duelOf(t, "fifth-edition", "wizard", "ogre")
	edited := usual.typing("side-1-1-tactics.1.if", usual.field("side-1-1-tactics.1.if", shown).Value)
	linesOf := func(e editor) int { return len(New(e.scenario(), shown).Sides[0].Cards[0].Tactics.Lines) }
	if !strings.Contains(edited.text(), "tactics") || linesOf(edited) != linesOf(usual) {
		t.Errorf("%d lines are shown of\n%s\nwant %d", linesOf(edited), edited.text(), linesOf(usual))
	}
	usual, edited = usual.typing("side-1-1.level", "5"), edited.typing("side-1-1.level", "5")
	if unused := edited.scenario().UnusedActions(); !playsAlike(usual.scenario(), edited.scenario()) || unused != nil {
		t.Errorf("at level 5 it plays otherwise: %q", unused)
	}
}

func TestAListThatALevelHasOutgrownIsToldOf(t *testing.T) {
	e := duelOf(t, "old-school", "cleric", "orc").after(Edit{Kind: SetLine, Path: "Cleric", Line: 1, Key: "if", Value: "hp > 0"})
	if unused := e.scenario().UnusedActions(); unused != nil {
		t.Errorf("at level 1: %q", unused)
	}
	if unused := e.typing("side-1-1.level", "5").scenario().UnusedActions(); len(unused) != 1 || !strings.Contains(strings.ToLower(unused[0]), "cure light wounds") {
		t.Errorf("at level 5: %q", unused)
	}
}

func TestAnEditOfALineFollowsItOrIsRefused(t *testing.T) {
	e := example(t, "goblin-fight")
	if text := e.after(Edit{Kind: SetLine, Path: "Cizix", Line: 2, Action: "withdraw", Key: "if", Value: "hp < 3"}).text(); !strings.Contains(text, "{do: withdraw, if: hp < 3}") {
		t.Error(text)
	}
	if _, err := e.scenario().Changes(Edit{Kind: SetLine, Path: "Cizix", Line: 1, Action: "enhance-atk", Key: "remove"}); err == nil {
		t.Error("one of two such lines is removed")
	}
}

func TestOneIllegalBuildLeavesTheOthersTheirNumbers(t *testing.T) {
	got := levelsOf(example(t, "dungeon-day").typing("side-1-2.level", "9"))
	if got[0] != "Level 2" || got[2] != "Level 2" || strings.HasPrefix(got[1], "Level") {
		t.Errorf("the party has %q", got)
	}
}

func TestOnlyARuleOfTheRulebooksCanBeTakenBack(t *testing.T) {
	shown := Shown{Open: []string{"house-rules"}}
	if example(t, "green-dragon").field("house-rules.rules.settings.party_level", shown).CanUndo {
		t.Error("a setting that only the scenario has can be taken back")
	}
	own := example(t, "goblin-fight")
	own.Drafts[own.File] = work.Draft{Text: own.text() + "house_rules: {weapon: {halberd: {damage: d10, about: A new choice.}}}\n"}
	if own.field("house-rules.rules.options.weapon.choices.halberd.damage", shown).CanUndo {
		t.Error("part of a choice that only the scenario has can be taken back")
	}
	const id = "house-rules.rules.settings.hit_on_tie"
	if !example(t, "goblin-fight").typing(id, "no").field(id, shown).CanUndo {
		t.Error("a house rule cannot be taken back")
	}
}

func TestACombatantNamedLikeAKeyIsEditedItself(t *testing.T) {
	e := example(t, "goblin-fight").typing("side-1-3.name", "Distance")
	text := e.after(Edit{Kind: Set, Value: New(e.scenario(), Shown{}).Sides[0].Cards[2].Removal}).text()
	if !strings.Contains(text, "distance: 20") || strings.Contains(text, "name: Distance") {
		t.Error(text)
	}
}
