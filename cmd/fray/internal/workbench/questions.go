package workbench

import (
	"bytes"
	"context"
	"slices"
	"strconv"

	"fray/cmd/fray/internal/workbench/question"
	"fray/cmd/fray/internal/workbench/replay"
	"fray/cmd/fray/internal/workbench/work"
	"fray/reports"
	"fray/scenarios"
)

// This file has the routes that answer more than the odds.

// questions lays out what can be asked. Of a scenario with a fault, that is only studies and checks.
func (b *workbench) questions(_ context.Context, r request, out *stream) error {
	catalog := r.Catalog()
	data := struct {
		question.Offer
		Studies, Checks []work.Entry
	}{Studies: slices.Concat(ofKind(catalog, scenarios.StudyFile), work.BuiltinStudies()), Checks: ofKind(catalog, scenarios.ChecksFile)}
	if scenario, err := load(r.Work); err == nil && scenario.Fault == nil {
		data.Offer = question.OfferFor(scenario.Program)
	}
	h := fill(newHTML(), "questions", "questions", data)
	fill(h, "explore-metric", "choices", data.Metrics)
	fill(h, "happenings", "choices", data.Happenings)
	return out.show(h, reply{})
}

// ask sends progress, and then the report's page.
func (b *workbench) ask(ctx context.Context, r request, out *stream) error {
	asker := question.Asker{Files: r.Files(), Origin: reports.Origin{Version: b.version}, Player: out.player()}
	var answered reply
	if !r.Question.IsOfFile() {
		scenario, err := loadPlayable(r.Work)
		if err != nil {
			return err
		}
		asker.Source, asker.Files = scenario.Source, scenario.Source.Files()
		asker.Origin, answered.NeedsSaving = b.origin(r.Work, scenario.Source)
	}
	answer, err := question.Ask(ctx, r.Question, asker)
	if err != nil {
		return err
	}
	var page bytes.Buffer
	if err := answer.Report.Write(&page, reports.HTML); err != nil {
		return err
	}
	read := work.Read(asker.Files)
	answered.Reads, answered.Stamp = b.follow(read), work.Stamp(read)
	if r.Question.IsOfFile() {
		answered.Needs = answered.Reads
		answered.NeedsSaving = slices.ContainsFunc(answered.Reads, r.HasDraft)
	}
	answered.Changes = asTyped(answer.Adopt)
	answered.Text, answered.Command, answered.Report = page.String(), answer.Command, b.reports.keepAnswer(answer.Report)
	out.send(answered)
	return nil
}

func (b *workbench) replay(ctx context.Context, r request, out *stream) error {
	scenario, err := loadPlayable(r.Work)
	if err != nil {
		return err
	}
	told, err := replay.Tell(ctx, scenario.Source, scenario.Program, r.Search, out.player())
	if err != nil {
		return err
	}
	origin, needsSaving := b.origin(r.Work, scenario.Source)
	command := origin.Command("replay", "--trial", strconv.FormatInt(told.Trial, 10))
	return out.show(fill(newHTML(), "fight", "fight", told), reply{Command: command, NeedsSaving: needsSaving})
}
