"""The traits that a token, a trait or the game can take on, and taking one on."""

from PySide6.QtCore import QByteArray, QMimeData

from designer_app.document import Document
from designer_app.editors.trait.links import giver_title, own_trait
from designer_app.new_parts import with_only_token
from model.edits import fresh_name
from model.furnishing import furnished, wants_piles
from model.game import Game, Trait, TraitUse
from model.heritage import fresh_use, included_traits, uses_path, with_copy
from model.paths import Path, append_at, get_at, set_at
from model.validation import analyse
from model.validation.libraries import (
    library_traits,
    unfit_for_free_tokens,
    with_clock_for,
    with_library_of,
)
from model.validation.scope import clock_of
from runtime_player.hosts.qt.translation import tr

_FORMAT = "application/x-meeplesmith-trait"


def trait_data(name: str) -> QMimeData:
    data = QMimeData()
    data.setData(_FORMAT, QByteArray(name.encode()))
    return data


def dragged_trait(data: QMimeData) -> str | None:
    return bytes(data.data(_FORMAT).data()).decode() if data.hasFormat(_FORMAT) else None


class Shelf:
    """It has the traits of every library. Taking one brings its library into the game."""

    def __init__(self, document: Document, holder: Path) -> None:
        self.document, self.holder = document, holder

    @property
    def is_for_game(self) -> bool:
        return not self.holder or getattr(self._whole, "for_game", False)

    def offered(self) -> dict[str, Trait]:
        """The game's own come first. None would make a trait include itself."""
        traits = self._stock()
        return {
            name: trait
            for name, trait in traits.items()
            if trait.for_game == self.is_for_game
            and all(one is not self._whole for one in included_traits(traits, TraitUse(name=name)))
        }

    def elsewhere(self) -> dict[str, Trait]:
        """The game's mechanics for a token, and tokens' traits for the game."""
        stock = self._stock().items()
        return {name: trait for name, trait in stock if trait.for_game != self.is_for_game}

    def _stock(self) -> dict[str, Trait]:
        game = self.document.game
        traits = {trait.name: trait for trait in game.traits}
        stock = library_traits(best_for=clock_of(game))
        if game.tables:
            stock = {name: one for name, one in stock.items() if wants_piles(one)} | stock
        if getattr(self._whole, "free", None):
            unfit = unfit_for_free_tokens()
            stock = {name: one for name, one in stock.items() if name not in unfit}
        return traits | {name: one for name, one in stock.items() if name not in traits}

    def has(self, name: str) -> bool:
        return any(use.name == name for use in get_at(self.document.game, uses_path(self.holder)))

    def can_take(self, name: str | None) -> bool:
        return name is not None and name in self.offered() and not self.has(name)

    def take(self, name: str) -> None:
        use, game = fresh_use(self.offered()[name]), self.able_to_use(name)
        if not self.holder:
            use = set_at(use, ("args",), with_only_token(game, use.args))
            game, use = furnished(game, self.offered()[name], use)
        text = tr("Add {name}", name=giver_title(game, name))
        self.document.edit(text, append_at(game, uses_path(self.holder), use))

    def copy(self, name: str) -> Path:
        """Gives the path of the copy."""
        game = self.able_to_use(name)
        title, trait = giver_title(game, name), analyse(game).traits[name]
        copied = with_copy(game, self.holder, trait, tr("{name} copy", name=title))
        self.document.edit(tr("Copy {name} into the game", name=title), copied)
        return ("traits", len(game.traits))

    def invent(self) -> Path:
        game = self.document.game
        name = fresh_name(self.document.analysis.traits.values(), tr("Trait"))
        grown = append_at(game, ("traits",), Trait(name=name, for_game=self.is_for_game))
        used = append_at(grown, uses_path(self.holder), TraitUse(name=name))
        self.document.edit(tr("New trait"), used)
        return ("traits", len(game.traits))

    def able_to_use(self, name: str) -> Game:
        game = self.document.game
        if own_trait(game, name) is not None:
            return game
        game = with_clock_for(game, name, self.holder)
        return game if name in self.document.analysis.traits else with_library_of(game, name)

    @property
    def _whole(self) -> object:
        return get_at(self.document.game, self.holder)
