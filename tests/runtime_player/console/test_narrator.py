from functools import cache

import pytest

from generators.cartridges import make_cartridge
from model.text import read_game
from runtime_player.cartridge import start_session
from runtime_player.console.seats import Occupant
from runtime_player.kernel.rules import Key
from runtime_player.narration import Logbook

SECRETS = """format 1
game "Secrets"
player Red
player Blue
board square(3, 1):
    label c1, text "Home"
pile Deck, seen_by nobody
pile Grave, seen_by nobody
pile Hand, each_player, seen_by owner
variable score = 0, each_player, shown
token Ace
token King
token Queen
token Jack
token Pawn
setup:
    p q .
    p = Pawn of Red
    q = Pawn of Blue
rule Deal when game_starts:
    stack(King, Deck)
    stack(Queen, Deck)
    stack(Jack, Deck)
    shuffle(Deck)
    stack(Ace, Hand of Red)
    deal(Deck, Hand of Blue)
move Keep:
    pick card in kinds_in(Hand)
    transfer(card, Hand, Grave)
move Bluff:
    pick card in kinds_in(Hand)
    transfer(card, Hand, Grave)
move Bury:
    require me == Blue and size(Hand) == 0
    pick card in [Ace, King]
    stack(card, Grave)
move Throw:
    require me == Red
    roll(1, 1)
    score += rolled
    say("{me} throws {rolled}!")
    carry(a1, b1)
move Run:
    require me == Red
    carry(b1, c1)
ending Done:
    require occupied(c1)
    win(Red)
"""


@cache
def cartridge():
    return make_cartridge(read_game(SECRETS).game)


class Listener:
    def __init__(self, seed, *occupants, loaded=None):
        self.session = start_session(loaded or cartridge(), seed, occupants)
        self.narration, self.book = self.session.narrate(), Logbook()
        self.told = []

    def hear(self):
        while self.session.wake_after() is not None:
            self.session.skip_wait()
        self.told = list(self.narration.take())
        for one in self.told:
            self.book.add(one)
        return " ".join(str(one.text) for one in self.told if one.text)

    def ask(self, *keys):
        for key in keys:
            self.hear()
            self.session.ask_narrator(key)
        return self.hear()

    def play(self, move):
        self.hear()
        self.session.play_typed(move)
        return self.hear()

    def reveal(self):
        self.session.key(Key.ACTION)
        return self.hear()

    def blues_card(self):
        rules = self.session.match.rules
        return self.session.manifest.kinds[rules.pile_kind(rules.pile_count() - 1, 0)]


def test_a_move_is_told_with_its_dice_capture_saying_and_score():
    listener = Listener(0, Occupant.PERSON, Occupant.RANDOM_BOT)
    assert listener.play("throw") == (
        "Red: Throw. Rolled: 1. Red Pawn goes from a1 to b1. Blue Pawn is removed from b1."
        " Red throws 1! score of Red: 1. Blue has played. Hand of Blue loses 1 unseen."
        " Grave gets 1 unseen. Red to move. Your turn · move 3."
    )
    assert listener.ask("c").startswith("Hand of Red: Ace. Deck: 2 unseen.")
    listener.session.click(0)
    assert listener.hear() == "That is not a move."
    assert listener.ask("n") == "Run, Home c1. 4 of 4."
    assert listener.ask("enter") == "Red: Run. Red Pawn goes from b1 to Home c1. Red won. Done."


def test_games_that_differ_only_in_secrets_are_told_alike():
    stories, secrets = set(), set()
    for seed in range(12):
        listener = Listener(seed, Occupant.PERSON, Occupant.RANDOM_BOT)
        story = [listener.hear(), *map(listener.ask, "bcvrmm"), listener.play("throw")]
        stories.add((*story, *map(listener.ask, "bcvrmm")))
        secrets.add(str(listener.session.history[-1]))
    assert len(stories) == 1 and len(secrets) >= 4


def test_what_a_player_with_no_cards_hides_is_not_named():
    listener = Listener(0, Occupant.PERSON, Occupant.RANDOM_BOT)
    listener.play("throw")
    assert "Blue has played. Grave gets 1 unseen." in listener.play("keep=ace")


@pytest.mark.parametrize("key", "bcvrmn")
def test_nothing_secret_is_told_or_left_in_the_log_while_the_screen_is_passed(key):
    listener = Listener(3)
    assert "Ace" not in listener.hear() + listener.ask(key)
    assert "Hand of Red: Ace." in listener.reveal()
    passing = listener.play("keep=ace") + listener.ask(key)
    assert "Pass the screen to Blue" in passing and listener.told[0].cuts_in
    log = " ".join(map(str, listener.book.lines()))
    assert not any(word in log for word in ("Ace", "Keep", listener.blues_card()))
    assert f"Hand of Blue: {listener.blues_card()}." in listener.reveal()
