from runtime_player.console.scene import Mark, Place
from runtime_player.kernel.rules import Key
from tests.runtime_player.playing import (
    BOT,
    CAT_AND_MOUSE,
    CHECKERS,
    CHOICES,
    DOUBLE_JUMP,
    NOUGHTS,
    PERSON,
    RUNNER,
    banner,
    buttons,
    centre,
    choose,
    click,
    marked,
    moves_made,
    session_of,
    tokens,
    wait,
)


def test_a_token_is_selected_and_then_sent_to_a_dot():
    game = session_of(CAT_AND_MOUSE)
    assert banner(game) == ("Mouse to move", "Your turn · move 1")
    assert game.display.marks == []
    click(game, "e1")
    assert (marked(game, Mark.SELECTED), marked(game, Mark.DOT)) == ({"e1"}, {"d2", "f2"})
    click(game, "f2")
    wait(game)
    assert tokens(game)["f2"] == "Mouse"
    assert marked(game, Mark.LAST_MOVE) == {"e1", "f2"}
    assert banner(game) == ("Cats to move", "Your turn · move 2")


def test_a_selection_is_changed_by_another_token_and_dropped_in_three_ways():
    game = session_of(CHECKERS)
    click(game, "b6 d6")
    assert marked(game, Mark.SELECTED) == {"d6"}
    for drop in (lambda: click(game, "d6"), game.cancel, lambda: click(game, "h1")):
        drop()
        assert marked(game, Mark.SELECTED) == set()
        click(game, "d6")
    assert game.history == []


def test_a_wrong_click_shows_the_tokens_that_can_move():
    game = session_of(CHECKERS)
    click(game, "b8")
    assert marked(game, Mark.MOVABLE) == {"b6", "d6", "f6", "h6"}
    click(game, "b6")
    assert marked(game, Mark.MOVABLE) == set()


def test_a_dragged_token_follows_the_pointer_and_glides_on_from_where_it_is_dropped():
    game = session_of(CAT_AND_MOUSE)
    game.press(*centre("e1"))
    game.drag(5.25, 1.25)
    [held] = game.display.sprites
    assert (held.x, held.y, held.lifted) == (5.25, 1.25, True)
    assert "e1" not in tokens(game)
    game.release(5.25, 1.25)
    [gliding] = game.display.sprites
    assert (gliding.x, gliding.y, gliding.lifted) == (5.25, 1.25, False)
    assert moves_made(game) == ["e1-f2"]


def test_a_token_dropped_off_the_board_goes_back_and_stays_selected():
    game = session_of(CAT_AND_MOUSE)
    game.press(*centre("e1"))
    game.drag(-40, 90)
    game.release(-40, 90)
    assert (game.history, game.display.sprites) == ([], [])
    assert "e1" in tokens(game)
    assert marked(game, Mark.SELECTED) == {"e1"}


def test_a_restart_in_the_middle_of_a_drag_lets_go_of_the_token():
    game = session_of(CAT_AND_MOUSE)
    game.press(*centre("e1"))
    game.drag(*centre("f2"))
    game.restart()
    game.release(*centre("f2"))
    assert (game.history, game.display.sprites) == ([], [])


def test_a_forced_capture_is_pointed_out_and_its_follow_up_is_already_selected():
    game = session_of(DOUBLE_JUMP)
    assert marked(game, Mark.MOVABLE) == {"c7"}
    click(game, "c7")
    assert (marked(game, Mark.RING), marked(game, Mark.DOT)) == ({"e5"}, set())
    click(game, "e5")
    wait(game)
    assert banner(game) == ("Black to move again", "Jump")
    game.cancel()
    click(game, "h8")
    assert (marked(game, Mark.SELECTED), marked(game, Mark.RING)) == ({"e5"}, {"c3", "g3"})
    click(game, "g3")
    assert marked(game, Mark.LAST_MOVE) == {"c7", "e5", "g3"}


def test_clicks_during_an_animation_are_not_lost():
    game = session_of(DOUBLE_JUMP)
    click(game, "c7 e5 g3 a1 b2")
    assert moves_made(game) == ["c7-e5", "e5-g3", "a1-b2"]


def test_the_keyboard_alone_makes_a_move():
    game = session_of(CAT_AND_MOUSE)
    game.key(Key.DOWN)
    game.key(Key.DOWN)
    assert marked(game, Mark.CURSOR) == {"e1"}
    for key in (Key.ACTION, Key.UP, Key.LEFT, Key.ACTION):
        game.key(key)
    assert moves_made(game) == ["e1-d2"]


def test_in_a_game_of_turns_a_key_makes_the_move_that_names_it():
    game = session_of(RUNNER.replace(", ticks 7", "").replace("when tick", "when turn_ends"))
    for key in (Key.UP, Key.LEFT, Key.RIGHT):
        game.key(key)
    assert moves_made(game) == ["a1-a2", "a2-b2"]
    assert marked(game, Mark.CURSOR) == set()


def test_one_click_places_a_token():
    game = session_of(NOUGHTS)
    click(game, "b2")
    wait(game)
    assert tokens(game) == {"b2": "Stone"}
    assert len(marked(game, Mark.DOT)) == 8


def test_moves_that_share_a_gesture_open_a_chooser_and_a_follow_up_can_be_declined():
    game = session_of(CHOICES)
    click(game, "a1 a2")
    assert buttons(game) == ["Promote: Queen", "Promote: Dark Knight", "Cancel"]
    choose(game, "Promote: Queen")
    wait(game)
    assert tokens(game) == {"a2": "Queen"}
    assert (buttons(game), marked(game, Mark.DOT)) == (["Done"], {"b2"})
    choose(game, "Done")
    assert banner(game)[0] == "Black to move"


def test_many_choices_are_asked_one_pick_at_a_time():
    game = session_of(CHOICES)
    assert buttons(game) == ["Pass", "Bet"]
    choose(game, "Bet")
    assert buttons(game) == [*(f"Bet: {amount}" for amount in range(1, 21)), "Cancel"]
    choose(game, "Cancel")
    choose(game, "Bet")
    choose(game, "Bet: 17")
    assert [str(value) for value in game.display.values] == ["stake: 17"]


def test_a_bot_waits_a_moment_and_its_tokens_take_no_clicks():
    game = session_of(CAT_AND_MOUSE, PERSON, BOT)
    click(game, "e1 f2 b8 a7")
    assert len(game.history) == 1
    assert banner(game) == ("Cats to move", "Bot’s turn · move 2")
    assert game.wake_after() > 100
    wait(game)
    assert [move.player for move in game.history] == ["Mouse", "Cats"]


def test_a_seat_given_to_a_bot_moves_and_one_taken_from_it_does_not():
    game = session_of(CAT_AND_MOUSE, BOT, BOT)
    game.seat(0, PERSON)
    assert game.wake_after() is None
    game.seat(0, BOT)
    wait(game)
    assert game.is_over()


def test_the_end_gives_its_reason_and_locks_the_board():
    game = session_of(CAT_AND_MOUSE)
    click(game, "e1 d2 h8 g7 d2 c3 g7 h6 c3 b4 h6 g5 b4 a5 b8 c7 a5 b6 g5 h4 b6 a7 h4 g3 a7 b8")
    assert game.display.tone == Place.TURN  # until the mouse has arrived
    wait(game)
    assert (game.display.tone, banner(game)) == (Place.RESULT, ("Mouse won", "Mouse escapes"))
    click(game, "d8 e7")
    game.key(Key.ACTION)
    assert len(game.history) == 13
    assert {mark for _, mark in game.display.marks} == {Mark.LAST_MOVE}


def test_a_draw_and_a_player_who_is_stuck_are_announced():
    drawn = session_of(NOUGHTS, BOT, BOT)
    stuck = session_of(NOUGHTS.split("ending")[0], BOT, BOT)
    wait(drawn)
    wait(stuck)
    assert banner(drawn) == ("Draw", "Full")
    assert stuck.display.tone == Place.FAULT
    assert banner(stuck)[0] == "Black cannot move, and no ending applies"
