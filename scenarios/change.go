package scenarios

import (
	"encoding/json"
	"slices"
	"strings"

	"fray/scenarios/internal/bind"
	"fray/scenarios/internal/edit"
	"fray/scenarios/internal/files"
	"fray/scenarios/internal/load"
	"fray/scenarios/internal/tree"
	"fray/sim/rules"
)

// Change sets the value at a PATH. It may be written as a literal.
type Change struct {
	// Path is as typed, up to the = sign: "Ariana.hp", or "Ariana.hp+" for +=.
	Path string
	// Value is as typed after the = sign.
	Value string

	pos  rules.Pos  // of the path; zero in a literal
	node *tree.Node // Value, with its places, if it came from a file or a list
	text string     // what Value was when node was read
}

// ParseSet reads PATH=VALUE, PATH+=AMOUNT or PATH-=AMOUNT.
func ParseSet(text string) (Change, error) {
	c := Change{pos: rules.Pos{File: "--set " + text}}
	var err error
	if c.Path, c.Value, err = cutAssignment(text, c.pos, "write PATH=VALUE, as in Ariana.armor=heavy"); err != nil {
		return c, err
	}
	_, err = c.edit()
	return c, err
}

func cutAssignment(text string, pos rules.Pos, fix string) (path, value string, err error) {
	path, value, _ = bind.Cut(tree.Plain(text), '=')
	value = strings.TrimSpace(value)
	if value == "" {
		return "", "", tree.Fault(pos, fix, "no value is given")
	}
	return withSign(path), value, nil
}

// withSign tidies the spaces and the sign of a path as typed.
func withSign(path string) string {
	path, op := bind.CutOp(path)
	return path + op.Sign()
}

func newChange(path rules.Text, value *tree.Node) Change {
	text := value.String()
	return Change{Path: withSign(path.Value), Value: text, pos: path.Pos, node: value, text: text}
}

// SetTactics is the change that gives a combatant these tactics.
func SetTactics(combatant string, lines []rules.Tactic) Change {
	list := &tree.Node{Kind: tree.List}
	for _, line := range lines {
		list.Items = append(list.Items, bind.Encode(&line))
	}
	return Change{Path: JoinPath(combatant, "tactics"), Value: list.String()}
}

// SetGiven is the change that counts only the fights in which a condition holds.
func SetGiven(condition rules.Text) Change {
	return newChange(rules.Text{Value: "given", Pos: condition.Pos}, tree.NewScalar(condition))
}

// withGiven adds a condition to some changes, if there is one.
func withGiven(changes []Change, condition rules.Text) []Change {
	if !condition.Given() {
		return changes
	}
	return append(slices.Clip(changes), SetGiven(condition))
}

// JoinPath makes a PATH of names, quoting those that need it.
func JoinPath(names ...string) string { return bind.JoinPath(names...) }

// String is the change as [ParseSet] reads it.
func (c Change) String() string { return c.Path + "=" + c.Value }

// JSON is the value, with whole numbers as numbers and yes and no as booleans.
func (c Change) JSON() json.RawMessage {
	e, err := c.edit()
	if err != nil {
		return tree.NewScalar(rules.Text{Value: c.Value}).JSON()
	}
	return e.Value.JSON()
}

// Number is the value, if it is a whole number.
func (c Change) Number() (n int, ok bool) { return tree.Int(c.Value) }

// Adds reports whether the change is += or -=.
func (c Change) Adds() bool {
	_, op := bind.CutOp(c.Path)
	return op != bind.Replace
}

// Subject is the first name of the path, without quotes: a combatant's, or a scenario key.
func (c Change) Subject() string {
	e, err := c.edit()
	if err != nil {
		return ""
	}
	return e.Path[0].Value
}

// IsKey reports whether a name is a scenario's key, so that a PATH that starts with it may not lead to a combatant.
func IsKey(name string) bool { return slices.Contains(bind.Keys[load.File](), rules.Key(name)) }

// Creature is the name of the one that the change makes its Subject like. It is empty for any other change.
func (c Change) Creature() string {
	e, err := c.edit()
	if err != nil || len(e.Path) != 2 || !e.Path.Is(1, "like") || e.Value.Kind != tree.Scalar {
		return ""
	}
	return e.Value.Value
}

func (c Change) edit() (bind.Edit, error) {
	if c.pos == (rules.Pos{}) {
		c.pos.File = c.String()
	}
	if c.node == nil || c.text != c.Value {
		var err error
		if c.node, err = tree.ParseValue(c.pos, c.Value); err != nil {
			return bind.Edit{}, err
		}
	}
	return bind.NewEdit(rules.Text{Value: c.Path, Pos: c.pos}, c.node)
}

// readChanges reads set: {PATH: VALUE, ...}, or a list of PATH=VALUE.
func readChanges(n *tree.Node) ([]Change, error) {
	var changes []Change
	for _, item := range n.AsList() {
		pairs := item.Pairs
		if item.Kind != tree.Mapping {
			path, value, err := cutAssignment(item.Value, item.Pos, "write {PATH: VALUE}, as in {Ariana.armor: heavy}")
			if err != nil {
				return nil, err
			}
			node, err := tree.ParseValue(item.Pos, value)
			if err != nil {
				return nil, err
			}
			pairs = []tree.Pair{{Key: rules.Text{Value: path, Pos: item.Pos}, Value: node}}
		}
		for _, p := range pairs {
			c := newChange(p.Key, p.Value)
			if _, err := c.edit(); err != nil {
				return nil, err
			}
			changes = append(changes, c)
		}
	}
	return changes, nil
}

// AsFlag returns the change as --set needs it. That differs from a file's only
// for the path of a rulebook or bestiary, which a file gives from its own folder.
func (c Change) AsFlag() Change {
	key := rules.Key(c.Path)
	_, builtin := builtins.Path(files.Rulebook, c.Value)
	if c.node == nil || c.node.Kind != tree.Scalar || builtin || key != "rules" && key != "bestiary" {
		return c
	}
	return newChange(rules.Text{Value: c.Path}, tree.NewScalar(rules.Text{Value: files.Resolve(c.node.Text())}))
}

// Flatten lists every value that can bear on a scenario's fights, each as the
// change that would set it: the set-up, the combatants, and then the rulebook.
// Titles and explanations are left out.
func Flatten(s *rules.Scenario) (changes []Change) {
	for _, v := range edit.Flatten(s) {
		changes = append(changes, Change{Path: v.Path, Value: v.Text})
	}
	return changes
}
