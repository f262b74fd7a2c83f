"""Counts the ways to play a number of whole turns."""

from model.wording import phrase
from runtime_player.cartridge import match_on
from runtime_player.kernel.rules import Fault
from runtime_player.manifest import Manifest
from runtime_player.notation import PlayError
from runtime_player.playtest.faults import explain_fault
from runtime_player.typed_moves import play_typed
from runtime_player.wasm import Machine, WasmModule

_SPARE_DECISIONS = 200  # for follow-ups, beyond one decision a turn
_VISITS = 20_000  # between chances to be interrupted


def count_lines(
    manifest: Manifest, rules: WasmModule, turns: int, after: str = "", seed: int = 0
) -> int:
    """`rules` is a playout build, and `after` the typed moves to start from. Raises PlayError."""
    if manifest.tick_rate:
        raise PlayError(phrase("This game has a ticking clock, so it has no turns to count."))
    machine = Machine(rules)
    match = match_on(machine, manifest)
    match.start(seed)
    play_typed(match, after)
    if turns == 0:
        return 1
    search = machine.new("Perft", match.rules, turns, turns + _SPARE_DECISIONS)
    count = 0
    while not search.is_done():
        count += search.count_some(_VISITS)
    if search.too_deep():
        raise PlayError(phrase("These turns have too many moves and follow-ups to count."))
    last = search.deepest()
    if last.fault() not in (Fault.NONE, Fault.STUCK):
        raise PlayError(explain_fault(manifest, last.fault(), last.current(), last.culprit()))
    return count
