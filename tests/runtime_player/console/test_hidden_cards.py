"""Two states that differ only in what a seat may not see are the same to that seat."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from designer_app.explaining.why_not.inquest import explain
from designer_app.explaining.why_not.reading import Position
from designer_app.panels.timeline.chips import _word_move, chip_at
from model.text import read_game
from runtime_player.by_hand import Changed, SetChance, SetPile
from runtime_player.changes import apply_change, position_as_change
from runtime_player.console.scene import SceneLayer
from runtime_player.console.seats import Occupant
from runtime_player.kernel.journal import ENTRY_SIZE, Happened, Journal
from runtime_player.kernel.rules import MOVE_NUMBER, NOTHING, UNSEEN, Key
from runtime_player.notation import NamedMove, named_move
from runtime_player.typed_moves import play_typed
from tests.card_games import ONE_CARD, PAIRS, STUD, TRICKS
from tests.runtime_player.console.test_bot import choice, piles_of, python_table, table
from tests.runtime_player.playing import BOT, PERSON, TEST_GAMES, match_of, session_of
from tests.runtime_player.tabling import laid

GAMES = {
    "one_card": ONE_CARD,
    "tricks": TRICKS,
    "stud": STUD,
    "pairs": PAIRS,
    "tokens": TEST_GAMES["hidden_hands"],
}


def view_of(match, seat):
    view = match.trial().rules
    view.hide_from(seat)
    return piles_of(view)


def redealt(match, seat, random):
    """The position with all that the seat cannot see shuffled together, and other luck."""
    manifest, true, seen = match.manifest, piles_of(match.rules), view_of(match, seat)
    pairs = [list(zip(*piles, strict=True)) for piles in zip(true, seen, strict=True)]
    hidden = [kind for pile in pairs for kind, shown in pile if shown == UNSEEN]
    random.shuffle(hidden)
    dealt = iter(
        tuple(manifest.kinds[hidden.pop() if shown == UNSEEN else kind] for kind, shown in pile)
        for pile in pairs
    )
    luck = SetChance(tuple(random.randrange(1 << 16) for _ in range(8)))
    changes = position_as_change(match).changes
    piled = (
        replace(one, kinds=next(dealt)) if isinstance(one, SetPile) else one for one in changes
    )
    return Changed(tuple(luck if isinstance(one, SetChance) else one for one in piled))


def twins(text, games, moves):
    """Pairs of positions from random games, with the seat that cannot tell them apart."""
    for seed in range(games):
        match, random = match_of(text, seed), Random(seed)
        for made in range(moves):
            if not match.is_waiting():
                break
            seat = match.rules.current()
            if made % 3 == seed % 3:
                yield seat, position_as_change(match), redealt(match, seat, random)
            match.play(random.choice(match.legal_moves(seat)))


def scene_of(session):
    """What is PLAYED goes to the replay, and is not shown."""
    console, shown = session.console, set(SceneLayer) - {SceneLayer.PLAYED}
    return {layer: console.numbers(layer)[: console.length(layer)] for layer in shown}


def narrated(text):
    session = laid(text)
    session.narrate()
    return session


def sit(session, seat, position):
    """A person sits there, and bots elsewhere."""
    for other in range(len(session.manifest.players)):
        session.seat(other, PERSON if other == seat else BOT)
    session.restart(0)
    session.change(position)


def heard(session, keys=""):
    for key in keys:
        session.ask_narrator(key)
    return [str(one.text) for one in session.narration.take()]


@pytest.mark.parametrize("name", GAMES)
def test_the_scene_the_narration_and_the_legal_moves_are_the_same(name):
    text, differing = GAMES[name], 0
    sessions = [narrated(text), narrated(text)]
    for seat, *positions in twins(text, games=2, moves=12):
        told = []
        for session, position in zip(sessions, positions, strict=True):
            sit(session, seat, position)
            session.hurry()
            told.append([scene_of(session), heard(session, "cmr"), session.match.legal_moves(seat)])
        assert told[0] == told[1]
        assert told[0][0][SceneLayer.TABLE] and "unseen" in str(told[0][1])
        differing += piles_of(sessions[0].match.rules) != piles_of(sessions[1].match.rules)
    assert differing >= 4


@pytest.mark.parametrize("move", ["Pass_on", "Peek", "Show"])
def test_a_third_player_sees_and_hears_the_same_of_what_passes_between_two(move):
    sessions = [narrated(STUD), narrated(STUD)]
    match = match_of(STUD, 1)
    number = [one.name for one in match.manifest.moves].index(move)
    told = []
    for seed, session in enumerate(sessions, 2):
        sit(session, 2, redealt(match, 2, Random(seed)))
        made = next(one for one in session.match.legal_moves(0) if one[MOVE_NUMBER] == number)
        session.console.play(session.match.move_array(made), 0)
        frames = []
        for _ in range(8):
            session.advance(40)
            frames.append(scene_of(session))
        assert [played.name for played in session.history[1:]] == [move]
        told.append([frames, heard(session)])
    assert piles_of(sessions[0].match.rules)[3] != piles_of(sessions[1].match.rules)[3]
    assert told[0] == told[1]


@pytest.mark.parametrize("name", GAMES)
def test_every_bot_thinks_the_same_thoughts(name):
    """A hint is the move of a bot that searches for longer."""
    match, bot = table(GAMES[name])
    match.start(0)
    for seat, *positions in twins(GAMES[name], games=3, moves=12):
        for occupant in (Occupant.RANDOM_BOT, Occupant.GREEDY_BOT, Occupant.EASY_BOT):
            thoughts = []
            for position in positions:
                apply_change(match, position)
                assert match.rules.current() == seat
                thoughts.append((choice(match, bot, occupant), bot.ranks[: bot.count]))
            assert thoughts[0][0] == thoughts[1][0]
            assert thoughts[0] == thoughts[1] or occupant == Occupant.RANDOM_BOT


def hint_of(session):
    """On a clock of its own, so that every search is cut short at the same point."""
    session.hint()
    while session.console.is_thinking():
        session.console.think(0)
        session.console.think(5_000)
    session.advance(0)
    assert str(session.display.detail).startswith("Hint: ")
    return str(session.display.detail), scene_of(session)


def test_a_hint_is_the_same_whatever_the_others_hold():
    session = laid(TRICKS)
    for seat, *positions in twins(TRICKS, games=2, moves=3):
        hints = []
        for position in positions:
            sit(session, seat, position)
            hints.append((piles_of(session.match.rules), hint_of(session)))
        assert hints[0][0] != hints[1][0] and hints[0][1] == hints[1][1]


def test_a_hint_is_the_same_whatever_the_others_have_sealed():
    hints = set()
    for sealed in ("a1 b1", "b1 c1", "c2 a2", "a2 a1"):
        session = session_of(TEST_GAMES["sealed_bids"])
        for cell in sealed.split():
            session.key(Key.ACTION)
            session.play_typed(cell)
            session.hurry()
        session.key(Key.ACTION)
        assert session.prompted() == 2
        hints.add(repr(hint_of(session)))
    assert len(hints) == 1


def test_the_timeline_names_secret_picks_once_the_game_is_over():
    session = session_of(TEST_GAMES["sealed_bids"])
    for cell in ("a1", "b1", "c1", "a2", "b2", "c2"):
        assert all("a1" not in chip_at(session, at).spoken for at in range(len(session.history)))
        session.hurry()
        session.key(Key.ACTION)
        session.play_typed(cell)
    assert chip_at(session, 1).text == "a1"


def test_why_not_tells_the_same_even_of_a_rule_that_looks_at_a_hidden_card():
    peeping = (
        "move Steal:\n    require size(Deck) > 99 or rank of top(Deck) > 99\n    peek(Deck, 1)"
    )
    text = f"{STUD}{peeping}\n"
    position, reasons = Position(read_game(text).game), set()
    for seat, *changes in twins(text, games=2, moves=9):
        player, answers = position.manifest.players[seat], []
        attempts = [NamedMove(player, "Steal", None, frozenset())] + [
            NamedMove(player, "Pass_on", None, frozenset({("card", card)}))
            for card in position.manifest.kinds
        ]
        for change in changes:
            position.go_to(0, [change], 1)
            answers.append([explain(position, attempt) for attempt in attempts])
        assert answers[0] == answers[1]
        reasons |= {str(answer.told) for answer in answers[0]}
    assert any("rank" in reason for reason in reasons)


def test_the_timeline_names_a_card_only_if_everyone_sees_it_played():
    def label(text, name):
        match = match_of(text)
        moves = (named_move(match.manifest, move) for move in match.legal_moves(0))
        move = next(move for move in moves if move.name == name)
        return _word_move(match.manifest, move, 0), dict(move.picks)["card"]

    assert label(STUD, "Pass_on")[0] == "Pass on a hidden card"
    said, card = label(TRICKS, "Play")
    assert said == f"Play {card}"


def test_the_players_journal_names_only_cards_that_everyone_sees():
    match, _ = python_table(TRICKS)
    journal = Journal(100)
    journal.is_public = True
    match.rules.watch(journal)
    match.start(0)
    card = match.rules.pile_kind(2, 0)
    play_typed(match, match.manifest.kinds[card])
    rows = (journal.entries[at * ENTRY_SIZE :][:ENTRY_SIZE] for at in range(journal.count))
    *dealt, played = (row[1:] for row in rows if row[0] == Happened.DEALT)
    assert dealt == [[0, 2 + at % 3, UNSEEN, 17 - at] for at in range(15)]
    assert played == [2, 1, card, NOTHING]


@pytest.mark.parametrize("name", ["one_card", "stud"])
def test_a_bot_deals_the_tables_cards_less_those_in_sight(name):
    match, bot = table(GAMES[name])
    match.start(1)
    play_typed(match, "Hit Peek Show" if name == "stud" else "")
    choice(match, bot, Occupant.GREEDY_BOT)
    true, seen, held = piles_of(match.rules), view_of(match, 0), Counter()
    for _ in range(200):
        bot.sandbox.imagine()
        dealt = piles_of(bot.sandbox.game)
        assert sorted(sum(dealt, ())) == sorted(sum(true, ()))
        assert all(
            shown in (UNSEEN, kind)
            for shown, kind in zip(sum(seen, ()), sum(dealt, ()), strict=True)
        )
        held.update(dealt[3])
    assert set(held) == set(Counter(sum(true, ())) - Counter(sum(seen, ())))
