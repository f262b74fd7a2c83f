"""Whether a game fits a board, and what to cut if it does not."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from generators.handheld.routes import Order, Parcel, make_parcel
from model.assets import images_of
from model.edits import remove_part
from model.paths import set_at
from model.validation import BrokenGame, analyse
from model.wording import Explained, Phrase, phrase
from runtime_player.devices.device import Device

_TOKENS_TRIED = 8


class Room(NamedTuple):
    """In bytes. `has` is 0 if the board's file does not say."""

    name: Phrase
    needs: int
    has: int

    @property
    def lacks(self) -> int:
        return max(0, self.needs - self.has) if self.has else 0

    def worded(self) -> Phrase:
        if not self.has:
            return phrase("{name}: {needs:,} bytes.", name=self.name, needs=self.needs)
        said = phrase("{name}: {needs:,} of {has:,} bytes.", **self._asdict())
        return said.then(phrase("That is {n:,} too many.", n=self.lacks) if self.lacks else None)


class Fit(NamedTuple):
    ram: Room
    flash: Room

    @property
    def fits(self) -> bool:
        return not (self.ram.lacks or self.flash.lacks)


class Cut(NamedTuple):
    """The bytes that following this advice saves."""

    advice: Phrase
    ram: int
    flash: int
    is_enough: bool

    def worded(self) -> Phrase:
        saved = phrase(
            "That saves {ram:,} bytes of RAM and {flash:,} of flash.",
            ram=self.ram,
            flash=self.flash,
        )
        return self.advice.then(saved).then(phrase("It is enough.") if self.is_enough else None)


def fit_of(parcel: Parcel, device: Device) -> Fit:
    return Fit(
        Room(phrase("RAM"), parcel.ram, device.ram),
        Room(phrase("Flash"), parcel.flash, device.flash),
    )


def cuts(order: Order, fit: Fit) -> Iterator[Cut]:
    """Those that save what is lacking. Each is measured by making that smaller game."""
    for advice, smaller in _smaller(order):
        with suppress(BrokenGame, Explained):  # the game needs what was cut
            then = fit_of(make_parcel(smaller), order.device)
            if then.ram.lacks < fit.ram.lacks or then.flash.lacks < fit.flash.lacks:
                ram, flash = fit.ram.needs - then.ram.needs, fit.flash.needs - then.flash.needs
                yield Cut(advice, max(0, ram), max(0, flash), then.fits)


def last_advice(fit: Fit) -> Phrase:
    """What cannot be measured, since only the designer can make that game."""
    if fit.ram.lacks:
        return phrase("Fewer cells, layers, piles and variables all save RAM.")
    return phrase("Fewer moves, rules and kinds of token all save flash.")


def _smaller(order: Order) -> Iterator[tuple[Phrase, Order]]:
    game = set_at(order.game, ("scenarios",), ())
    if len(game.players) > 1 and order.has_greedy_bot:
        advice = phrase("Leave out the greedy bot (--no-greedy-bot).")
        yield advice, replace(order, has_greedy_bot=False)
    for kept in dict.fromkeys((len(game.levels) // 2, len(game.levels) // 10)):
        if kept:
            advice = phrase("Keep only the first {n} of the levels.", n=kept)
            yield advice, replace(order, game=set_at(game, ("levels",), game.levels[:kept]))
    if images := [path for path in images_of(game) if not {"items", "tables"} & {*path}]:
        plain = game
        for path in images:
            plain = set_at(plain, path, None)
        yield phrase("Use shapes and colours in place of images."), replace(order, game=plain)
    if game.screens:
        standard = set_at(game, ("screens",), ())
        yield phrase("Use the standard screens."), replace(order, game=standard)
    for index in range(len(game.tokens))[::-1][:_TOKENS_TRIED]:
        fewer = remove_part(game, ("tokens", index))
        if fewer.tokens and not analyse(fewer).errors:
            name = game.tokens[index].name
            advice = phrase("Have one kind of token fewer (measured without “{name}”).", name=name)
            yield advice, replace(order, game=fewer)
            break
