package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/draw"
	"github.com/ninefold/ninefold/logic"
)

// The flags that several commands have. Each is worded and checked here, once.

// addChoiceFlag adds a flag that takes one of some names, which its help lists and a shell completes.
func addChoiceFlag(cmd *cobra.Command, to *string, name, byDefault, usage string, choices []string) {
	cmd.Flags().StringVar(to, name, byDefault, usage+": "+oneOf(choices))
	completeWith(cmd, name, choices)
}

// addListFlag is addChoiceFlag for a flag that takes several of the names, with commas between.
func addListFlag(cmd *cobra.Command, to *[]string, name, usage string, choices []string) {
	cmd.Flags().StringSliceVar(to, name, nil, usage+": "+strings.Join(choices, ", "))
	completeWith(cmd, name, choices)
}

// completeWith makes a shell complete a flag, which cmd must have, with the choices.
func completeWith(cmd *cobra.Command, flag string, choices []string) {
	_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
}

// oneOf words two or more choices as "a, b or c".
func oneOf(choices []string) string {
	last := len(choices) - 1
	return strings.Join(choices[:last], ", ") + " or " + choices[last]
}

func stringsOf[T any](values []T) []string {
	names := make([]string, len(values))
	for i, value := range values {
		names[i] = fmt.Sprint(value)
	}
	return names
}

func addSymbolsFlag(cmd *cobra.Command, to *string) {
	addChoiceFlag(cmd, to, "symbols", string(draw.Numbers), "the `SYMBOLS` that show the digits", stringsOf(draw.AllSymbols()))
}

func addThreadsFlag(cmd *cobra.Command, to *int) {
	cmd.Flags().IntVar(to, "threads", 0, "use at most `N` threads (default all cores)")
}

// addTimeoutFlag adds --timeout, which bounds some work, as in "a puzzle".
func addTimeoutFlag(cmd *cobra.Command, to *time.Duration, byDefault time.Duration, work string) {
	cmd.Flags().DurationVar(to, "timeout", byDefault, "give up on "+work+" after `TIME`, such as 500ms or 10s; 0 for no limit")
}

// checkThreadsAndTimeout checks those of the two flags that cmd has.
func checkThreadsAndTimeout(cmd *cobra.Command) error {
	if threads, err := cmd.Flags().GetInt("threads"); err == nil && threads < 0 {
		return fmt.Errorf("--threads cannot be negative, as %d is", threads)
	}
	if timeout, err := cmd.Flags().GetDuration("timeout"); err == nil && timeout < 0 {
		return fmt.Errorf("--timeout cannot be negative, as %v is", timeout)
	}
	return nil
}

// withTimeout bounds some work by --timeout, where 0 is no bound.
func withTimeout(ctx context.Context, timeout time.Duration) (context.Context, context.CancelFunc) {
	if timeout == 0 {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, timeout)
}

// parseRatingFlag reads --rating: "A-B", "A" for "A-A", "A-" for A or more, or "-B" for B or less.
func parseRatingFlag(text string) (low, high logic.Rating, err error) {
	first, last, isRange := strings.Cut(strings.ReplaceAll(strings.TrimSpace(text), "–", "-"), "-")
	switch {
	case !isRange:
		last = first
	case last == "":
		last = logic.MaxRating.String()
	case first == "":
		first = "0"
	}
	low, lowErr := logic.ParseRating(strings.TrimSpace(first))
	high, highErr := logic.ParseRating(strings.TrimSpace(last))
	if err := cmp.Or(lowErr, highErr); err != nil {
		return 0, 0, fmt.Errorf("--rating: %w", err)
	}
	if high == 0 {
		return 0, 0, errors.New("--rating: the scale starts at 1.0")
	}
	return low, high, nil
}
