from runtime_player.console.scene import Message
from runtime_player.kernel.rules import Fault
from runtime_player.messages import FAULTS, word_label
from tests.runtime_player.playing import CHOICES, cartridge_of


def test_every_message_and_fault_has_words():
    endings = "".join(f"ending {name}:\n    require stake > 50\n    draw()\n" for name in "AB")
    talk = 'rule Greet when game_starts:\n    say("Hello")\n    say("Stake {stake}")\n'
    manifest = cartridge_of(CHOICES + talk + endings).manifest
    assert all(str(word_label(manifest, message, [1] * 6)) for message in Message)
    assert set(FAULTS) == set(Fault) - {Fault.NONE}


def test_winners_are_listed_and_braces_in_a_name_stay_text():
    players = "player `{0}`\nplayer Red_Fox\nplayer Blue\nboard square(3, 3)\n"
    manifest = cartridge_of(f"format 1\n{players}").manifest
    assert str(word_label(manifest, Message.WON, [0b111, 0])) == "{0}, Red Fox and Blue won"
