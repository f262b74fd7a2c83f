"""Turns a game's screens into the plain values that hosts run. Nothing is compiled for it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path

from generators.art.images import image_art
from generators.controls_screen import controls_fixture
from generators.editions import variety_of
from model import paths, screens
from model.assets import as_locked
from model.cards import Name, Number, Value
from model.default_screens import screen_needs
from model.game import EMPTY_CELL, Game, Legend
from model.screen_values import value_key
from model.screens import GAP, Screen, ScreenItem
from model.standard_screens import CAPTIONS, STOCK_TEXTS, all_screens
from model.wording import label
from runtime_player.art import Image
from runtime_player.kernel.rules import NOBODY
from runtime_player.screens.design import Fixture, Saying, ScreenDesign, ScreenSet, Source
from runtime_player.screens.sample import sample_screen
from runtime_player.screens.shown import PictureCell, ShownScreen

_SORTS = {
    screens.Heading: "heading",
    screens.Text: "text",
    screens.Readout: "readout",
    screens.ScreenImage: "image",
    screens.Illustration: "picture",
    screens.Button: "button",
    screens.OptionChooser: "option",
    screens.PlayerChooser: "players",
    screens.LevelChooser: "levels",
    screens.BestScores: "scores",
    screens.ControlsChooser: "controls",
    screens.BoardArea: "board",
    screens.Space: "space",
    screens.ScreenRow: "row",
    screens.ScreenColumn: "column",
    screens.Pages: "pages",
}


def design_screens(game: Game, folder: Path | None = None) -> ScreenSet:
    """It takes a game with errors. An item that has one is not shown."""
    needs, maker = screen_needs(game), _Maker(game, folder)
    scoring = needs.scoring
    return ScreenSet(
        screens=tuple(maker.screen(_playable(screen)) for screen in all_screens(needs)),
        score=_source(scoring.value) if scoring else None,
        less_is_better=bool(scoring and scoring.less_is_better),
        has_end=needs.has_end,
        sharing_scores=tuple(option.name for option in game.options if option.shares_scores),
    )


def preview(game: Game, screen: Screen, folder: Path | None = None) -> ShownScreen:
    """Every item is shown, with sample values."""
    starts = {
        part.name: part.value.value if isinstance(part.value, Number) else label(part.value.name)
        for part in (*game.options, *game.variables)
        if isinstance(part.value, Number | Name)
    }
    return sample_screen(_Maker(game, folder).screen(screen), variety_of(game), starts)


def _playable(screen: Screen) -> Screen:
    """A half-made Game screen still has the board."""
    has_board = any(isinstance(item, screens.BoardArea) for _, item in screens.items_in(screen))
    if screen.name != screens.GAME or has_board:
        return screen
    return screen.model_copy(update={"items": (*screen.items, screens.BoardArea())})


def _source(value: Value) -> Source:
    return value.value if isinstance(value, Number) else value_key(value)


def _saying(text: str, *, has_gaps: bool = True) -> Saying:
    if not has_gaps:
        return Saying((text,), text in STOCK_TEXTS)
    parts, at = [""], 0
    for gap in GAP.finditer(text):
        parts[-1] += text[at : gap.start()] + ("" if gap[1] else gap[0][0])
        parts += [gap[1], ""] if gap[1] else []
        at = gap.end()
    parts[-1] += text[at:]
    return Saying(tuple(parts), text in STOCK_TEXTS)


class _Maker:
    def __init__(self, game: Game, folder: Path | None) -> None:
        self._game, self._folder = game, folder
        self._numbers = count()
        self._seats = {player.name: seat for seat, player in enumerate(game.players)}
        self._kinds = {token.name: kind for kind, token in enumerate(game.tokens)}

    def screen(self, screen: Screen) -> ScreenDesign:
        background = self._image(screen.background)
        return ScreenDesign(screen.name, self._inside(screen, ()), screen.colour, background)

    def _image(self, name: str | None) -> Image | None:
        return image_art(self._folder, name and as_locked(self._game, name))

    def _inside(self, holder: Screen | screens.Group, path: paths.Path) -> tuple[Fixture, ...]:
        items = enumerate(holder.items)
        return tuple(one for at, item in items for one in self._copies(item, (*path, "items", at)))

    def _copies(self, item: ScreenItem, path: paths.Path) -> Iterator[Fixture]:
        """One item may stand for several: one for each player, or for each option."""
        if isinstance(item, screens.Personal) and item.each_player:
            for seat in self._seats.values():
                yield replace(self._fixture(item, path), seat=seat)
        elif isinstance(item, screens.OptionChooser) and item.option is None:
            for option in self._game.options:
                yield replace(self._fixture(item, path), name=option.name, text=None)
        else:
            yield self._fixture(item, path)

    def _fixture(self, item: ScreenItem, path: paths.Path) -> Fixture:
        shown = None if item.shown is None else _source(item.shown)
        made = Fixture(next(self._numbers), _SORTS[type(item)], path, shown)
        if isinstance(item, screens.Personal) and item.player is not None:
            made = replace(made, seat=self._seats.get(item.player, len(self._seats)))
        match item:
            case screens.Heading() | screens.Text():
                return replace(made, text=_saying(item.text))
            case screens.Readout():
                made = replace(made, text=_saying(item.text) if item.text else None)
                most = None if item.most is None else _source(item.most)
                made = replace(made, value=_source(item.value), most=most)
                return replace(made, style=item.style, blinks=item.blinks)
            case screens.ScreenImage():
                return replace(made, name=item.image, image=self._image(item.image))
            case screens.Illustration():
                return replace(made, rows=self._rows(item))
            case screens.Button():
                return self._button(made, item)
            case screens.OptionChooser():
                text = _saying(item.text, has_gaps=False) if item.text else None
                return replace(made, name=item.option or "", text=text)
            case screens.ControlsChooser():
                return controls_fixture(self._game, made, self._numbers)
            case screens.BoardArea():
                return replace(made, style="bare" if item.bare else "")
            case screens.Group():
                return replace(made, items=self._inside(item, path))
        return made

    def _button(self, made: Fixture, button: screens.Button) -> Fixture:
        target = button.target or ""
        caption = CAPTIONS.get(target) if button.action == "go_to" else None
        text = button.text or caption or label(target)
        return replace(
            made,
            style=button.action,
            name=target,
            text=_saying(text, has_gaps=False) if text else None,
            asks=_saying(button.asks, has_gaps=False) if button.asks else None,
        )

    def _rows(self, picture: screens.Illustration) -> tuple[tuple[PictureCell, ...], ...]:
        def cell(symbol: str) -> PictureCell:
            meanings = [one for one in picture.legend if one.symbol == symbol]
            tokens = tuple(self._token(one) for one in meanings if one.token in self._kinds)
            return PictureCell(tokens, "" if tokens or symbol == EMPTY_CELL else symbol)

        width = max((len(row.symbols) for row in picture.rows), default=0)
        padded = (row.symbols + (EMPTY_CELL,) * (width - len(row.symbols)) for row in picture.rows)
        return tuple(tuple(map(cell, symbols)) for symbols in padded)

    def _token(self, legend: Legend) -> tuple[int, int]:
        kind = self._kinds[legend.token]
        token = self._game.tokens[kind]
        owner = self._seats.get(legend.owner or token.owner or "", 0)
        return kind, NOBODY if token.neutral else owner
