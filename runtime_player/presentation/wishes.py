"""What a player has switched on. It holds for every game, and is no part of any."""

from dataclasses import dataclass

from model.wording import phrase
from runtime_player.presentation.system import system_wishes
from runtime_player.screens.store import Store, user_data_folder

PRESENTATION_KEY = "F12"
SWITCHES = {
    "contrast": phrase("High contrast"),
    "signs": phrase("Signs on colours"),
    "calm": phrase("Reduced motion"),
    "text": phrase("Narration as text"),
    "speech": phrase("Spoken narration"),
}
"""The fields of a Presentation, as menus name them."""


@dataclass(frozen=True)
class Presentation:
    contrast: bool = False
    signs: bool = False
    calm: bool = False
    text: bool = False
    speech: bool = False


class Wishes:
    """A switch follows the system's setting, except while it has been set against that."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._own = store.read("presentation", _kept_switches) or {}
        self.ask_system()

    def ask_system(self) -> None:
        self._system = system_wishes()
        self.presentation = Presentation(**self._system | self._own)

    def switch(self, name: str, is_on: bool) -> None:
        self._own[name] = is_on
        if is_on == self._system.get(name, False):
            del self._own[name]
        self._store.write("presentation", self._own)
        self.presentation = Presentation(**self._system | self._own)


def users_wishes() -> Wishes:
    return Wishes(Store(user_data_folder() / "Meeplesmith"))


def _kept_switches(kept: object) -> dict[str, bool]:
    if not isinstance(kept, dict):
        raise ValueError(kept)
    return {name: bool(is_on) for name, is_on in kept.items() if name in SWITCHES}
