"""What a trace says of the moves of real games."""

from designer_app.explaining.saying import Token
from designer_app.explaining.trace import MOST_MOMENTS, Cause, Did, Kind
from model.packages.libraries import library_game
from model.paths import get_at
from model.text import write_card
from model.validation.plan import Origin
from runtime_player.by_hand import Changed, ClearBoard, PutToken, SetTurn, SetVariable
from runtime_player.cartridge import start_session
from runtime_player.notation import NamedMove, Ticks
from tests.designer_app.explaining.tracing import built, moment_called, names_at, story, traced

RECAPTURE = "b6-a5 c3-d4 c7-b6 g3-f4 d6-e5 f4-d6 e7-c5"


def from_position(name, tokens, player, moves):
    cartridge, tracer = built(name)
    session = start_session(cartridge)
    session.change(Changed((ClearBoard(), *(PutToken(*one) for one in tokens), SetTurn(player))))
    for move in moves.split():
        session.play_typed(move)
    session.hurry()
    tracer.follow(0, session.history)
    return tracer


def test_a_jump_is_told_card_by_card():
    assert story(traced("checkers", RECAPTURE)) == [
        "Jump: The Black Man on e7",
        "  South-west ✓: Direction “way” for the Black Man on e7",
        "  An enemy is at d6 ✓: A White Man on d6",
        "  Nothing is at c5 ✓: Nothing on c5",
        "  Remove from d6: A White Man",
        "  Go to c5: From e7",
        "  Set last capture to 7: Last capture: 6 → 7",
        "  Keep the turn for Jump if it is legal",
        "Black Man arrives on c5: Crowning not run: c5 is not in my far row",
        "  Crowning not run ✗: c5 is not in my far row",
        "No further Jump ✗: It is not legal for the Black Man on c5",
        "White’s turn",
        "Forty moves without a capture ✗: The turn number − last capture (1) is not more than 40",
        "  The turn number − last capture is more than 40 ✗: The turn number − last capture is 1",
        "No move left ✗: White can move",
        "  White cannot move ✗",
    ]


def test_a_moment_knows_its_card_its_names_and_its_change():
    tracer = traced("checkers", RECAPTURE)
    removal = moment_called(tracer, "Remove from d6")
    assert write_card(get_at(tracer.game, removal.origin.path)) == "remove(here + way)"
    assert removal.uses == (Origin(None, ("tokens", 0, "traits", 0)),)
    assert names_at(removal) == {"me": "Black", "here": "e7", "way": "south-west"}
    assert names_at(moment_called(tracer, "Go to c5"))["here"] == "c5"
    assert [(one.did, one.token, one.start) for one in removal.changes] == [
        (Did.REMOVED, Token(0, 1, 1), 43)
    ]
    assert moment_called(tracer, "Crowning not run").cause is Cause.OUTSIDE_ZONE
    origins, variables = tracer.touches(7)
    assert removal.origin in origins
    assert variables == {"last_capture"}
    assert removal.origin not in tracer.touches(5)[0]


def test_a_librarys_card_leads_back_to_the_line_that_uses_its_trait():
    tracer = traced("checkers", "b6-a5")
    step = moment_called(tracer, "Go to a5")
    assert get_at(library_game(step.origin.library), step.origin.path).word == "go"
    assert [get_at(tracer.game, use.path).name for use in step.uses] == ["Checker", "Stepper"]


def test_a_double_jump_ends_in_a_crowning():
    men = [("b4", "Man", "White"), *((cell, "Man", "Black") for cell in ("c5", "e7", "h6"))]
    tracer = from_position("checkers", men, "White", "b4-d6-f8")
    assert story(tracer, 2)[-1] == "Jump follows ✓: By the White Man on d6"
    assert story(tracer, 3)[8:14] == [
        "White Man arrives on f8: Runs Crowning",
        "  Crowning ✓: The White Man on f8",
        "    Kings ✓: Kings is yes",
        "    Become a King: The White Man on f8 becomes a White King",
        "    End the turn",
        "Black’s turn",
    ]
    assert [str(one) for one in tracer.look(3, 7).follow_ups] == ["Jump by White, from f8"]
    assert [str(one) for one in tracer.look(3, 7).events] == ["White Man arrives on f8"]
    assert tracer.look(3, 12).follow_ups == ()


def test_a_change_by_hand_lists_its_tokens_and_the_ending_that_it_brings():
    tracer = from_position("checkers", [("d4", "King", "White")], "Black", "")
    by_hand, *_ = moments = tracer.trace(1).moments
    assert by_hand.kind is Kind.BY_HAND
    assert str(by_hand.changes[-1].said) == "a White King is placed on d4"
    assert len(by_hand.changes) == 25
    assert [str(one.detail) for one in moments if one.kind is Kind.ENDING and one.passed] == [
        "Black loses, White wins"
    ]


def test_a_variable_set_by_hand_is_a_change_too():
    tracer = built("sowing")[1]
    tracer.follow(0, [Changed((SetVariable("visits", 4, cell="b1"),))])
    assert story(tracer)[0] == "Changed by hand: Visits at b1: 0 → 4"


def test_castling_shows_the_law_and_the_rules_of_both_pieces():
    lines = story(traced("chess", "e2-e4 e7-e5 g1-f3 b8-c6 f1-c4 f8-c5 e1-g1"))
    assert lines[:15] == [
        "Castle short: The White King on e1",
        "  May castle short and h1 holds a Rook ✓: May castle short is yes, a White Rook on h1",
        "  Nothing is at f1 and nothing is at g1 ✓: Nothing on f1, nothing on g1",
        "  e1 is not under attack and f1 is not under attack ✓: A White King on e1, nothing on f1",
        "  After this move, g1 is not under attack ✓: A White King on g1",
        "  Move the token at h1 to f1: The White Rook goes from h1 to f1",
        "  Go to g1: From e1",
        "White Rook leaves h1: Runs Leaves the short corner",
        "  Leaves the short corner ✓: The White Rook on f1",
        "    Set may castle short to no: May castle short of White: yes → no",
        "  Leaves the long corner not run ✗: h1 is not in my home row within column 1",
        "White King leaves e1: Runs Gives up castling",
        "  Gives up castling ✓: The White King on g1",
        "    Set may castle short to no: Nothing changed",
        "    Set may castle long to no: May castle long of White: yes → no",
    ]


def test_a_promotion_is_a_follow_up_that_a_rule_asks_for():
    pieces = [("a7", "Pawn", "White"), ("e1", "King", "White"), ("h6", "King", "Black")]
    tracer = from_position("chess", pieces, "White", "a7-a8 a8=Queen")
    assert story(tracer, 2)[-3:] == [
        "  Promotion ✓: The White Pawn on a8",
        "    Keep the turn for Promote if it is legal",
        "Promote follows ✓: By the White Pawn on a8",
    ]
    assert "  Become a Queen: The White Pawn on a8 becomes a White Queen" in story(tracer, 3)


def test_mate_shows_the_ending_and_no_move_that_was_only_tried():
    tracer = traced("chess", "f2-f3 e7-e5 g2-g4 d8-h4")
    assert story(tracer)[-4:] == [
        "Checkmate ✓: White loses, Black wins",
        "  White cannot move ✓",
        "  e1 is under attack ✓: A White King on e1",
        "  White loses",
    ]
    assert [line for line in story(tracer) if "Go to" in line] == ["  Go to h4: From d8"]


def test_a_cascade_shows_the_gem_that_chance_drew():
    tracer = traced("cascade", seed=1)
    placings = [one for one in tracer.trace(0).moments if str(one.title).startswith("Place")]
    assert len(placings) >= 36
    for placing in placings:
        (change,) = placing.changes
        assert str(placing.title).split()[2] == tracer.manifest.kinds[change.token.kind]
        assert tracer.look(0, placing).tokens[change.end] == change.token
    first = placings[0]
    assert len(tracer.look(0, first).tokens) == 1
    assert [str(one.title) for one in tracer.trace(0).around(first)] == [
        "Round 1",
        "For each gap in 6 cells: a6, b6, c6, d6, e6, f6",
        "Refill",
        "The board has settled",
    ]


def test_each_tick_is_a_step():
    tracer = built("ticking")[1]
    tracer.follow(0, [Ticks(3)])
    assert story(tracer, 3)[:6] == [
        "The clock ticks: Runs Run",
        "  Run ✓: The Runner on d4",
        "    Go to e4: The Apple on e4 is removed, the Runner goes from d4 to e4",
        "Apple is removed from e4: Runs Eaten",
        "  Eaten ✓",
        "    Increase apples by 1: Apples: 0 → 1",
    ]


def test_stacks_cells_variables_and_piles_are_told():
    assert story(traced("sowing", "a1-b1"))[2:4] == [
        "  Increase visits at a1 by 1: Visits at a1: 0 → 1",
        "  Move the token at a1 to b1: The Seed goes from a1 to b1",
    ]
    dealt = [line.strip() for line in story(traced("hidden_hands"), 0) if "Deal one" in line]
    assert len(dealt) == 12
    assert dealt[0].startswith("Deal one from Deck to Hand of North: A ")
    assert dealt[0].endswith(" goes from Deck to Hand of North")


BOMBS = """
    board square(4, 1)
    variable score = 0
    define boom, event:
        parameter size = ?number
    define blast:
        parameter cell = ?cell
        remove(cell)
        boom(2)
    token Bomb:
        variable fuse = 3
        move Slide:
            picture:
                empty -> this
                this -> empty
        move Burst:
            let next = here + east
            require empty(next)
            go(next)
            blast(here)
        rule Lands when arrives(all_cells):
            score += 100
        rule Gone when removed:
            score += fuse
            require score > 50
            score = 0
    rule Heard when boom:
        require size > 5
        score = 0
    setup:
        b . . .
        b = Bomb of White
    ending Done:
        require cannot_move(current)
        draw()
"""


def test_defines_own_events_and_a_token_that_is_gone():
    assert story(traced(BOMBS, "a1-b1"))[:18] == [
        "Burst: The White Bomb on a1",
        "  Let next be b1",
        "  Nothing is at b1 ✓: Nothing on b1",
        "  Go to b1: From a1",
        "  Blast: Cell is b1",
        "    Remove from b1: A White Bomb",
        "    Announce “boom”",
        "White Bomb arrives on b1: Lands not run: its token has left the board",
        "  Lands not run ✗: Its token has left the board",
        "White Bomb is removed from b1: Runs Gone",
        "  Gone ✓: It stops early, as score (3) is not more than 50",
        "    Increase score by 3: Score: 0 → 3",
        "    Score is more than 50 ✗: Score is 3",
        "Boom, 2: Heard not run: size (2) is not more than 5",
        "  Heard not run ✗: Size (2) is not more than 5",
        "    Size is more than 5 ✗: Size is 2",
        "Black’s turn",
        "Done ✓: White draws, Black draws",
    ]


def test_a_pictures_cards_belong_to_the_picture_and_the_parts_own_to_themselves():
    tracer = traced(
        """
        board square(1, 3)
        variable steps = 0
        token Ant:
            move Walk:
                picture:
                    empty -> this
                    this -> empty
                steps += 1
                steps += 1
        rule Meet when turn_ends:
            picture:
                Ant -> empty
                Ant -> Ant
        setup:
            .
            .
            a
            a = Ant of White
        ending Done:
            require cannot_move(current)
            draw()
        """,
        "a1-a2",
    )
    walk = ("tokens", 0, "moves", 0)
    assert [one.origin.path for one in tracer.trace(1).moments[:5]] == [
        walk,
        (*walk, "picture"),
        (*walk, "picture"),
        (*walk, "cards", 0),
        (*walk, "cards", 1),
    ]
    assert "  Meet not run ✗: Its picture matches nowhere" in story(tracer)


def test_a_fault_lies_within_the_card_that_caused_it():
    tracer = traced(
        """
        board square(2, 2)
        variable share = 0
        move Divide:
            pick cell in all_cells
            share = 10 / share
        """,
        "a1",
    )
    *_, card, fault = tracer.trace(1).moments
    assert (fault.kind, fault.parent, fault.origin) == (Kind.FAULT, card.index, card.origin)
    assert story(tracer)[-1] == "    A number was divided by zero ✗: It happened in “Divide”."


def counting_to(most):
    return f"""
        board square(2, 2)
        variable count_so_far = 0
        move Go:
            pick cell in all_cells
            count_so_far = 1
        rule Count when settled:
            require count_so_far > 0 and count_so_far < {most}
            count_so_far += 1
        """


def test_a_cascade_of_ten_thousand_steps_is_cut_and_still_played_out():
    tracer = traced(counting_to(10_000), "a1")
    trace = tracer.trace(1)
    assert trace.is_cut
    assert len(trace.moments) == MOST_MOMENTS
    assert tracer.look(1, 4998).variables[0].value == 1250
    assert tracer.look(1).variables[0].value == 10_000
    assert not tracer.trace(0).is_cut


def test_a_turn_without_end_keeps_its_fault_though_it_is_cut():
    tracer = traced(counting_to(400_000_000), "a1")
    fault = tracer.trace(1).moments[-1]
    assert tracer.trace(1).is_cut
    assert story(tracer)[-1] == "This turn never finishes ✗: It happened in “Count”."
    assert fault.origin == Origin(None, ("rules", 0))


def test_a_defined_value_is_told_in_its_own_words():
    tracer = traced(
        """
        board square(3, 3)
        token Stone
        define crowded = count(friends) > most, sentence "I have over {most} stones":
            parameter most = 1
        move Drop:
            pick cell in empty_cells
            require not crowded(2 + 3)
            place(Stone, cell)
        ending Across:
            require joined(row(1), row(3), orthogonals)
            win(me)
        """,
        "a1",
    )
    told = "\n".join(story(tracer))
    assert "It is not so that I have over 2 + 3 stones ✓" in told
    assert "My tokens join row 1 to row 3 along rows and columns ✗" in told


def test_the_last_choice_of_a_round_shows_every_move_that_is_carried_out():
    game = "variable paid = 0\nmove Bid, timing together:\n    paid += 1"
    tracer = traced(game)
    tracer.follow(0, [NamedMove(one, "Bid", None, frozenset()) for one in ("White", "Black")])
    moments = tracer.trace(2).moments
    movers = [str(one.detail) for one in moments if one.depth == 0]
    assert movers[:3] == ["Black", "White", "Black"]
    assert [one.me for one in moments if one.changes] == [0, 1]
