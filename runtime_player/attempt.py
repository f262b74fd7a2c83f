"""What a person tried to do."""

from dataclasses import dataclass

from runtime_player.kernel.rules import NOBODY, NOTHING, Key
from runtime_player.notation import NamedMove, named_value
from runtime_player.session import Session


@dataclass(frozen=True)
class Attempt:
    """The cells clicked, or a key with the token that was selected. With no seat, none was due."""

    seat: int | None
    cells: tuple[int, ...] = ()
    key: Key = Key.NONE
    move: NamedMove | None = None  # if it was tried with a card, a pile or the dice


def take_refused(session: Session) -> Attempt | None:
    """What the console has refused since it was last asked, unless it is a key of no move."""
    refusal = session.console.refusal()
    if not refusal.is_new:
        return None
    refusal.is_new = False
    key, moves = Key(refusal.key), range(len(session.manifest.moves))
    if key != Key.NONE and key not in map(session.match.rules.key_of, moves):
        return None
    seat = None if refusal.seat == NOBODY else refusal.seat
    if seat is not None and refusal.move != NOTHING:
        manifest = session.manifest
        info = manifest.moves[refusal.move]
        picks = [info.picks[refusal.pick]] if refusal.pick != NOTHING else []
        values = ((pick.name, named_value(manifest, pick.sort, refusal.value)) for pick in picks)
        move = NamedMove(manifest.players[seat], info.name, None, frozenset(values))
        return Attempt(seat, move=move)
    return Attempt(seat, tuple(refusal.cells[: refusal.clicks]), key)
