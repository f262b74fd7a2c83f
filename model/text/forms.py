"""Which line stands for which part. The reader and the writer both follow this.

A line is `keyword head = value when event, setting, setting value:`. The settings are the
part's other fields, under their own names.
"""

from dataclasses import dataclass
from functools import cache

from model import game
from model.cards import Line

FORMAT = 1


@dataclass(frozen=True)
class Member:
    keyword: str
    field: str
    part: type[Line]
    many: bool = True


_ABOUT = Member("about", "about", game.Paragraph)
_MOVES_AND_RULES = (Member("move", "moves", game.Move), Member("rule", "rules", game.Rule))
_BEHAVIOUR = (Member("is", "traits", game.TraitUse), *_MOVES_AND_RULES)

MEMBERS: dict[type[Line], tuple[Member, ...]] = {
    game.Game: (
        Member("use", "uses", game.Use),
        Member("game", "cover", game.Cover, many=False),
        Member("option", "options", game.Option),
        Member("player", "players", game.Player),
        Member("board", "board", game.Board, many=False),
        Member("zone", "zones", game.Zone),
        Member("pile", "piles", game.Pile),
        Member("variable", "variables", game.Variable),
        Member("trait", "traits", game.Trait),
        Member("token", "tokens", game.Token),
        Member("setup", "setup", game.Setup, many=False),
        *_MOVES_AND_RULES,
        Member("ending", "endings", game.Ending),
    ),
    game.Cover: (_ABOUT,),
    game.Trait: (_ABOUT, Member("parameter", "parameters", game.Parameter), *_BEHAVIOUR),
    game.Token: (Member("look", "look", game.Look, many=False), *_BEHAVIOUR),
}

_HEADS: dict[type[Line], tuple[str, ...]] = {
    game.Cover: ("title",),
    game.Paragraph: ("text",),
    game.Look: ("shape",),
    game.Board: ("columns", "rows"),
    game.TraitUse: ("name", "args"),
    game.Setup: ("rows", "legend"),
}
QUOTED_FIELDS = frozenset({"title", "text", "colour", "light", "dark", "icon", "letter"})


def head_fields(part: type[Line]) -> tuple[str, ...]:
    return _HEADS.get(part, ("name",))


@cache
def settings_of(part: type[Line]) -> tuple[str, ...]:
    placed = {"notes", "remark", "value", "when", "cards", "areas", *head_fields(part)}
    placed.update(member.field for member in MEMBERS.get(part, ()))
    return tuple(name for name in part.model_fields if name not in placed)
