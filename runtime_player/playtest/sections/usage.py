"""How much each token, move and rule is used, and how those who use it fare."""

from typing import NamedTuple

from model.paths import Path
from model.wording import Phrase, label, phrase
from runtime_player.playtest import figures
from runtime_player.playtest.batches import move_items
from runtime_player.playtest.figures import percent
from runtime_player.playtest.inference import is_clear, share_interval, shares_differ
from runtime_player.playtest.kernel.surveyor import Fate
from runtime_player.playtest.plan import Example
from runtime_player.playtest.report import Bar, Bars, Section, Text, Tone, offered
from runtime_player.playtest.sample import Sample
from runtime_player.playtest.statistics import Bins

_WORTH_TELLING = 0.05  # a difference in the share of games won, or a share of all games


class Item(NamedTuple):
    number: int  # in the census
    name: Text
    path: Path


class _Contests(NamedTuple):
    """The games that win rates are taken over."""

    games: int
    using: Bins
    title: Phrase


class _Link(NamedTuple):
    """How often a seat won with an item and without it."""

    evidence: float
    item: Item
    seat: int
    using: float
    otherwise: float


def tokens(sample: Sample) -> Section | None:
    """Those that only stand there are left out."""
    manifest, paths = sample.manifest, sample.build.parts.kinds
    movers = {move.token for move in manifest.moves}
    items = [
        Item(kind, label(name), paths[kind])
        for kind, name in enumerate(manifest.kinds[: manifest.token_count])
        if name in movers or sample.statistics.uses[kind]
    ]
    return _section(sample, "tokens", phrase("Tokens"), items)


def moves(sample: Sample) -> Section | None:
    manifest, items = sample.manifest, {}
    listed = zip(move_items(manifest), manifest.moves, sample.build.parts.moves, strict=True)
    for index, (number, move, path) in enumerate(listed):
        name: Text = label(move.name)
        if move.token:
            name = phrase("{token}: {move}", token=label(move.token), move=name)
        if index in sample.build.possible:
            items[number] = Item(number, name, path)
    return _section(sample, "moves", phrase("Moves"), list(items.values()))


def rules(sample: Sample) -> Section | None:
    """A rule is used by the player whose turn it runs in."""
    manifest, paths = sample.manifest, sample.build.parts.sources
    first = len(manifest.kinds) + len(manifest.moves)
    items = [
        Item(first + source, label(manifest.sources[source]), paths[source])
        for source in sample.build.rule_sources
    ]
    return _section(sample, "rules", phrase("Rules"), items)


def _section(sample: Sample, key: str, title: Phrase, items: list[Item]) -> Section | None:
    if not items:
        return None
    statistics = sample.statistics
    uses = [uses_of(sample, item) for item in items]
    games = [sample.share(i.name, statistics.games_using, i.number, path=i.path) for i in items]
    wins = [bar for item in items if (bar := wins_with(sample, item)) and not sample.is_endless]
    charts = (
        Bars(phrase("Uses in a game"), "number", tuple(uses)),
        Bars(phrase("Share of games with a use"), "share", tuple(games)),
        Bars(_contests(sample).title, "share", tuple(wins)),
    )
    verdict, examples = _verdict(sample, items)
    if used := [bar for bar in games if bar.count]:
        rarest = min(used, key=lambda bar: bar.count)
        examples.append((phrase("A game with “{name}”", name=rarest.label), rarest.example))
    shown = offered(*examples)
    return Section(key, title, verdict, Tone.NEUTRAL, tuple(c for c in charts if c.bars), shown)


def uses_of(sample: Sample, item: Item) -> Bar:
    uses = sample.statistics.uses
    count, example = uses[item.number], sample.example(uses, item.number)
    return Bar(item.name, count / sample.games, count, example=example, path=item.path)


def _contests(sample: Sample) -> _Contests:
    """Long games use more of everything and are drawn more, so draws would fake a link."""
    statistics = sample.statistics
    if len(sample.build.side_seats()) == 1:
        return _Contests(sample.games, statistics.seats_using, phrase("Win rate when used"))
    title = phrase("Win rate when used, in games with a winner")
    return _Contests(statistics.fates[Fate.WON], statistics.contenders_using, title)


def wins_with(sample: Sample, item: Item) -> Bar | None:
    statistics, seats = sample.statistics, len(sample.manifest.players)
    start, stop = item.number * seats, (item.number + 1) * seats
    by_seat = _contests(sample).using.totals[start:stop]
    if not (users := sum(by_seat)):
        return None
    share = sum(statistics.winners_using.totals[start:stop]) / users
    games = max(by_seat)  # the users in one game are not independent
    example = sample.example(statistics.winners_using, start, stop)
    interval = share_interval(share * games, games)
    return Bar(item.name, share, users, interval, example=example, path=item.path)


def _verdict(
    sample: Sample, items: list[Item]
) -> tuple[Phrase, list[tuple[Phrase, Example | None]]]:
    statistics, seats = sample.statistics, len(sample.manifest.players)
    games = figures.games(sample.games)
    verdict = phrase("Each was used at some time in {games}.", games=games)
    if unused := [item.name for item in items if not statistics.uses[item.number]]:
        verdict = phrase("Not used in {games}: {names}.", games=games, names=figures.quoted(unused))
    if sample.is_endless:
        return verdict, []
    links = [link for item in items for seat in range(seats) if (link := _link(sample, item, seat))]
    clear = [link for link in links if is_clear(link.evidence, len(items) * seats)]
    if not clear:
        return verdict.then(phrase("None clearly goes with winning or losing.")), []
    link = max(clear, key=lambda link: link.evidence)
    names = {"player": label(sample.manifest.players[link.seat]), "name": link.item.name}
    is_alone = len(sample.build.side_seats()) == 1
    told = phrase(
        "With “{name}”, {player} won {using} of {games}, and without it {otherwise}. "
        "That is a link, and may not be the cause.",
        games=phrase("games") if is_alone else phrase("the games that had a winner"),
        using=percent(link.using),
        otherwise=percent(link.otherwise),
        **names,
    )
    shown = statistics.winners_using if link.using > link.otherwise else _contests(sample).using
    example = sample.example(shown, link.item.number * seats + link.seat)
    return verdict.then(told), [(phrase("{player} with “{name}”", **names), example)]


def _link(sample: Sample, item: Item, seat: int) -> _Link | None:
    statistics, at = sample.statistics, item.number * len(sample.manifest.players) + seat
    contests = _contests(sample)
    used, won = contests.using[at], statistics.winners_using[at]
    unused, won_anyway = contests.games - used, statistics.wins[seat] - won
    if min(used, unused) <= _WORTH_TELLING * contests.games:
        return None
    if abs(won / used - won_anyway / unused) < _WORTH_TELLING:
        return None
    evidence = shares_differ(won, used, won_anyway, unused)
    return _Link(evidence, item, seat, won / used, won_anyway / unused)
