// Package question answers what the workbench's forms ask. Each is one of fray's commands: the same
// analysis with the same options, the same report, and the words that ask it in a terminal.
package question

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"fray/analysis"
	"fray/reports"
	"fray/scenarios"
	"fray/sim/rules"
)

// Question is a form, filled in. What its Command does not take is ignored.
type Question struct {
	Command string   `json:"command"`
	Vary    []string `json:"vary"` // each as for --vary
	Metric  string   `json:"metric"`
	Goal    string   `json:"goal"` // a value of Metric, max or min
	For     string   `json:"for"`
	Against string   `json:"against"`
	File    string   `json:"file"` // of a study, or of checks
	// IsQuick plays fewer fights than the command would by itself.
	IsQuick bool `json:"isQuick"`
}

// Answer is a report, with what leads on from it.
type Answer struct {
	Report  *reports.Report
	Command string
	// Adopt has the changes that take up what was found: better tactics, or the value that meets a goal.
	Adopt []scenarios.Change
}

// Asker is who asks, and of what.
type Asker struct {
	Files *scenarios.Files
	// Source is the scenario, and Origin leads to it. A study and checks need neither, but for the Origin's Version.
	Source *scenarios.Source
	Origin reports.Origin
	Player analysis.Player
}

// IsOfFile reports whether the question is a file's, and not about the scenario.
func (q Question) IsOfFile() bool { return q.Command == "report" || q.Command == "check" }

// What a quick answer plays. It knows a rate to about a point, and a search finds what is plainly better.
const (
	quickTrials  = 10_000
	quickMatchup = 2_000
	quickBudget  = 500_000
)

// asking is one question on its way to an answer.
type asking struct {
	Question
	Asker
	sampling analysis.Sampling
	axes     []scenarios.Axis
	flags    []string
}

// Ask answers a question.
func Ask(ctx context.Context, q Question, asker Asker) (Answer, error) {
	a := &asking{Question: q, Asker: asker, sampling: analysis.Sampling{Seed: 1, Player: asker.Player}}
	for _, typed := range q.Vary {
		axis, err := scenarios.ParseVary(typed)
		if err != nil {
			return Answer{}, err
		}
		a.axes = append(a.axes, axis)
		a.flags = append(a.flags, "--vary", typed)
	}
	ask, isKnown := map[string]func(context.Context) (Answer, error){
		"compare": a.compare, "tune": a.tune, "rank": a.rank, "bestiary": a.bestiary, "weights": a.weights,
		"optimize": a.optimize, "report": a.study, "check": a.check,
	}[q.Command]
	if !isKnown {
		return Answer{}, fmt.Errorf("the workbench does not ask %q", q.Command)
	}
	return ask(ctx)
}

// text gives a flag a value, unless that is blank.
func (a *asking) text(flag, value string) rules.Text {
	value = strings.TrimSpace(value)
	if value != "" {
		a.flags = append(a.flags, "--"+flag, value)
	}
	return rules.Text{Value: value}
}

func (a *asking) names(flag, value string) []rules.Text {
	if name := a.text(flag, value); name.Given() {
		return []rules.Text{name}
	}
	return nil
}

// ifQuick gives a flag a count, for a quick answer.
func (a *asking) ifQuick(flag string, count int64) int64 {
	if !a.IsQuick {
		return 0
	}
	a.text(flag, strconv.FormatInt(count, 10))
	return count
}

// origin leaves out the changes that an axis replaces.
func (a *asking) origin() reports.Origin { return a.Origin.Varying(a.axes...) }

func (a *asking) answer(command string, report *reports.Report) Answer {
	return Answer{Report: report, Command: a.origin().Command(command, a.flags...)}
}

func (a *asking) compare(ctx context.Context) (Answer, error) {
	a.sampling.Metric, a.sampling.Trials = a.text("metric", a.Metric), a.ifQuick("trials", quickTrials)
	result, err := analysis.Compare(ctx, a.Source, analysis.CompareOptions{Sampling: a.sampling, Vary: a.axes})
	if err != nil {
		return Answer{}, err
	}
	return a.answer("compare", reports.Compare(result, a.origin())), nil
}

func (a *asking) tune(ctx context.Context) (Answer, error) {
	goal := a.text("goal", strings.TrimPrefix(a.Metric+"="+a.Goal, "="))
	result, err := analysis.Tune(ctx, a.Source, analysis.TuneOptions{Sampling: a.sampling, Vary: a.axes, Goal: goal})
	if err != nil {
		return Answer{}, err
	}
	answer := a.answer("tune", reports.Tune(result, a.origin()))
	answer.Adopt = result.Best.Set
	return answer, nil
}

func (a *asking) rank(ctx context.Context) (Answer, error) {
	if len(a.axes) == 0 {
		return Answer{}, &rules.Error{Problem: "nothing is ticked to make builds from", Fix: "tick at least one choice"}
	}
	return a.league(ctx, analysis.RankOptions{Vary: a.axes, Against: a.names("against", a.Against)})
}

func (a *asking) bestiary(ctx context.Context) (Answer, error) {
	a.flags = append(a.flags, "--bestiary")
	a.sampling.Metric = a.text("metric", a.Metric)
	return a.league(ctx, analysis.RankOptions{Bestiary: true})
}

func (a *asking) league(ctx context.Context, options analysis.RankOptions) (Answer, error) {
	options.Sampling = a.sampling
	options.Trials = a.ifQuick("trials", quickMatchup)
	result, err := analysis.Rank(ctx, a.Source, options)
	if err != nil {
		return Answer{}, err
	}
	return a.answer("rank", reports.Rank(result, a.origin())), nil
}

func (a *asking) weights(ctx context.Context) (Answer, error) {
	a.sampling.Metric, a.sampling.Trials = a.text("metric", a.Metric), a.ifQuick("trials", quickTrials)
	result, err := analysis.Weights(ctx, a.Source, analysis.WeightsOptions{Sampling: a.sampling, For: a.names("for", a.For)})
	if err != nil {
		return Answer{}, err
	}
	return a.answer("weights", reports.Weights(result, a.origin())), nil
}

func (a *asking) optimize(ctx context.Context) (Answer, error) {
	a.sampling.Budget, a.sampling.Trials = a.ifQuick("budget", quickBudget), a.ifQuick("trials", quickTrials)
	result, err := analysis.Optimize(ctx, a.Source, analysis.OptimizeOptions{Sampling: a.sampling, For: a.text("for", a.For)})
	if err != nil {
		return Answer{}, err
	}
	answer := a.answer("optimize", reports.Optimize(result, a.origin()))
	for _, list := range result.Lists {
		var lines []rules.Tactic
		for _, line := range list.Lines {
			lines = append(lines, line.Tactic)
		}
		if !list.IsTyped {
			answer.Adopt = append(answer.Adopt, scenarios.SetTactics(list.Combatant, lines))
		}
	}
	return answer, nil
}

func (a *asking) study(ctx context.Context) (Answer, error) {
	study, err := a.Files.OpenStudy(a.File)
	if err == nil {
		err = study.CheckLabels(rules.Text{})
	}
	if err != nil {
		return Answer{}, err
	}
	a.Origin.Scenario, a.sampling.Trials = a.File, a.ifQuick("trials", quickMatchup)
	result, err := analysis.Study(ctx, study, analysis.StudyOptions{Sampling: a.sampling})
	if err != nil {
		return Answer{}, err
	}
	return a.answer("report", reports.Study(result, a.Origin)), nil
}

func (a *asking) check(ctx context.Context) (Answer, error) {
	a.Origin.Scenario = a.File
	checks, err := a.Files.OpenChecks(a.File)
	if err != nil {
		return Answer{}, err
	}
	result, err := analysis.Check(ctx, checks, analysis.CheckOptions{Seed: 1, Player: a.Player, Version: a.Origin.Version})
	if err != nil {
		return Answer{}, err
	}
	return a.answer("check", reports.Check(result)), nil
}
