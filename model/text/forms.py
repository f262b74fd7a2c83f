"""Which line stands for which part. The reader and the writer both follow this.

A line is `keyword head = value when event, setting, setting value:`. The settings are the
part's other fields, under their own names.
"""

from dataclasses import dataclass
from functools import cache

from model import actions, game, motion, screens, sprites, tables, tabletop
from model.cards import Line

FORMAT = 1


@dataclass(frozen=True)
class Member:
    keyword: str
    field: str
    part: type[Line]
    many: bool = True


_ABOUT = Member("about", "about", game.Paragraph)
_PARAMETERS = Member("parameter", "parameters", game.Parameter)
_VARIABLES = Member("variable", "variables", game.Variable)
_CHOICES = (Member("choice", "choices", game.Alternative),)
_SETUP = Member("setup", "setup", game.Setup, many=False)
_PLACINGS = Member("put", "placings", motion.Placing)
_CUT = Member("cut", "cut", game.Marking, many=False)
_PICTURE = (Member("picture", "picture", game.Picture, many=False),)
_DROPPED = Member("without", "dropped", game.Dropped)
_ENDINGS = Member("ending", "endings", game.Ending)
_SHEETS = (
    Member("move", "moves", game.Move),
    Member("rule", "rules", game.Rule),
    Member("law", "laws", game.Law),
)
_BEHAVIOUR = (Member("is", "traits", game.TraitUse), _DROPPED, _VARIABLES, *_SHEETS)
_ITEMS = tuple(
    Member(keyword, "items", part)
    for keyword, part in (
        ("heading", screens.Heading),
        ("text", screens.Text),
        ("readout", screens.Readout),
        ("image", screens.ScreenImage),
        ("picture", screens.Illustration),
        ("button", screens.Button),
        ("option", screens.OptionChooser),
        ("players", screens.PlayerChooser),
        ("levels", screens.LevelChooser),
        ("scores", screens.BestScores),
        ("controls", screens.ControlsChooser),
        ("board", screens.BoardArea),
        ("space", screens.Space),
        ("row", screens.ScreenRow),
        ("column", screens.ScreenColumn),
        ("pages", screens.Pages),
    )
)

MEMBERS: dict[type[Line], tuple[Member, ...]] = {
    game.Game: (
        Member("package", "package", game.Packaging, many=False),
        Member("extends", "base", game.Base, many=False),
        Member("use", "uses", game.Use),
        Member("game", "cover", game.Cover, many=False),
        Member("option", "options", game.Option),
        Member("player", "players", game.Player),
        Member("board", "board", game.Board, many=False),
        Member("camera", "camera", motion.Camera, many=False),
        Member("layer", "layers", game.Layer),
        Member("zone", "zones", game.Zone),
        Member("pile", "piles", game.Pile),
        Member("action", "actions", actions.Action),
        Member("sound", "sounds", game.Sound),
        Member("sprite", "sprites", sprites.Sprite),
        _VARIABLES,
        Member("define", "defines", game.Define),
        Member("trait", "traits", game.Trait),
        Member("token", "tokens", game.Token),
        Member("table", "tables", tables.Table),
        Member("tabletop", "tabletop", tabletop.Tabletop, many=False),
        _SETUP,
        _PLACINGS,
        Member("level", "levels", game.Level),
        Member("is", "mechanics", game.TraitUse),
        _DROPPED,
        *_SHEETS,
        _ENDINGS,
        Member("screen", "screens", screens.Screen),
        Member("scenario", "scenarios", game.Scenario),
    ),
    game.Cover: (
        _ABOUT,
        Member("bots_want", "wish", game.Wish, many=False),
        Member("score", "scoring", screens.Scoring, many=False),
    ),
    game.Board: (
        _CUT,
        Member("route", "route", game.Marking, many=False),
        Member("line", "lines", game.Marking),
        Member("link", "links", game.Marking),
        Member("paint", "paints", game.Paint),
        Member("label", "labels", game.Label),
        Member("space", "spaces", game.BoardSpace),
    ),
    game.Option: _CHOICES,
    game.Variable: _CHOICES,
    game.Define: (_ABOUT, _PARAMETERS),
    game.Trait: (_ABOUT, _PARAMETERS, *_BEHAVIOUR, _ENDINGS),
    game.Token: (
        Member("look", "look", game.Look, many=False),
        Member("pixels", "pixels", game.Pixels, many=False),
        Member("body", "body", game.Body, many=False),
        Member("free", "free", motion.Freedom, many=False),
        Member("hull", "hull", motion.Hull, many=False),
        *_BEHAVIOUR,
    ),
    game.Level: (_ABOUT, _CUT, Member("set", "values", game.Area), _SETUP, _PLACINGS),
    tables.Table: (
        Member("column", "columns", tables.Column),
        Member("face", "face", tables.Face, many=False),
        Member("card", "entries", tables.Entry),
    ),
    tabletop.Tabletop: (
        Member("pile", "berths", tabletop.PileBerth),
        Member("dice", "berths", tabletop.DiceBerth),
        Member("values", "berths", tabletop.ValuesBerth),
        Member("panels", "berths", tabletop.PanelBerth),
    ),
    tables.Face: (Member("print", "prints", tables.Print),),
    sprites.Sprite: (
        Member("layer", "layers", sprites.SpriteLayer),
        Member("frame", "frames", sprites.SpriteFrame),
        Member("state", "states", sprites.SpriteState),
    ),
    sprites.SpriteFrame: (Member("cel", "cels", sprites.Cel),),
    game.Scenario: (
        _SETUP,
        Member("set", "values", game.Given),
        Member("reserve", "reserves", game.Reserve),
    ),
    game.Move: _PICTURE,
    game.Rule: _PICTURE,
    game.Ending: _PICTURE,
    screens.Screen: _ITEMS,
    screens.ScreenRow: _ITEMS,
    screens.ScreenColumn: _ITEMS,
    screens.Pages: _ITEMS,
}

_HEADS: dict[type[Line], tuple[str, ...]] = {
    game.Cover: ("title",),
    game.Paragraph: ("text",),
    game.Look: ("shape",),
    game.Board: ("shape", "columns", "rows"),
    game.TraitUse: ("name", "args"),
    game.Marking: ("cells",),
    game.Body: ("cells",),
    game.Paint: ("cells",),
    game.Label: ("cells",),
    game.BoardSpace: ("cells",),
    game.Setup: ("rows", "legend"),
    game.Picture: ("rows",),
    game.Pixels: ("rows",),
    game.Wish: ("value",),
    game.Given: ("name", "of", "at"),
    game.Reserve: ("token", "owner", "count"),
    tables.Entry: ("name", "args"),
    tables.Print: ("sort",),
    motion.Hull: ("form",),
    motion.Placing: ("token",),
    screens.Scoring: (),
    screens.Heading: ("text",),
    screens.Text: ("text",),
    screens.Readout: ("text",),
    screens.ScreenImage: ("image",),
    screens.Illustration: ("rows", "legend"),
    screens.Button: ("action", "target"),
    screens.OptionChooser: ("option",),
}
HEADLESS = (game.Setup, game.Picture, game.Pixels, screens.Illustration)
HEAD_OPTIONAL = (game.Packaging, screens.Readout, screens.OptionChooser)
GRIDS = (game.Setup, game.Pixels, screens.Illustration)
VALUE_SETTINGS = {"forced": "if ", "shown": "if ", "most": ""}
"""Settings that may hold any value, each with the word that leads up to it."""
QUOTED_FIELDS = frozenset(
    {
        "title",
        "text",
        "sentence",
        "team",
        "icon",
        "letter",
        "image",
        "file",
        "background",
        "colour",
        "light",
        "dark",
        "back",
        "felt",
        "seed",
        "asks",
        "keyboard",
        "touch",
        "version",
        "locked",
        "author",
        "licence",
    }
)
PICTURE_ARROW = "->"


def head_fields(part: type[Line]) -> tuple[str, ...]:
    return _HEADS.get(part, ("name",) if "name" in part.model_fields else ())


@cache
def settings_of(part: type[Line]) -> tuple[str, ...]:
    placed = {"notes", "remark", "value", "when", "cards", "areas", "lines", *head_fields(part)}
    placed.update(("carried", "original", "drops"))
    placed.update(member.field for member in MEMBERS.get(part, ()))
    names = [name for name in part.model_fields if name not in placed]
    # An item's condition reads best at the end of its line.
    return tuple(sorted(names, key=lambda name: holds_value(part, name) and name == "shown"))


def holds_value(part: type[Line], setting: str) -> bool:
    return setting in VALUE_SETTINGS and part.model_fields[setting].default is None


LEVEL_MEMBER = next(member for member in MEMBERS[game.Game] if member.field == "levels")
