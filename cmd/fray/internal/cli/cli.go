// Package cli is the fray command, as a function of its arguments and writers.
//
// Each subcommand has a file, which declares its flags and makes one call to
// package analysis and one to package reports. A flag is a function that reads its
// text straight into the options of that call, so a fault in it is reported at the
// flag before any file is read. Flags that several commands share are declared once.
//
// A command never knows where its fights are played. With --shard it is given a
// Player that records one part of them, and merge runs the same command again with
// a Player that answers from the shards.
package cli

import (
	"context"
	"io"
	"runtime/debug"

	"github.com/spf13/cobra"

	"fray/cmd/fray/internal/progress"
	"fray/scenarios"
)

// release is set by the linker in a release build.
var release string

// The help lists commands in the order that a newcomer needs them.
func init() { cobra.EnableCommandSorting = false }

// app is what every subcommand shares.
type app struct {
	stdout, stderr io.Writer
	bar            *progress.Bar

	args     []string
	files    *scenarios.Files // that every command reads through
	sharding bool             // the command is playing a shard, and has no result to show
	merging  *merging         // set when merge runs the command

	outputs     []string // the paths given to willSave
	oldBaseline string   // the one input that may be replaced, by check --update
}

// Main runs fray and returns its exit code.
func Main(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	a := &app{stdout: guardLog(stdout), stderr: guardLog(stderr), bar: progress.New(stderr), args: args, files: new(scenarios.Files)}
	root := a.root()
	root.SetArgs(append([]string{}, args...)) // given nil, cobra reads os.Args
	err := root.ExecuteContext(ctx)
	a.bar.Clear()
	return a.exit(ctx, err)
}

func (a *app) root() *cobra.Command {
	root := &cobra.Command{
		Use:   "fray",
		Short: "Measure the balance of tabletop combat",
		Long: `fray plays a tabletop fight many times over, from rules written as YAML, and
says who wins, how fast and at what cost, with honest error bars.

A SCENARIO is a YAML file or a built-in name; "fray show" lists the names.`,
		Example: `  fray run goblin-fight --out out
  fray replay goblin-fight --where Cizix.downed
  fray compare goblin-fight --vary Ariana.armor=all`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.PersistentPreRunE = a.prepare
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.SetFlagErrorFunc(flagError)
	root.AddCommand(
		a.serveCommand(),
		a.runCommand(),
		a.replayCommand(),
		a.compareCommand(),
		a.damageCommand(),
		a.tuneCommand(),
		a.rankCommand(),
		a.weightsCommand(),
		a.optimizeCommand(),
		a.reportCommand(),
		a.mergeCommand(),
		a.showCommand(),
		a.checkCommand(),
		a.initCommand(),
		a.importCommand(),
		a.diceCommand(),
		a.schemaCommand(),
	)
	addHelpers(root)
	return root
}

// prepare looks over the flags of any command before it runs.
func (a *app) prepare(cmd *cobra.Command, _ []string) error {
	given := a.givenFlags(cmd)
	a.warnOfRepeats(given)
	last := map[string]string{}
	for _, flag := range given {
		last[flag.name] = flag.value
	}
	if last["out"] == "" || last["shard"] != "" || cmd.Flags().Lookup("format") == nil { // it saves no report
		return nil
	}
	return a.willSave(last["out"], reportFiles...)
}

// version is the release, or else what the Go toolchain recorded.
func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "development"
}
