package cli

import (
	"fmt"
	"io"
	"strconv"

	"github.com/cli/browser"
	"github.com/spf13/cobra"

	"fray/cmd/fray/internal/workbench/server"
	"fray/sim/rules"
)

func (a *app) serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve [DIR]",
		Short: "Open the workbench in your browser",
		Long: `Opens a page on which you set up a fight, change a number and watch the odds move.
It has the built-in games and the files of DIR, by default this folder, and reads and
saves nothing outside that. Only this computer can reach it. Ctrl-C stops it.`,
		Example: `  fray serve
  fray serve my-game --port 8080 --no-browser`,
		Args:              takes(0, 1),
		ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
	}
	port := server.UsualPort
	cmd.Flags().Var(parsed{"N", func(text string) error {
		number, err := strconv.ParseUint(text, 10, 16)
		if err != nil {
			return &rules.Error{Problem: fmt.Sprintf("%q is not a port", text), Fix: "give a number up to 65535, or 0 for any that is free"}
		}
		port = int(number)
		return nil
	}}, "port", "the port to listen on, or 0 for any that is free (default one that is always the same for this folder)")
	noBrowser := cmd.Flags().Bool("no-browser", false, "only print the address")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return server.Serve(cmd.Context(), append(args, ".")[0], port, version(), func(address string) {
			fmt.Fprintln(a.stdout, "The workbench is at", address)
			fmt.Fprintln(a.stderr, "Leave this running while you use it. Ctrl-C stops it.")
			if !*noBrowser {
				browser.Stdout, browser.Stderr = io.Discard, io.Discard
				go browser.OpenURL(address) //nolint:errcheck // where there is no browser, the address has been printed
			}
		})
	}
	return cmd
}
