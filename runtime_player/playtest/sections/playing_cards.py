"""How often each playing card is drawn and played, and whether one is much stronger than the rest.

The verdict rests on drawing, which is luck, and not on playing, which winners do more of. Each card
is compared with the others, since in some games whoever draws most is losing. Where all hold
every card, as in a draft, drawing tells nothing, so a lead in playing counts too, at the least that
its interval allows.
"""

from collections.abc import Iterable
from typing import NamedTuple

from model.wording import Phrase, label, phrase
from runtime_player.playtest import figures
from runtime_player.playtest.figures import percent
from runtime_player.playtest.inference import is_clear, share_interval, shares_differ
from runtime_player.playtest.report import Bar, Bars, Section, Tone, offered
from runtime_player.playtest.sample import Sample
from runtime_player.playtest.sections.usage import Item, uses_of, wins_with

_FAR_AHEAD = 0.1  # in the share of games won
_MOST_BARS = 60


class _Record(NamedTuple):
    """`trials` is fewer than the draws, as those of one player in one game share a result."""

    item: Item
    draws: int
    wins: int
    trials: int

    @property
    def share(self) -> float:
        return self.wins / self.draws


class _Lead(NamedTuple):
    record: _Record
    others: float

    @property
    def gap(self) -> float:
        return self.record.share - self.others


def playing_cards(sample: Sample) -> Section | None:
    manifest, statistics, paths = sample.manifest, sample.statistics, sample.build.parts.kinds
    kinds = range(manifest.token_count, len(manifest.kinds))
    items = [Item(kind, label(manifest.kinds[kind]), paths[kind]) for kind in kinds]
    if not any(statistics.draws[kind] or statistics.uses[kind] for kind in kinds):
        return None
    records = [record for item in items if (record := _record(sample, item))]
    played = [bar for item in items if (bar := wins_with(sample, item))]
    charts = (
        _chart(phrase("Win rate when drawn"), True, (_wins(sample, one) for one in records)),
        _chart(phrase("Win rate when played"), True, played),
        _chart(phrase("Draws in a game"), False, (_draws(sample, one) for one in items)),
        _chart(phrase("Plays in a game"), False, (uses_of(sample, one) for one in items)),
    )
    leads = sorted(_clear_leads(records), key=lambda lead: -lead.gap)
    verdict, tone = _verdict(records, leads)
    if tone is not Tone.WARNING and (doubt := _strong_in_play(played)):
        verdict, tone = doubt, Tone.WARNING
    unplayed = [item.name for item in items if not statistics.uses[item.number]]
    if 0 < len(unplayed) < len(items):
        verdict = verdict.then(phrase("Never played: {names}.", names=figures.quoted(unplayed)))
    examples = (
        (
            phrase("A win with “{name}”", name=lead.record.item.name),
            sample.example(statistics.winning_draws, lead.record.item.number),
        )
        for lead in leads[:1]
    )
    shown = tuple(chart for chart in charts if any(bar.count for bar in chart.bars))
    return Section("cards", phrase("Playing cards"), verdict, tone, shown, offered(*examples))


def _record(sample: Sample, item: Item) -> _Record | None:
    statistics, kind = sample.statistics, item.number
    is_alone = len(sample.build.side_seats()) == 1
    draws = (statistics.draws if is_alone else statistics.contested_draws)[kind]
    if not draws:
        return None
    trials = max(1, draws * statistics.drawers[kind] // statistics.draws[kind])
    return _Record(item, draws, statistics.winning_draws[kind], trials)


def _wins(sample: Sample, record: _Record) -> Bar:
    item, interval = record.item, share_interval(record.share * record.trials, record.trials)
    example = sample.example(sample.statistics.winning_draws, item.number)
    return Bar(item.name, record.share, record.draws, interval, example=example, path=item.path)


def _draws(sample: Sample, item: Item) -> Bar:
    draws = sample.statistics.draws
    count, example = draws[item.number], sample.example(draws, item.number)
    return Bar(item.name, count / sample.games, count, example=example, path=item.path)


def _chart(title: Phrase, is_share: bool, bars: Iterable[Bar | None]) -> Bars:
    ranked, half = sorted(filter(None, bars), key=lambda bar: -bar.value), _MOST_BARS // 2
    if len(ranked) > _MOST_BARS:
        title = phrase("{title}: the highest and the lowest {count}", title=title, count=half)
        del ranked[half:-half]
    return Bars(title, "share" if is_share else "number", tuple(ranked))


def _clear_leads(records: list[_Record]) -> Iterable[_Lead]:
    """The more cards there are to look at, the more evidence each needs."""
    draws, wins = sum(one.draws for one in records), sum(one.wins for one in records)
    trials = sum(one.trials for one in records)
    for one in records if len(records) > 1 else ():
        others, rest = (wins - one.wins) / (draws - one.draws), trials - one.trials
        evidence = shares_differ(one.share * one.trials, one.trials, others * rest, rest)
        if is_clear(evidence, len(records)):
            yield _Lead(one, others)


def _verdict(records: list[_Record], leads: list[_Lead]) -> tuple[Phrase, Tone]:
    if len(records) < 2:
        return phrase("Too few cards came into a hand to compare them."), Tone.NEUTRAL
    if leads and leads[0].gap >= _FAR_AHEAD:
        said = phrase("“{name}” looks too strong.", name=leads[0].record.item.name)
        said = said.then(_told(leads[0]))
        if more := [lead.record.item.name for lead in leads[1:] if lead.gap >= _FAR_AHEAD]:
            said = said.then(phrase("Also far ahead: {names}.", names=figures.quoted(more)))
        return said, Tone.WARNING
    intervals = [share_interval(one.share * one.trials, one.trials) for one in records]
    if max(high - low for low, high in intervals) > 2 * _FAR_AHEAD:
        return phrase("No card stands out so far, but some were seldom drawn."), Tone.UNSURE
    said = phrase("No card is far stronger than the rest.")
    if leads:
        said = said.then(_told(max(leads, key=lambda lead: abs(lead.gap))))
    return said, Tone.GOOD


def _strong_in_play(played: list[Bar]) -> Phrase | None:
    if len(played) < 2:
        return None
    best, *rest = sorted(played, key=lambda bar: -(bar.interval or (0, 0))[0])
    others = sum(bar.value * bar.count for bar in rest) / sum(bar.count for bar in rest)
    if not best.interval or best.interval[0] - others < _FAR_AHEAD:
        return None
    return phrase(
        "“{name}” may be too strong. A player who played it won {share} of the time, "
        "and with another card {others}.",
        name=best.label,
        share=percent(best.value),
        others=percent(others),
    )


def _told(lead: _Lead) -> Phrase:
    return phrase(
        "A player who drew “{name}” won {share} of the time, and with another card {others}.",
        name=lead.record.item.name,
        share=percent(lead.record.share),
        others=percent(lead.others),
    )
