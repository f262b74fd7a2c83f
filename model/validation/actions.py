"""Checks a game's own actions, and finds the key that a move or a scenario names."""

from model.game import Game
from model.keys import BUILT_IN_KEYS, KEYBOARD, MOST_ACTIONS, MOST_PEOPLE, keys_by_person
from model.paths import Path
from model.validation.findings import Findings
from model.validation.plan import Plan, Term
from model.validation.scope import Scope
from model.validation.values import ValueChecker
from model.vocabulary.word import Sort
from model.wording import did_you_mean, phrase


def key_names(game: Game) -> tuple[str, ...]:
    """Each at its number, less 1."""
    return (*BUILT_IN_KEYS, *(action.name for action in game.actions))


def key_name(game: Game, key: Term) -> str | None:
    """None for a value that has an error."""
    if key.op == "own_key":
        return game.actions[int(key.key)].name
    name = key.op.removesuffix("_key")
    return name if name in BUILT_IN_KEYS else None


def key_number(game: Game, key: Term | None) -> int:
    name = key and key_name(game, key)
    return key_names(game).index(name) + 1 if name else 0


def keys_used(game: Game, plan: Plan) -> set[int]:
    """The numbers of those that make a move or are held."""
    moves = (move for one in (plan.game, *plan.tokens) for move in one.moves)
    return {key_number(game, move.key) for move in moves} - {0}


def find_key(values: ValueChecker, name: str, path: Path, scope: Scope) -> Term:
    """A built-in key, an action, or a trait's parameter that is one."""
    if name in BUILT_IN_KEYS:
        return Term(f"{name}_key", Sort.KEY)
    for meaning in values.names.meanings(name, scope):
        if meaning.term.sort is Sort.KEY:
            if meaning.path:
                values.findings.uses[meaning.path].append(path)
            return meaning.term
    own = [one for one, meaning in values.names.own(scope) if meaning.term.sort is Sort.KEY]
    known = (*BUILT_IN_KEYS, *own)
    message = phrase("There is no key or action “{name}”.", name=name)
    hint = phrase("The keys are: {keys}.", keys=", ".join(known))
    values.findings.unknown(path, message, name, known, otherwise=hint)
    return Term("unknown", Sort.KEY)


def check_actions(game: Game, findings: Findings) -> None:
    if len(game.actions) > MOST_ACTIONS:
        message = phrase("A game can have at most {most} actions.", most=MOST_ACTIONS)
        findings.error(("actions", MOST_ACTIONS), message)
    taken: dict[tuple[str, str], str] = {}
    for index, action in enumerate(game.actions):
        path = ("actions", index)
        if action.name.lower() in BUILT_IN_KEYS:
            message = phrase("“{name}” is a built-in key.", name=action.name)
            findings.error((*path, "name"), message, phrase("Give the action another name."))
        if action.mouse == "left" and not game.cover.ticks:
            message = phrase("In a game of turns the left mouse button clicks the board.")
            findings.error((*path, "mouse"), message, phrase("Choose another button."))
        keys = _checked_keys(action.keyboard, (*path, "keyboard"), findings)
        inputs = [
            *(("keyboard", key) for key in keys),
            ("pad", action.pad),
            ("mouse", action.mouse),
        ]
        for field, name in inputs:
            if name and (field, name) in taken:
                said = phrase(
                    "“{name}” already makes {action}.", name=name, action=taken[field, name]
                )
                findings.error((*path, field), said, phrase("Choose another for one of them."))
            elif name:
                taken[field, name] = action.name


def _checked_keys(text: str, path: Path, findings: Findings) -> list[str]:
    people = keys_by_person(text)
    if len(people) > MOST_PEOPLE:
        findings.error(path, phrase("At most {most} people share a keyboard.", most=MOST_PEOPLE))
    keys = [key for one in people for key in one]
    for key in keys:
        if key == "enter" or key not in KEYBOARD:
            message = phrase("An action cannot have the key “{name}”.", name=key[:40])
            usual = phrase("Use a digit, a letter other than P, an arrow, space or shift.")
            is_kept = key in ("enter", "p")
            findings.error(
                path, message, usual if is_kept else did_you_mean(key, KEYBOARD) or usual
            )
    return keys
