"""A playtest with the fuller statistics."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from model.wording import phrase
from runtime_player.playtest import figures
from runtime_player.playtest.batches import job_of, play_batch
from runtime_player.playtest.build import SurveyBuild
from runtime_player.playtest.findings import find_missing, troubles_in
from runtime_player.playtest.kernel.standings import LONGEST_ROLLOUT
from runtime_player.playtest.plan import Duel, Example, Manner, Plan, series_of
from runtime_player.playtest.report import Finding, Report, Section
from runtime_player.playtest.sample import Fought, Sample
from runtime_player.playtest.sections import changes, course, heat, results, skill, usage, values
from runtime_player.playtest.sections.playing_cards import playing_cards
from runtime_player.playtest.workers import Stop, Workers, now_and_then, run_jobs

_TRIED_GAMES = 8
_MOST_ROLLED_CELLS = 900  # on a larger board, rollouts would take most of the time


@dataclass(frozen=True)
class Survey:
    """`missing` is what never happened, and is known only once all games are played."""

    plan: Plan
    main: Sample
    duels: tuple[Fought, ...]
    played: int
    planned: int
    missing: tuple[Finding, ...] = ()


def run_survey(build: SurveyBuild, plan: Plan, workers: Workers) -> Iterator[Survey]:
    """Yields it as it grows, and at least once."""
    return now_and_then(_grown(build, plan, workers))


def report_of(survey: Survey, before: Survey | None = None) -> Report:
    """`before` is a survey of an earlier version of the design."""
    main = survey.main
    summary = phrase(
        "{games} between {bots}, from seed {seed}.",
        games=figures.games(main.games),
        bots=figures.bots(main.series.bots),
        seed=survey.plan.seed,
    )
    sections = _sections(survey, before) if main.games else ()
    any_game = ((phrase("The first game"), Example(main.series, 0)),)
    return Report(
        main.manifest.title,
        summary,
        survey.played,
        survey.planned,
        tuple(replace(one, examples=one.examples or any_game) for one in sections if one),
        (*troubles_in(main.series, main.statistics), *survey.missing),
    )


def _sections(survey: Survey, before: Survey | None) -> Iterator[Section | None]:
    main = survey.main
    if before and before.main.games:
        yield changes.changes(before.main, main)
    if main.is_endless:
        yield from (
            results.no_end(main),
            values.values(main),
            course.choices(main),
            heat.heat(main),
        )
        yield from (usage.tokens(main), usage.moves(main), usage.rules(main))
        return
    yield from (results.wins(main), results.endings(main), playing_cards(main))
    yield from (course.length(main), course.lead(main), course.choices(main))
    yield from (skill.skill(survey.duels), heat.heat(main))
    yield from (usage.tokens(main), usage.moves(main), usage.rules(main), values.values(main))


def _grown(build: SurveyBuild, plan: Plan, workers: Workers) -> Iterator[Survey]:
    main = series_of(build, plan, Manner.MEASURED)
    wanted = [(replace(main, rolls_out=_needs_rollouts(build, workers.stop)), plan.games)]
    for duel in plan.duels:
        wanted += [
            (series_of(build, one), one.games) for one in _duel_plans(build, duel, plan.seed)
        ]
    samples = [Sample(series) for series, _ in wanted]
    each = len(build.side_seats()) + 1

    def so_far() -> Survey:
        fought = (
            Fought(duel, samples[at], tuple(samples[at + 1 : at + each]))
            for duel, at in zip(plan.duels, range(1, len(samples), each), strict=True)
        )
        played, planned = sum(one.games for one in samples), sum(games for _, games in wanted)
        return Survey(plan, samples[0], tuple(fought), played, planned)

    yield so_far()
    for index, statistics in run_jobs((job_of(*one) for one in wanted), workers):
        samples[index] = Sample(samples[index].series, statistics)
        yield so_far()
    if not workers.stop.is_set():
        missing = find_missing(samples[0].series, samples[0].statistics, workers.stop)
        yield replace(so_far(), missing=missing)


def _needs_rollouts(build: SurveyBuild, stop: Stop) -> bool:
    """Where no token is ever taken, counting them says nothing of who leads."""
    if build.has_worth or len(build.side_seats()) == 1 or len(build.cells) > _MOST_ROLLED_CELLS:
        return False
    brief = replace(series_of(build, Plan()), patience=LONGEST_ROLLOUT)
    tried = play_batch(brief, range(_TRIED_GAMES), stop)
    return tried is not None and not (tried.removals.count or tried.unfinished)


def _duel_plans(build: SurveyBuild, duel: Duel, seed: int) -> Iterator[Plan]:
    sides = build.side_seats()
    yield Plan(duel.games, (duel.weaker,), seed)
    for side in sides:
        bots = tuple(duel.stronger if one == side else duel.weaker for one in build.sides)
        yield Plan(-(-duel.games // len(sides)), bots, seed)
