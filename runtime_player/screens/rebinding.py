"""The Controls screen: what its buttons say, and the player's choices, which are kept."""

from model.keys import MOST_PEOPLE
from model.wording import Phrase, phrase
from runtime_player.actions import key_called, key_names_of, key_title
from runtime_player.bindings import Bindings
from runtime_player.console.keymap import FIRST_PAD_INPUT, Rebound
from runtime_player.input_names import INPUT_CODES, INPUT_TITLES, mouse_input
from runtime_player.kernel.rules import HOLDS, NOTHING, Key
from runtime_player.manifest import Manifest
from runtime_player.messages import TERMS, Steering, with_values, word_list
from runtime_player.screens.design import ScreenSet, fixtures_in
from runtime_player.screens.store import Store

REBINDING_TEXTS = {
    "key wanted": phrase("press a key…"),
    "button wanted": phrase("press a button…"),
    "unbound": phrase("none"),
    "of person": phrase("{name} of person {number}"),
    "BY_SWAPPING": phrase("That was for {rival}, which now has: {inputs}."),
    "BY_TAKING": phrase("That was for {rival}, which is left with: {inputs}."),
}


class Rebinding(Bindings):
    def __init__(self, manifest: Manifest, designs: ScreenSet, store: Store) -> None:
        super().__init__(manifest)
        self._store = store
        for screen in designs.screens:
            for one in fixtures_in(screen):
                if one.style == "bind":
                    self.keymap.list_slot(int(one.value))
        for code, meaning in (store.read("controls", self._chosen_in) or {}).items():
            self.keymap.meanings[code] = meaning
        self.steering = self._steering()

    @property
    def is_waiting(self) -> bool:
        return self.keymap.awaited != NOTHING

    def press(self, slot: int) -> Phrase | None:
        """Only a pointer can press the button that waits, so against the clock that is bound."""
        if self.keymap.awaited != slot:
            self.keymap.awaited = slot
            return None
        return self.catch(mouse_input("left") if self.manifest.tick_rate else "")

    def call_off(self) -> None:
        self.keymap.awaited = NOTHING

    def catch(self, name: str) -> Phrase | None:
        """Binds the input, if it will do. Says what became of another key that had it."""
        keymap, is_pad = self.keymap, self.keymap.awaited % 2
        outcome = keymap.rebind(INPUT_CODES.get(name, NOTHING))
        if outcome != Rebound.REFUSED:
            self._save()
            self.steering = self._steering()
        if outcome.name not in REBINDING_TEXTS:
            return None
        person, key = divmod(keymap.rival, HOLDS)
        rival = key_title(self.manifest, Key(key))
        if any(keymap.is_listed[HOLDS:]):
            rival = with_values(REBINDING_TEXTS["of person"], name=rival, number=person + 1)
        inputs = self._inputs_said(2 * keymap.rival + is_pad)
        return with_values(REBINDING_TEXTS[outcome.name], rival=rival, inputs=inputs)

    def reset(self) -> None:
        self.keymap.reset()
        self._store.remove("controls")
        self.steering = {}

    def caption(self, title: Phrase, slot: int) -> Phrase:
        wanted = REBINDING_TEXTS["button wanted" if slot % 2 else "key wanted"]
        value = wanted if slot == self.keymap.awaited else self._inputs_said(slot)
        return with_values(TERMS["value"], name=title, value=value)

    def first_key(self, meaning: int) -> Phrase:
        code = self.keymap.next_input(2 * meaning, NOTHING)
        return REBINDING_TEXTS["unbound"] if code == NOTHING else INPUT_TITLES[code]

    def _steering(self) -> Steering:
        keymap, found = self.keymap, {}
        pairs = list(zip(keymap.meanings, keymap.usual, strict=True))[:FIRST_PAD_INPUT]
        for pad in range(MOST_PEOPLE):
            ways = range(pad * HOLDS + Key.UP, pad * HOLDS + Key.ACTION)
            if any(usual in ways and now != usual for now, usual in pairs):
                found[pad] = word_list(map(self.first_key, ways))
        return found

    def _inputs_said(self, slot: int) -> Phrase | str:
        return word_list(
            [INPUT_TITLES[one] for one in self.inputs(slot)] or [REBINDING_TEXTS["unbound"]]
        )

    def _save(self) -> None:
        """By name, and only what differs, so that it outlasts a new version of the game."""
        names, keymap = key_names_of(self.manifest), self.keymap
        chosen = {
            name: [meaning // HOLDS, names.get(Key(meaning % HOLDS), "")]
            for name, code in INPUT_CODES.items()
            if (meaning := keymap.meanings[code]) != keymap.usual[code]
        }
        self._store.write("controls", chosen)

    def _chosen_in(self, kept: object) -> dict[int, int]:
        if not isinstance(kept, dict):
            raise ValueError
        chosen = {}
        for name, meaning in kept.items():
            match meaning:
                case [0 | 1 | 2 | 3 as person, str(called)] if name in INPUT_CODES:
                    key = key_called(self.manifest, called)
                    chosen[INPUT_CODES[name]] = int(person) * HOLDS + key if key else 0
                case _:
                    raise ValueError
        return chosen
