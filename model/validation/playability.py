"""Checks on a whole game's behaviour, once its traits are mixed in."""

from collections.abc import Iterator

from model.game import Game, Move
from model.paths import Path
from model.topology import NO_BOARD, Topology, board_of, topology_of
from model.validation.findings import Findings
from model.validation.leaks import check_leaks
from model.validation.plan import Behaviour, Plan, Routine, Term
from model.validation.problem import Fix
from model.validation.tracks import check_race
from model.vocabulary.directions import COMPASS, DIRECTION_SETS, RELATIVE
from model.vocabulary.word import Need, Sort
from model.wording import phrase


def check_playability(game: Game, plan: Plan, findings: Findings) -> None:
    for path, behaviour in _behaviours(plan):
        _check_trials(behaviour, plan.game, path, findings)
        _check_timings(game, behaviour, path, findings)
    _check_events(game, plan, findings)
    check_leaks(game, plan, findings)
    _check_contests(game, plan, findings)
    board = board_of(game)
    if board is None:
        return
    is_ticking, has_free = bool(game.cover.ticks), any(token.free for token in game.tokens)
    if not any(_opens_turns(one) or (is_ticking and one.rules) for _, one in _behaviours(plan)):
        if game.tokens:
            hint = phrase("Mark a token’s moves on its diagram, or add a trait or a mechanic.")
            if has_free:
                hint = phrase("Give a token a trait such as “Walks top down” or “Bounces”.")
            elif is_ticking:
                hint = phrase("Give a token a trait such as “Runs while held” or “Drifts”.")
            findings.warn(("tokens", 0), phrase("Nothing can move yet."), hint)
        elif board is NO_BOARD:
            hint = phrase("Add a move, or a mechanic such as “Play card”.")
            findings.warn(("moves",), phrase("The players have no move yet."), hint)
        else:
            hint = phrase("Add a token, and drag it onto the board.")
            findings.warn(("board",), phrase("The game has no tokens yet."), hint)
        return
    if is_ticking:  # its rules can move anything, and it needs no end
        if has_free:
            _check_set_out(game, plan, findings)
        return
    _check_idle_tokens(game, plan, topology_of(board), findings)
    _check_stacks(game, plan, findings)
    check_race(game, plan, findings)
    # One player can play on for a better score for as long as they like.
    is_pastime = len(game.players) == 1 and any(one.part.shown for one in plan.variables.values())
    if not plan.game.endings and not (is_pastime or game.cover.scoring):
        hint = phrase("Choose a way to win under Mechanics, or add an ending of your own.")
        findings.warn(("endings",), phrase("The game never ends."), hint)
    else:
        _check_set_out(game, plan, findings)


def _check_set_out(game: Game, plan: Plan, findings: Findings) -> None:
    if _stays_empty(game, plan):
        hint = phrase("Drag tokens onto the board in the set-up.")
        findings.warn(("setup",), phrase("No token is on the board, so nobody can move."), hint)


def _behaviours(plan: Plan) -> Iterator[tuple[Path, Behaviour]]:
    yield ("moves",), plan.game
    yield from ((("tokens", index), token) for index, token in enumerate(plan.tokens))


def _opens_turns(behaviour: Behaviour) -> bool:
    return any(not move.part.follow_up for move in behaviour.moves)


def _stays_empty(game: Game, plan: Plan) -> bool:
    """Only the game's own moves and rules can act on an empty board."""
    steps = (step for rule in plan.game.rules for step in rule.walk())
    places = any(step.op in ("place", "drop_in", "spawn") for step in steps)
    return not (game.setup.legend or game.placings or game.levels or plan.game.moves or places)


def _check_trials(behaviour: Behaviour, game: Behaviour, path: Path, findings: Findings) -> None:
    """Trying such a move out would show how the dice will fall."""
    laws = [step for law in (*behaviour.laws, *game.laws) for step in law.steps]
    for move in behaviour.moves:
        is_tried = any(s.needs & (Need.TRIAL | Need.LAW) for s in (*move.steps, *laws))
        if is_tried and any(Need.CHANCE in step.needs for step in move.steps):
            message = phrase("“{name}” is tried out, so it cannot use chance.", name=move.part.name)
            findings.error(path, message, phrase("Put the chance in a rule."))


def _check_timings(game: Game, behaviour: Behaviour, path: Path, findings: Findings) -> None:
    for move in behaviour.moves if game.cover.ticks else ():
        if move.part.timing:
            message = phrase(
                "“{name}” waits for other players, so it needs turns.", name=move.part.name
            )
            findings.error(path, message, phrase("With a clock, everyone may move at every tick."))


def _check_events(game: Game, plan: Plan, findings: Findings) -> None:
    events = {one.name: ("defines", at) for at, one in enumerate(game.defines) if one.event}
    routines = [one for _, owner in _behaviours(plan) for one in owner.routines() if events]
    triggers = (one.trigger for one in routines if one.trigger)
    heard = {trigger.args[0].key for trigger in triggers if trigger.op == "announced"}
    told = {step.args[0].key for one in routines for step in one.walk() if step.op == "announce"}
    for name, path in events.items():
        if name in heard - told:
            message = phrase("Nothing announces “{name}”.", name=name)
            findings.warn(path, message, phrase("Add its card to a move or a rule."))
        elif name in told - heard:
            message = phrase("No rule waits for “{name}”.", name=name)
            findings.warn(path, message, phrase("Put it in the When lane of a rule."))


def _check_contests(game: Game, plan: Plan, findings: Findings) -> None:
    """Players who are compared by a number that they share always tie."""
    steps = [step for ending in plan.game.endings for step in ending.walk()]
    terms = (term for step in steps for arg in step.args for term in arg.walk())
    measures = {one.args[0] for one in terms if one.op == "leader"}
    measures |= {step.args[0] for step in steps if step.op == "most_wins"}
    for index, variable in enumerate(game.variables):
        is_shared = not (variable.each_player or variable.each_cell)
        if is_shared and Term("variable", Sort.NUMBER, key=variable.name) in measures:
            message = phrase(
                "All players share “{name}”, so none has the most.", name=variable.name
            )
            fix = Fix(phrase("Give each their own"), ("variables", index, "each_player"), True)
            findings.warn(("variables", index), message, fix=fix)


def _check_idle_tokens(game: Game, plan: Plan, topology: Topology, findings: Findings) -> None:
    set_out = {legend.token for legend in game.setup.legend}
    for index, (token, behaviour) in enumerate(zip(game.tokens, plan.tokens, strict=True)):
        # A token that players place, or that only rules move, needs no moves.
        is_scenery = token.neutral or token.layer or behaviour.rules or plan.game.moves
        expects_moves = behaviour.moves or (token.name in set_out and not is_scenery)
        if expects_moves and not any(may_be_legal(move, topology) for move in behaviour.moves):
            hint = phrase("None of its directions leads anywhere on this board.")
            if not behaviour.moves:
                hint = phrase("Mark its moves on the diagram, unless it is meant to stand still.")
            message = phrase("“{name}” can never move.", name=token.name)
            findings.warn(("tokens", index), message, hint)


def _check_stacks(game: Game, plan: Plan, findings: Findings) -> None:
    if any(token.stacks for token in game.tokens):
        return
    for index, (token, behaviour) in enumerate(zip(game.tokens, plan.tokens, strict=True)):
        terms = (term for one in behaviour.routines() for term in one.terms())
        if any(inner.op == "how_many" for term in terms for inner in term.walk()):
            path = ("tokens", index, "stacks")
            message = phrase("“{name}” counts a stack, but no token stacks.", name=token.name)
            hint = phrase("A cell holds one token, unless several may share it.")
            fix = Fix(phrase("Let “{name}” stack", name=token.name), path, True)
            findings.warn(path, message, hint, fix)


def may_be_legal(move: Routine[Move], topology: Topology) -> bool:
    sources = (step.args[1] for step in move.steps if step.op == "pick")
    lines = (s.args[1] if s.op in ("open_cells", "first_tokens") else s for s in sources)
    return all(_may_lead_on(ways, topology) for ways in lines if ways.sort is Sort.DIRECTIONS)


def _may_lead_on(ways: Term, topology: Topology) -> bool:
    if ways.op == "list":
        return any(_may_lead_on(way, topology) for way in ways.args)
    if ways.op not in (*RELATIVE, *COMPASS, *DIRECTION_SETS):
        return True
    offsets = {way for facing in topology.facings for way in topology.ways(ways.op, facing)}
    return any(topology.neighbour(cell, way) for way in offsets for cell in topology.route)
