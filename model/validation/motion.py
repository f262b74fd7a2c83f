"""Checks free tokens, their placings, the camera and a game's own tests of hulls."""

from collections.abc import Iterator, Mapping
from itertools import product
from typing import Any, get_args

from model import limits
from model.game import Game, Token
from model.motion import HullForm, Placing
from model.paths import Path
from model.topology import board_of
from model.validation.findings import Findings
from model.validation.names import Definition, Names
from model.validation.plan import Behaviour, HullTest, Plan, Routine, Term
from model.validation.problem import Fix
from model.validation.scope import UNSURE
from model.validation.structure import find_part
from model.vocabulary import WORDS
from model.vocabulary.motion import MOTIONS
from model.vocabulary.sprites import SPRITE_WORDS
from model.vocabulary.word import Need, Sort, Word
from model.wording import Phrase, phrase

SMOOTH_SPEED = 60
_FOR_EITHER = ("go", "become", "placed", "removed", "runs_out", "touches")
_FOR_FREE = ("hits_solid", "leaves_board")
_SEEK_ON_CELLS = ("cells_with", "holds", "reaches")
_FOR_CELLS = {
    word.id: word.spelling
    for word in WORDS
    if (Need.TOKEN in word.needs or word.id in ("arrives", "leaves"))
    and word.id not in (*_FOR_EITHER, *_FOR_FREE)
    and word.id not in SPRITE_WORDS
}


def check_motion(game: Game, plan: Plan, findings: Findings) -> None:
    _check_world(game, findings)
    _check_placings(game, findings)
    for index, (token, behaviour) in enumerate(zip(game.tokens, plan.tokens, strict=True)):
        path = ("tokens", index)
        for said in _misfits(token) if token.free else ():
            findings.error((*path, "free"), said)
        for routine in behaviour.routines():
            _check_routine(token, routine, _place_of(routine), findings)
        _check_variables(token, behaviour, plan, path, findings)
    for behaviour in (plan.game, *plan.tokens):
        for routine in behaviour.routines():
            _check_kinds(game, routine, findings)
            _check_searches(game, routine, findings)
    for index, variable in enumerate(game.variables):
        if variable.each_cell and plan.variables[variable.name].sort is Sort.FREE:
            findings.error(("variables", index), phrase("A cell cannot remember a free token."))


def _check_world(game: Game, findings: Findings) -> None:
    if game.camera and game.camera.follows is not None:
        find_part(game, "tokens", game.camera.follows, ("camera", "follows"), findings)
    rooms = {at: token.free.room for at, token in enumerate(game.tokens) if token.free}
    if not rooms:
        return
    path = ("tokens", next(iter(rooms)), "free")
    if not game.cover.ticks:
        fix = Fix(phrase("Give the game a ticking clock"), ("cover", "ticks"), SMOOTH_SPEED)
        findings.error(path, phrase("Free tokens need a ticking clock."), fix=fix)
    if (board := board_of(game)) is None or board.shape != "square":
        findings.error(path, phrase("Free tokens need a square board to move over."))
    if sum(rooms.values()) > limits.FREE_TOKENS:
        message = phrase("A game has room for {most} free tokens in all.", most=limits.FREE_TOKENS)
        largest = max(rooms, key=lambda at: rooms[at])
        findings.error(("tokens", largest, "free"), message, phrase("Give this kind less room."))


def _check_placings(game: Game, findings: Findings) -> None:
    holders = [((), game.placings)]
    levels = ((("levels", at), level.placings) for at, level in enumerate(game.levels))
    for holder, placings in (*holders, *levels):
        counts: dict[int, int] = {}
        for index, placing in enumerate(placings):
            path = (*holder, "placings", index)
            kind = find_part(game, "tokens", placing.token, (*path, "token"), findings)
            if placing.owner is not None:
                find_part(game, "players", placing.owner, (*path, "owner"), findings)
            if kind is not None:
                counts[kind] = counts.get(kind, 0) + 1
                _check_placing(placing, game.tokens[kind], kind, counts[kind], path, findings)


def _check_placing(
    placing: Placing, token: Token, kind: int, nth: int, path: Path, findings: Findings
) -> None:
    if token.free is None:
        message = phrase("“{name}” stands on cells, so it cannot be put here.", name=token.name)
        findings.error(path, message, phrase("Make it a free token, or paint it on the board."))
    elif nth == token.free.room + 1:
        message = phrase(
            "There is room for only {room} of “{name}”.", room=token.free.room, name=token.name
        )
        more = min(2 * token.free.room, limits.FREE_TOKENS)
        fix = Fix(phrase("Make more room"), ("tokens", kind, "free", "room"), more)
        findings.error(path, message, fix=fix)
    elif max(abs(placing.x), abs(placing.y)) > limits.FREE_REACH:
        message = phrase("Nothing can be further than {most} pixels away.", most=limits.FREE_REACH)
        findings.error(path, message)


def _misfits(token: Token) -> Iterator[Phrase]:
    if token.body:
        yield phrase("A free token cannot cover several cells. Give it a size instead.")
    if token.stacks or token.reserve is not None:
        yield phrase("A free token cannot stack or have a reserve. Its room limits it instead.")


def _place_of(routine: Routine[Any]) -> Path:
    return (routine.uses[0] if routine.uses else routine.origin).path


def _terms(routine: Routine[Any]) -> Iterator[Term]:
    return (term for outer in routine.terms() for term in outer.walk())


def is_for_free_tokens(routine: Routine[Any]) -> bool:
    """It moves its own token, or waits for what only a free one does."""
    changed = (
        step.args[0].op for step in routine.walk() if step.op in ("set", "increase", "decrease")
    )
    aimed = (step.args[0].op for step in routine.walk() if step.op == "aim")
    waits = routine.trigger is not None and routine.trigger.op in _FOR_FREE
    return waits or any(op in MOTIONS for op in changed) or "this" in aimed


def is_for_cells(routine: Routine[Any]) -> bool:
    """It takes its token to stand on a cell."""
    return any(op in (*_FOR_CELLS, "here", "go") for op in _ops(routine))


def token_refusal(word: Word, token: Token) -> Phrase | None:
    """Why the word cannot be in this token's own cards, as it is free or on cells."""
    if token.free and word.id in _FOR_CELLS:
        return _only_on_cells(word.id, token)
    if not token.free and word.id in _FOR_FREE:
        return phrase("This happens only to a token that moves freely.")
    return None


def _only_on_cells(op: str, token: Token) -> Phrase:
    return phrase(
        "“{word}” is for tokens on cells, and “{token}” is free.",
        word=_FOR_CELLS[op],
        token=token.name,
    )


def _ops(routine: Routine[Any]) -> list[str]:
    return [step.op for step in routine.walk()] + [term.op for term in _terms(routine)]


def _check_routine(token: Token, routine: Routine[Any], path: Path, findings: Findings) -> None:
    if token.free is None:
        if is_for_free_tokens(routine):
            message = phrase(
                "“{name}” is for a free token, and “{token}” stands on cells.",
                name=routine.part.name,
                token=token.name,
            )
            findings.error(path, message, phrase("Switch on “Moves freely” for it."))
        return
    for op in [op for op in _ops(routine) if op in _FOR_CELLS][:1]:
        findings.error(path, _only_on_cells(op, token))
    if any(step.op == "pick" and step.needs & Need.HERE for step in routine.steps):
        message = phrase("What a free token’s move picks from cannot depend on the token.")
        findings.error(path, message, phrase("Pick among all, and add a require."))
    elif any(term.needs & (Need.TRIAL | Need.THREATS) for term in routine.terms()):
        findings.error(path, phrase("A free token cannot look ahead."))


def _check_variables(
    token: Token, behaviour: Behaviour, plan: Plan, path: Path, findings: Findings
) -> None:
    for name in () if token.free else behaviour.starts:
        if plan.variables[name].home == "token" and plan.variables[name].sort is Sort.FREE:
            findings.error(path, phrase("A token on a cell cannot remember a free token."))


def _check_kinds(game: Game, routine: Routine[Any], findings: Findings) -> None:
    path, event = _place_of(routine), routine.trigger
    for step in routine.walk():
        named = step.args[0] if step.op == "spawn" else None
        if (
            named
            and named.op == "kind"
            and not (named.key < len(game.tokens) and game.tokens[named.key].free)
        ):
            message = phrase("Only a free token can be spawned.")
            findings.error(path, message, phrase("Use “place” for a token that stands on cells."))
    if event and event.op == "touches" and event.args[0].needs & Need.POSITION:
        findings.error(path, phrase("What a rule waits to touch must be known before play starts."))


def _check_searches(game: Game, routine: Routine[Any], findings: Findings) -> None:
    """A free token is never found on a cell."""
    free = {at: token.name for at, token in enumerate(game.tokens) if token.free}
    terms = _terms(routine) if free else ()
    sought = (arg for term in terms if term.op in _SEEK_ON_CELLS for arg in term.args)
    if kind := next((arg for arg in sought if arg.op == "kind" and arg.key in free), None):
        message = phrase(
            "“{name}” looks for “{token}” on cells, but that token moves freely.",
            name=routine.part.name,
            token=free[kind.key],
        )
        hint = phrase("Use a card for free tokens, or the mechanic “Lives” or “Win by clearing”.")
        findings.warn(_place_of(routine), message, hint)


def hull_tests(names: Names, findings: Findings) -> Mapping[tuple[HullForm, HullForm], HullTest]:
    """A define called `box_meets_circle`, or the like, replaces the test of those two forms."""
    tests = {}
    for first, second in product(get_args(HullForm), repeat=2):
        name = f"{first}_meets_{second}"
        if (definition := names.definitions.get(name)) is None:
            continue
        if test := _as_test(definition):
            tests[first, second] = test
            continue
        message = phrase("“{name}” must be a condition on two free tokens.", name=name)
        hint = phrase("It cannot use chance, look ahead, or ask what is touching.")
        findings.error(names.definition_paths.get(name, ("uses", 0, "name")), message, hint)
    return tests


def _as_test(definition: Definition) -> HullTest | None:
    value, parameters = definition.value, definition.parameters
    if value is None or [one.sort for one in (value, *parameters)] != [Sort.FLAG, *[Sort.FREE] * 2]:
        return None
    if value.needs & (UNSURE | Need.HERE | Need.OTHER) or any(
        term.op == "touching" for term in value.walk()
    ):
        return None
    return HullTest(parameters[0].key, parameters[1].key, value)
