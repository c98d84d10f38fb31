package scenarios

import (
	"fray/scenarios/internal/files"
	"fray/scenarios/internal/rewrite"
	"fray/scenarios/internal/tree"
)

// Rewrite writes a change into the scenario's file, or into the file that it takes the combatant from. It returns
// the new text of each file by its path, with the comments and layout kept, and saves nothing. Changes by
// [Source.With] play no part. Unlike there, NAME.name renames a combatant, and null takes back a
// house rule or a combatant's own entry, so that the rulebook's or the creature's value holds again.
func (s *Source) Rewrite(change Change) (map[string]string, error) {
	e, err := change.edit()
	if err != nil {
		return nil, err
	}
	if path := s.doc.Pos.File; files.IsBuiltIn(path) || path != s.name {
		return nil, tree.Fault(s.doc.Pos, "copy it to a file of its own", "this scenario is not a file that can be changed")
	}
	return rewrite.Write(s.files.loader(), s.name, s.doc, e)
}
