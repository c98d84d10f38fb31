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
	change, _, err := s.Change(edit)
	if err != nil {
		e.Fatalf("%v: %v", edit, err)
	}
	texts, err := s.Source.Rewrite(change)
	if err != nil {
		e.Fatalf("%v: %v", change, err)
	}
	e.Drafts = map[string]work.Draft{e.File: {Text: cmp.Or(texts[e.File], e.text())}}
	return e
}

func fieldsOf(f Form) (fields []*Field) {
	sides, folds := f.Sides, []Fold{f.Setup, f.HouseRules}
	for _, encounter := range f.Encounters {
		sides, folds = append(sides, encounter.Sides...), append(folds, encounter.Setup)
	}
	for _, side := range sides {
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
	const mostTried = 40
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
				if now := e.after(edit).scenario(); now.Fault != nil || !playsAlike(before, now) {
					t.Errorf("%v changes the fights (%v)", edit, now.Fault)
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
	if f := e.field("side-1-1.level", shown); f.Number() != "5" || f.Value != "" {
		t.Errorf("the level is %+v", f)
	}
	if f := e.typing("side-1-1.level", "party_level + 1").field("side-1-1.level", shown); f.Number() != "" || f.Result() != "6" {
		t.Errorf("the level is %+v", f)
	}
}
