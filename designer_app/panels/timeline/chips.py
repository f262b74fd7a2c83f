"""What the chips of the strip say. They are numbered from 0, which is the start."""

from dataclasses import dataclass, replace
from typing import Literal

from runtime_player.by_hand import (
    Change,
    Changed,
    ClearBoard,
    ClearCell,
    PutToken,
    SetPile,
    SetTurn,
    SetVariable,
)
from runtime_player.course import Course
from runtime_player.hosts.qt.translation import say, tr
from runtime_player.kernel.rows import CAPTURES, STAYS
from runtime_player.manifest import Manifest
from runtime_player.messages import is_sealed, word_name, word_sealed, word_value
from runtime_player.notation import NamedMove, Played, Ticks, raw_value, steps_in
from runtime_player.session import Session

Look = Literal["past", "shown", "later", "cut", "end"]


@dataclass(frozen=True)
class Chip:
    number: str
    text: str
    look: Look
    place: int
    seat: int | None = None
    icon: str = ""
    about: str = ""

    @property
    def spoken(self) -> str:
        return " ".join(filter(None, (self.number, self.about or self.text)))


def chip_count(course: Course) -> int:
    return 1 + len(course.entries) + (len(course.cut_off) or 1)


def shown_chip(course: Course) -> int:
    return course.entry_at(course.place) + 1 if course.place else 0


def chip_at(session: Session, index: int) -> Chip:
    course, manifest = session.course, _manifest_to_tell(session)
    if index == 0:
        return Chip("", tr("Start"), "past" if course.place else "shown", 0)
    if index <= len(course.entries):
        played, before = course.entries[index - 1], course.place_before(index - 1)
        place = before + steps_in(played)
        look: Look = "later" if course.place <= before else "past"
        if before < course.place <= place:
            look, place = "shown", course.place
        notes = course.notes(place) if isinstance(played, NamedMove) else 0
        return _chip_of(manifest, played, str(place), look, place, notes, place - before)
    if course.cut_off:
        played = course.cut_off[index - 1 - len(course.entries)]
        return _chip_of(manifest, played, "", "cut", course.last, 0, steps_in(played))
    return _last_chip(session)


def _manifest_to_tell(session: Session) -> Manifest:
    """Once the game is over, no move is a secret."""
    manifest = session.manifest
    if not session.match.rules.has_secrets() or not session.course.outlook().is_over:
        return manifest
    moves = (
        replace(
            move, is_sealed=False, picks=tuple(replace(one, is_secret=False) for one in move.picks)
        )
        for move in manifest.moves
    )
    return replace(manifest, moves=tuple(moves))


def _last_chip(session: Session) -> Chip:
    course, players = session.course, session.manifest.players
    outlook = course.outlook()
    if outlook.has_faulted:
        return Chip("", tr("Stopped"), "end", course.last, icon="alert-circle-outline")
    if outlook.is_over:
        winners = ", ".join(word_name(players[seat]) for seat in outlook.winners)
        said = tr("{players} won", players=winners) if winners else tr("Game over")
        if outlook.is_drawn:
            said = tr("Draw")
        return Chip("", said, "end", course.last, icon="flag-checkered")
    if session.manifest.tick_rate:
        return Chip("", tr("Now"), "end", course.last)
    said = tr("{player} to move", player=word_name(players[outlook.to_move]))
    return Chip(str(course.last + 1), said, "end", course.last)


def _chip_of(
    manifest: Manifest, played: Played, number: str, look: Look, place: int, notes: int, done: int
) -> Chip:
    if isinstance(played, Ticks):
        said = tr("1 tick") if played.count == 1 else tr("{count} ticks", count=played.count)
        if done < played.count:
            said = tr("Tick {done} of {count}", done=done, count=played.count)
        return Chip("", said, look, place, icon="timer-outline")
    if isinstance(played, Changed):
        said = _word_change(played.changes)
        about = tr("Changed by hand: {change}", change=said)
        return Chip(number, said, look, place, icon="hand-back-right-outline", about=about)
    seat = manifest.players.index(played.player) if played.player in manifest.players else None
    said, name = _word_move(manifest, played, notes), word_name(played.name or "")
    name = said if is_sealed(manifest, played.name) else name
    about = f"{word_name(played.player)} · {'' if said.startswith(name) else name + ' '}{said}"
    return Chip(number, said, look, place, seat, about=about)


def _word_move(manifest: Manifest, move: NamedMove, notes: int) -> str:
    if move.name is None:
        return tr("Stops")
    if is_sealed(manifest, move.name):
        return say(word_sealed(manifest, move.name))
    name, cells, picks = word_name(move.name), move.cells, _word_picks(manifest, move)
    if manifest.tick_rate or not cells:
        return " ".join(filter(None, (name, picks, " → ".join(cells) or move.token)))
    if notes & STAYS and len(cells) > 1:
        acted_on = tr("{cells} (by {token})", cells=", ".join(cells[1:]), token=move.token)
        said = f"{name} {acted_on}"
    else:
        said = (" × " if notes & CAPTURES else " → ").join(cells)
    return f"{said} = {picks}" if picks else said


def _word_picks(manifest: Manifest, move: NamedMove) -> str:
    """Those that its cells do not show."""
    picked = dict(move.picks)
    infos = next((info.picks for info in manifest.moves if info.name == move.name), ())
    words = []
    for pick in infos:
        is_shown = pick.sort == "cell" or (pick.sort == "direction" and len(move.cells) > 1)
        raw = raw_value(manifest, pick.sort, picked.get(pick.name))
        if pick.is_secret:
            words.append(tr("a hidden card"))
        elif pick.name in picked and raw is not None and not is_shown:
            word = word_value(manifest, pick.sort, raw)
            words.append(word if isinstance(word, str) else say(word))
    return ", ".join(words)


def _word_change(changes: tuple[Change, ...]) -> str:
    match changes:
        case (ClearBoard(), _, *_):
            return tr("A new position")
        case (ClearBoard(),):
            return tr("Clear the board")
        case (PutToken(cell, kind),):
            return tr("{token} on {cell}", token=word_name(kind), cell=cell)
        case (ClearCell(cell),):
            return tr("Clear {cell}", cell=cell)
        case (SetVariable(name) | SetPile(name),):
            return tr("Set {name}", name=word_name(name))
        case (SetTurn(player),):
            return tr("Turn to {player}", player=word_name(player))
    return tr("By hand")
