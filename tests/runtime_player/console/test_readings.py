from functools import cache

from generators.cartridges import make_cartridge
from model.text import read_game
from runtime_player.kernel.rules import Key
from tests.runtime_player.console.test_narrator import Listener
from tests.runtime_player.playing import BOT, PERSON
from tests.spells import SPELLS


@cache
def cartridge():
    return make_cartridge(read_game(SPELLS).game)


def test_a_hand_and_a_move_are_read_with_what_the_faces_print():
    listener = Listener(0, PERSON, BOT, loaded=cartridge())
    hand = "Hand of Red: Fireball (Deal 2 damage, cost 3), Shield (Block a blow, cost 1)."
    assert hand in listener.hear()
    assert listener.ask("c").startswith(hand)
    assert listener.ask("m") == "Cast, Shield (Block a blow, cost 1). 1 of 2."


def test_spaces_and_links_are_read_but_not_a_column_that_no_face_prints():
    listener = Listener(0, PERSON, BOT, loaded=cartridge())
    assert listener.ask("b").endswith("Marked cells: Inn (price 80), b1 (leads to c1).")
    listener.session.key(Key.UP)
    assert listener.hear() == "Inn (price 80): empty."


def test_a_question_comes_last_with_its_answers_and_a_bots_answer_is_told():
    listener = Listener(0, PERSON, BOT, loaded=cartridge())
    assert "mana: 3. Again? Red to move." in (told := listener.play("cast=fireball"))
    assert told.endswith("The answers: Yes, No.")
    assert listener.ask("m") == "Yes. 1 of 2."
    told = listener.ask("enter")
    assert told.startswith("Red: Yes.") and ("Blue: Yes." in told or "Blue: No." in told)
