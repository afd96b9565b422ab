package cli

import (
	"runtime"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/internal/buildinfo"
	"github.com/ninefold/ninefold/internal/cli/stream"
	"github.com/ninefold/ninefold/solve"
)

const versionHelp = `Version prints the program's version and the kernel that solves classic puzzles
on this CPU. Set NINEFOLD_KERNEL to avx512, avx2, neon or go to force one. All
kernels give the same results.`

func newVersion() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "version",
		Short: "Print the version and the solver kernel in use",
		Long:  versionHelp,
		Args:  cobra.NoArgs,
	}
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		kernel, err := solve.Kernel()
		if err != nil {
			return err
		}
		out, system := stream.NewOutput(cmd.OutOrStdout()), runtime.GOOS+"/"+runtime.GOARCH
		if *asJSON {
			out.PrintJSON(map[string]string{"version": buildinfo.Version(), "kernel": kernel, "system": system})
		} else {
			out.Printf("ninefold %s (%s, kernel %s)\n", buildinfo.Version(), system, kernel)
		}
		return out.Flush()
	}
	return cmd
}
