"""What bots try to get: one number for a player, from the tokens' worth and the game's wish."""

from collections.abc import Iterator, Mapping

from model.game import Game, Token
from model.validation.plan import Behaviour, Term, VariablePlan, compound
from model.validation.scope import UNSURE, Scope
from model.validation.values import ValueChecker
from model.vocabulary.word import Need, Slot, Sort


def check_worth(game: Game, values: ValueChecker, clock: Need) -> list[Term]:
    """The numbers that the designer wants added up."""
    terms = [_owned(index, token) for index, token in enumerate(game.tokens) if token.worth_to_bots]
    if game.cover.wish is not None:
        scope = Scope(Need.POSITION | clock, game.cover.title)
        path, slot = ("cover", "wish", "value"), Slot("value", Sort.NUMBER)
        terms.append(values.check(game.cover.wish.value, slot, path, scope))
    return terms


def evident_worth(game: Behaviour, variables: Mapping[str, VariablePlan]) -> list[Term]:
    """What an ending rewards the most of, or else the players' score."""
    scores = (
        Term("variable", Sort.NUMBER, key=name)
        for name, variable in variables.items()
        if (name.lower(), variable.home, variable.sort) == ("score", "player", Sort.NUMBER)
    )
    return [*_rewarded(game), *scores][:1]


def _rewarded(game: Behaviour) -> Iterator[Term]:
    for ending in game.endings:
        named = {step.args[0]: step.args[1] for step in ending.walk() if step.op == "let"}
        winners = (step.args[0] for step in ending.walk() if step.op == "win")
        leaders = (named.get(one, one) for one in winners)
        measures = [step.args[0] for step in ending.walk() if step.op == "most_wins"]
        for measure in (*measures, *(one.args[0] for one in leaders if one.op == "leader")):
            stands_alone = all(term.op != "local" for term in measure.walk())
            if stands_alone and not measure.needs & UNSURE:
                yield measure


def _owned(index: int, token: Token) -> Term:
    of_kind = compound("cells_with", Sort.CELLS, (Term("kind", Sort.KIND, key=index),))
    mine = compound("overlap", Sort.CELLS, (of_kind, Term("friends", Sort.CELLS)))
    count = compound("count", Sort.NUMBER, (mine,))
    if token.stacks:
        height = compound("how_many", Sort.NUMBER, (Term("here", Sort.CELL),))
        count = compound("total", Sort.NUMBER, (mine, height))
    if token.free:
        count = _free_count(index)
    elif token.layer is not None:
        count = compound("on", Sort.NUMBER, (count, Term("layer", Sort.LAYER, key=token.layer)))
    each = Term("number", Sort.NUMBER, key=token.worth_to_bots)
    return compound("multiply", Sort.NUMBER, (each, count))


def _free_count(index: int) -> Term:
    kind, this = Term("kind", Sort.KIND, key=index), Term("this", Sort.FREE)
    tests = (
        (compound("kind_of", Sort.KIND, (this,)), kind),
        (compound("owner_of", Sort.PLAYER, (this,)), Term("me", Sort.PLAYER)),
    )
    crowd = compound("free_tokens", Sort.CROWD, (compound("list", Sort.KINDS, (kind,)),))
    for pair in tests:
        crowd = compound("crowd_where", Sort.CROWD, (crowd, compound("equal", Sort.FLAG, pair)))
    return compound("crowd_count", Sort.NUMBER, (crowd,))
