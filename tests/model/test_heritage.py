import pytest

import resources
from model.cards import Blank, Name
from model.files import load_game
from model.game import TraitUse
from model.heritage import fresh_use, gifts, opened_use, uses_of, uses_path, with_copy
from model.paths import append_at
from model.text import read_game
from model.validation import analyse
from model.validation.libraries import with_clock_for
from model.validation.structure import behaving_parts

SAMPLES = {
    "pile": "Bag",
    "choice": "shade",
    "number": "worth",
    "kind": "Other",
    "kinds": "Other",
    "cells": "all_cells",
    "cell": "a1",
    "text": "motto",
    "layer": "main_layer",
}
FOR_CARDS = (
    'pile Bag\nvariable worth = 1\nvariable motto = ""\ntable Cards:\n    column shade, sort choice'
)


def game_of(text):
    return read_game(f"format 1\nboard square(4, 4)\n{text}\n").game


def plan_of(game):
    """What each token and the game do, by the name of the move, rule, law or ending."""
    plan = analyse(game).plan
    return [
        sorted(
            (
                (one.part.name, [(step.op, step.args) for step in one.walk()])
                for one in behaviour.routines()
            ),
            key=lambda named: named[0],
        )
        for behaviour in (plan.game, *plan.tokens)
    ]


@pytest.mark.parametrize("name", resources.examples())
def test_any_use_of_a_trait_in_an_example_does_the_same_when_opened_as_cards(name):
    game = load_game(resources.examples()[name]).game
    for holder, whole in behaving_parts(game):
        for index, use in enumerate(uses_of(whole)):
            opened = opened_use(game, holder, index)
            assert analyse(opened).errors == (), use.name
            assert plan_of(opened) == plan_of(game), use.name


@pytest.mark.parametrize("library", resources.libraries())
def test_every_trait_of_a_library_does_the_same_when_opened_as_cards_or_copied(library):
    other = ":\n    free\n    is HasHealth" * (library == "arcade")
    bare = game_of(f"use {library}\ntoken Man\ntoken Other{other}\n{FOR_CARDS}")
    bare = with_clock_for(bare, "Bounces") if other else bare
    for trait in analyse(bare).traits.values():
        holder = () if trait.for_game else ("tokens", 0)
        args = (
            Name(name=SAMPLES[a.sort]) if isinstance(a, Blank) else a for a in fresh_use(trait).args
        )
        use = TraitUse(name=trait.name, args=tuple(args))
        game = append_at(with_clock_for(bare, trait.name, holder), uses_path(holder), use)
        if library == "dice_games" and trait.name != "Money":  # many of its cards need it
            game = append_at(game, ("mechanics",), TraitUse(name="Money"))
        for changed in (opened_use(game, holder, 0), with_copy(game, holder, trait, "Copy")):
            assert analyse(changed).errors == (), trait.name
            assert plan_of(changed) == plan_of(game), trait.name


def test_the_later_giver_wins_and_what_a_parent_drops_is_not_handed_on():
    traits = "trait A:\n    move Go\n    move Stay\n    move Hide\ntrait B:\n    move Go\n"
    tokens = "token Man:\n    is A\n    without Hide\ntoken King, extends Man:\n    is B"
    given = gifts(analyse(game_of(traits + tokens)), ("tokens", 1))
    assert [(gift.part.name, gift.giver) for gift in given] == [("Go", "B"), ("Stay", "Man")]


def test_a_trait_that_includes_itself_gives_its_parts_once():
    game = game_of("trait A:\n    is A\n    move Go\ntoken Man, extends Man:\n    is A")
    assert [gift.part.name for gift in gifts(analyse(game), ("tokens", 0))] == ["Go"]


def test_an_opened_draw_is_still_tested_after_the_games_own_endings():
    own = "ending Mine:\n    require any(friends)\n    win(me)"
    game = game_of(f"use board_games\nis DrawWhenFull\nis WinByLine\n{own}")
    for one in (game, opened_use(game, (), 0)):
        names = [ending.part.name for ending in analyse(one).plan.game.endings]
        assert names == ["A line is complete", "Mine", "The board is full"]
