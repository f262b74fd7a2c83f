"""Fills the slots of a newly taken trait with the piles and columns that it must mean."""

from model.cards import Blank, Name, Value
from model.edits import fresh_name
from model.game import Game, Parameter, Pile, Trait, TraitUse
from model.packages.libraries import library_game
from model.paths import append_at, set_at
from model.validation.libraries import library_of


def wants_piles(trait: Trait) -> bool:
    return any(parameter.value == Blank(sort="pile") for parameter in trait.parameters)


def furnished(game: Game, trait: Trait, use: TraitUse) -> tuple[Game, TraitUse]:
    """A library may describe a pile for the parameters of its name. The game gets one like it."""
    key = library_of(trait.name, game) if trait not in game.traits else None
    models = {pile.name.casefold(): pile for pile in library_game(key).piles} if key else {}
    args: list[Value] = []
    for parameter, arg in zip(trait.parameters, use.args, strict=False):
        name = _column_for(game, parameter) if wants_piles(trait) else None
        if arg == Blank(sort="pile") and (model := models.get(parameter.name.casefold())):
            game, name = _with_pile(game, model, args)
        args.append(Name(name=name) if name else arg)
    return game, set_at(use, ("args",), tuple(args))


def _with_pile(game: Game, model: Pile, taken: list[Value]) -> tuple[Game, str]:
    """One of the same name will do, or else one that is held and seen alike."""
    free = [pile for pile in game.piles if Name(name=pile.name) not in taken]
    fitting = [pile for pile in free if pile.name.casefold() == model.name.casefold()]
    fitting += [p for p in free if (p.each_player, p.seen_by) == (model.each_player, model.seen_by)]
    if fitting:
        return game, fitting[0].name
    name = fresh_name((*game.options, *game.zones, *game.piles, *game.variables), model.name)
    pile = Pile(name=name, each_player=model.each_player, seen_by=model.seen_by)
    return append_at(game, ("piles",), pile), name


def _column_for(game: Game, parameter: Parameter) -> str | None:
    wanted = parameter.name.casefold(), parameter.value
    columns = (column for table in game.tables for column in table.columns)
    return next(
        (c.name for c in columns if (c.name.casefold(), Blank(sort=c.sort)) == wanted), None
    )
