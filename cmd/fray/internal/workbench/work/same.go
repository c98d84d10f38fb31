package work

import (
	"reflect"

	"fray/scenarios"
	"fray/sim/rules"
)

// areSame reports whether two scenarios say the same, with their rulebooks and bestiaries.
// To play the same fights would not do, since a question also plays other builds.
func areSame(a, b *scenarios.Source) bool {
	type whole struct {
		Scenario *rules.Scenario
		Rows     []scenarios.BestiaryRow
	}
	var wholes []reflect.Value
	for _, source := range []*scenarios.Source{a, b} {
		scenario, err := source.SharedScenario()
		if err != nil {
			return false
		}
		rows, _ := source.BestiaryRows() // the scenario has been read, so its files can be
		wholes = append(wholes, reflect.ValueOf(whole{scenario, rows}))
	}
	return areEqual(wholes[0], wholes[1])
}

// areEqual is reflect.DeepEqual but for where things were written.
func areEqual(a, b reflect.Value) bool {
	if a.Type() != b.Type() {
		return false
	}
	switch a.Kind() {
	case reflect.Pointer, reflect.Interface:
		if a.IsNil() || b.IsNil() {
			return a.IsNil() == b.IsNil()
		}
		return a.Kind() == reflect.Pointer && a.Pointer() == b.Pointer() || areEqual(a.Elem(), b.Elem())
	case reflect.Struct:
		return a.Type() == reflect.TypeFor[rules.Pos]() || allEqual(a.NumField(), a.Field, b.Field)
	case reflect.Slice: // no tactics are not the same as an empty list of them
		return a.Len() == b.Len() && a.IsNil() == b.IsNil() && (a.Pointer() == b.Pointer() || allEqual(a.Len(), a.Index, b.Index))
	default:
		return a.Comparable() && a.Equal(b)
	}
}

func allEqual(count int, a, b func(int) reflect.Value) bool {
	for i := range count {
		if !areEqual(a(i), b(i)) {
			return false
		}
	}
	return true
}
