"""What the engine is told about a game's free tokens."""

from functools import cache
from itertools import accumulate, takewhile
from math import radians, sin

from generators.compiler.assembly import Assembly
from generators.compiler.code import read_engine
from generators.compiler.engine.free.crowd import Crowd, FreeEvent
from generators.compiler.engine.free.drifting import Drifting
from generators.compiler.engine.free.givens import FENCED, FEW, GHOST, ONE_WAY, SOLID
from generators.compiler.engine.free.measures import NORMAL
from generators.compiler.engine.rules import Rules
from generators.compiler.free_events import FORMS, free_event_of, own_tests, touching_pairs
from generators.kernel.specialise import Givens
from model import limits
from model.game import Token
from model.motion import Hull
from runtime_player.kernel.free_rows import FINE, Fact
from runtime_player.kernel.rules import NOTHING

_HALF = FINE // 2
_MOTION_EVENTS = 1 << FreeEvent.TOUCHES | 1 << FreeEvent.HITS_SOLID | 1 << FreeEvent.LEAVES_BOARD


def free_slots(assembly: Assembly) -> int:
    return 2 * sum(token.free.room for token in assembly.game.tokens if token.free)


def free_givens(assembly: Assembly) -> Givens:
    game, marks = assembly.game, assembly.storage.free_marks
    tokens, camera = game.tokens, game.camera
    numbers: dict[str | None, int] = {token.name: kind for kind, token in enumerate(tokens)}
    orders = {kind: token.free.order for kind, token in enumerate(tokens) if token.free}
    rooms = [token.free.room if token.free else 0 for token in tokens]
    buckets = [int(room > 0) if room <= FEW else 1 << (2 * room - 1).bit_length() for room in rooms]
    solids = [kind for kind, token in enumerate(tokens) if token.solid and orders]
    is_fenced = any(token.free and token.free.fenced for token in tokens)
    sprites = [token.look.sprite for token in tokens]
    return {
        "FREE": bool(orders),
        "SLOTS": free_slots(assembly),
        "FACTS": Fact.VARIABLES + len(marks),
        "FREE_MARKS": len(marks),
        "CELL_SIZE": assembly.grid.board.cell_size,
        "FREE_KINDS": len(orders),
        "DRAWN": sorted(orders, key=lambda kind: orders[kind]),
        "ROOMS": rooms,
        "PARENTS": [numbers.get(token.extends, NOTHING) for token in tokens],
        "SPRITES": [sprites.index(sprite) for sprite in sprites],
        "NATURES": [_nature_of(token) for token in tokens],
        "BUCKET_STARTS": list(accumulate(buckets, initial=0)),
        "BUCKETS": sum(buckets),
        "MESHED": max(rooms, default=0) > FEW,
        "FREE_KIND_MARKS": [
            int(mark.part.name in one.starts) for one in assembly.plan.tokens for mark in marks
        ],
        "SOLIDS": len(solids),
        "SOLID_KINDS": solids,
        "BLOCKS": bool(solids) or is_fenced,
        "FENCES": is_fenced,
        "OWN_TESTS": sum(1 << number for number in own_tests(assembly)),
        "SINES": [round(sin(radians(degrees)) * NORMAL) for degrees in range(91)],
        "CAMERA_COLUMNS": camera.columns if camera else 0,
        "CAMERA_ROWS": camera.rows if camera else 0,
        "FOLLOWED": numbers.get(camera.follows, NOTHING) if camera else NOTHING,
        **_shape_givens(assembly),
        **_event_givens(assembly),
        **({} if orders else _no_fields()),
    }


@cache
def _no_fields() -> Givens:
    """A game without free tokens keeps nothing of theirs."""
    classes = takewhile(lambda one: one is not Crowd.__base__, Drifting.__mro__)
    names = {name for one in classes for name in _fields_of(one)}
    fields = next(one for one in read_engine(Rules).records if one.name == "Rules").fields
    return {f"Rules.{one.name}": () if one.length else 0 for one in fields if one.name in names}


def _fields_of(part: type) -> tuple[str, ...]:
    made = vars(part).get("__init__")
    return made.__code__.co_names if made else ()


def _nature_of(token: Token) -> int:
    nature = SOLID * token.solid + ONE_WAY * bool(token.hull and token.hull.one_way)
    return nature + (GHOST * token.free.ghost + FENCED * token.free.fenced if token.free else 0)


def _shape_givens(assembly: Assembly) -> Givens:
    tokens, side = assembly.game.tokens, assembly.grid.board.cell_size
    looks = [(one.free.width, one.free.height) if one.free else (side, side) for one in tokens]
    hulls = [token.hull or Hull() for token in tokens]
    halves = [_halves(hull, *look) for hull, look in zip(hulls, looks, strict=True)]
    radii = [wide * (hull.form == "circle") for hull, (wide, _) in zip(hulls, halves, strict=True)]
    return {
        "LOOK_WIDTHS": [width * _HALF for width, _ in looks],
        "LOOK_HEIGHTS": [height * _HALF for _, height in looks],
        "HULL_XS": [hull.x * FINE for hull in hulls],
        "HULL_YS": [hull.y * FINE for hull in hulls],
        "HULL_WIDTHS": [wide for wide, _ in halves],
        "HULL_HEIGHTS": [high for _, high in halves],
        "HULL_RADII": radii,
        "HULL_FORMS": [FORMS.index(hull.form) for hull in hulls],
        "ROUND": any(radii),
    }


def _halves(hull: Hull, width: int, height: int) -> tuple[int, int]:
    """A point has the least size that there is, or it would slip between two tiles."""
    if hull.form == "point":
        return 1, 1
    if hull.form == "circle":
        return (radius := (hull.width or min(width, height)) * _HALF), radius
    return (hull.width or width) * _HALF, (hull.height or height) * _HALF


def _event_givens(assembly: Assembly) -> Givens:
    heard, timers, every = [0] * len(assembly.game.tokens), 0, 0
    for kind, rule in assembly.rules:
        event = free_event_of(assembly, kind, rule.trigger) if rule.trigger else None
        if kind is not None and event is not None:
            heard[kind] |= 1 << min(event, FreeEvent.RUNS_OUT)
            every |= heard[kind]
    if every >> FreeEvent.RUNS_OUT:
        timers = sum(mark.part.counts_down for mark in assembly.storage.free_marks)
    slots, pairs = free_slots(assembly), touching_pairs(assembly)
    each = 2 + limits.PILE_UP * bool(pairs)
    return {
        "HEARD": heard,
        "PAIRS": len(pairs),
        "PAIRED": [kind for pair in pairs for kind in pair],
        "NEWS_ROOM": slots * (2 + timers) if every & ~_MOTION_EVENTS else 0,
        "CONTACT_ROOM": slots // 2 * each + limits.CONTACTS
        if slots and every & _MOTION_EVENTS
        else 0,
    }
