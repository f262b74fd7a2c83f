from hashlib import sha256

from runtime_player.match import seed_halves
from runtime_player.position import digest, encode_position
from runtime_player.typed_moves import play_typed
from tests.runtime_player.playing import CHOICES, HANDS, match_of


def encoded(text, moves="", seed=0):
    match = match_of(text, seed)
    play_typed(match, moves)
    return encode_position(match.manifest, match.rules).decode()


def test_a_position_is_sorted_lines_of_named_facts():
    chance, *others = encoded(CHOICES.replace("Queen", "Königin"), "a1-a2=Königin").splitlines()
    assert chance.startswith('["chance",')
    assert others == [
        '["follow-up","Sidestep","a2"]',
        '["status","waiting"]',
        '["token","a2","Königin","White"]',
        '["turn",1,"White"]',
        '["variable","secret",null,7]',
        '["variable","stake",null,0]',
    ]


def test_piles_and_results_are_facts_too():
    assert set(encoded(HANDS, "Burn Burn Burn Burn").splitlines()) >= {
        '["ending","Out of cards"]',
        '["pile","deck",null,["Spare"]]',
        '["pile","hand","Black",[]]',
        '["result","Black","lost"]',
        '["result","White","won"]',
    }


def test_the_order_of_declarations_makes_no_difference():
    reordered = HANDS.replace("token Ace\ntoken Joker", "token Joker\ntoken Ace").replace(
        "pile deck, seen_by nobody\n", ""
    )
    reordered = reordered.replace("pile hand", "pile deck, seen_by nobody\npile hand")
    assert encoded(reordered, "Burn") == encoded(HANDS, "Burn")


def test_the_digest_is_the_hash_of_the_facts_and_covers_the_generator():
    match = match_of(HANDS, seed=1)
    assert (
        digest(match.manifest, match.rules) == sha256(encoded(HANDS, seed=1).encode()).hexdigest()
    )
    assert encoded(HANDS, seed=1) != encoded(HANDS, seed=2)


def test_a_seed_becomes_the_start_of_the_hash_of_its_digits():
    # SHA-256 of "7" begins 7902699be42c8a8e46fbbb4501726517.
    assert seed_halves(7) == [0x0279, 0x9B69, 0x2CE4, 0x8E8A, 0xFB46, 0x45BB, 0x7201, 0x1765]
