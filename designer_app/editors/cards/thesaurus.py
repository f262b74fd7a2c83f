"""How words are found: which are common, what they are about, and what else people call them."""

from model.vocabulary import (
    WORDS,
    arithmetic,
    bodies,
    chance,
    clock,
    covers,
    dice,
    directions,
    effects,
    geometry,
    motion,
    piles,
    playing_cards,
    regions,
    sounds,
    sprites,
    structure,
    talk,
    tokens,
    turns,
)
from model.vocabulary.word import Sort, Word
from model.wording import Phrase, phrase
from runtime_player.hosts.qt.translation import say

DEFINE = "define"
"""The id of every word that a game or a library defines."""

SUBJECTS: dict[Phrase, tuple[Word, ...]] = {
    phrase("Tokens"): tokens.WORDS,
    phrase("Shapes and covers"): (*bodies.WORDS, *covers.WORDS),
    phrase("Free movement"): motion.WORDS,
    phrase("Directions"): directions.WORDS,
    phrase("Cells and zones"): (*geometry.WORDS, *regions.WORDS),
    phrase("Players and turns"): turns.WORDS,
    phrase("Numbers and logic"): (*arithmetic.WORDS, *structure.WORDS),
    phrase("Timers and keys"): clock.WORDS,
    phrase("Piles and playing cards"): (*piles.WORDS, *playing_cards.WORDS),
    phrase("Chance"): chance.WORDS,
    phrase("Dice and tracks"): dice.WORDS,
    phrase("Saying and asking"): talk.WORDS,
    phrase("Sight and sound"): (*effects.WORDS, *sounds.WORDS, *sprites.WORDS),
}

_COMMON_IDS = {
    *("here", "step", "empty", "enemy", "friend", "holds", "reaches", "has_line", "cannot_move"),
    *("empty_cells", "friends", "enemies", "all_cells", "far_row", "open_cells", "count", "turn"),
    *("forward", "backward", "left", "right", "all_directions", "orthogonals", "diagonals"),
    *("forward_diagonals", "me", "opponent", "current", "previous", "opponents", "kind_at"),
    *("go", "remove", "place", "become", "increase", "if", "then", "win", "lose", "draw"),
    *("arrives", "removed", "turn_starts", "turn_ends", "yes", "no", "not", "at_least", "range"),
    *("afterwards", "prefer_most", "end_turn"),
}
# Of the words that serve many sorts, only these are common.
_COMMON_SORTS = {"pick": (Sort.DIRECTIONS, Sort.CELLS), "in": (Sort.CELLS,)}
COMMON = frozenset(
    word
    for word in WORDS
    if word.id in _COMMON_IDS
    or any(slot.sort in _COMMON_SORTS.get(word.id, ()) for slot in word.slots)
)

_SYNONYMS = (
    (("roll", "rolled"), phrase("dice die throw")),
    (("keep_die", "roll_rest", "is_kept"), phrase("dice hold lock set aside reroll")),
    (("pass_round",), phrase("draft hands rotate left swap")),
    (("say",), phrase("tell message show text announce speak")),
    (("ask", "quiz"), phrase("question trivia offer prompt")),
    (("walks_over",), phrase("passes lap start go")),
    (("remove", "clear", "removed"), phrase("capture take kill eat destroy delete")),
    (("go", "carry"), phrase("move walk step travel jump push fly")),
    (("place", "placed"), phrase("put drop spawn create add new")),
    (("become", "transform"), phrase("promote crown upgrade change evolve")),
    (("convert", "flanked"), phrase("flip capture steal sandwich outflank")),
    (("animate", "animate_again", "animation_ends"), phrase("sprite frames play pose")),
    (("mirror",), phrase("sprite flip face turn")),
    (("sound", "music", "stop_music"), phrase("audio noise beep effect song melody hear")),
    (("swap",), phrase("exchange switch trade places")),
    (("empty", "empty_cells"), phrase("free vacant blank open unoccupied")),
    (("enemy", "enemies", "opponent", "opponents"), phrase("foe rival other")),
    (("friend", "friends", "allies"), phrase("own mine ally friendly")),
    (("occupied", "occupied_cells", "holds"), phrase("piece blocked full taken contains")),
    (("has_line", "runs"), phrase("line row match streak sequence three four five 3 4 5")),
    (("reaches", "arrives"), phrase("goal finish land enter reach")),
    (("attacked",), phrase("check threatened danger safe")),
    (("afterwards",), phrase("check suicide result would")),
    (("prefer_most",), phrase("longest maximum best priority")),
    (("open_cells", "first_tokens", "ray", "between"), phrase("slide sight shoot see path")),
    (("open_cells", "all_directions"), phrase("queen")),
    (("open_cells", "orthogonals"), phrase("rook straight")),
    (("open_cells", "diagonals"), phrase("bishop")),
    (("then", "then_optional"), phrase("follow up follow-up second move next after")),
    (("cannot_move", "previous"), phrase("last move last to move")),
    (("place",), phrase("shoot build leave behind")),
    (("last_open",), phrase("fall gravity drop slide ice")),
    (("connected",), phrase("group chain flood island territory touching")),
    (("distance", "reach", "reach_at_cost"), phrase("near far away range movement radius")),
    (("step", "shift"), phrase("next adjacent neighbour neighbor beside")),
    (("neighbours", "liberties"), phrase("next to adjacent neighbors beside around touching king")),
    (("liberties",), phrase("free neighbours")),
    (("place", "Cloner"), phrase("clone copy duplicate split grow breed")),
    (("convert", "ConvertsNeighbours"), phrase("infect spread recruit adjacent neighbors")),
    (("remove", "BearsOff", "WinByBearingOff"), phrase("leave the board exit escape bear off")),
    (("BearsOff", "WinByBearingOff", "WinByReaching", "RollAndMove"), phrase("race home finish")),
    (("WinByMajority", "CountTheTokens"), phrase("territory area control")),
    (("OutWhenStuck",), phrase("eliminate knock out last one standing survive blocked trapped")),
    (("extra_turn", "ActionPoints"), phrase("move twice two moves double")),
    (("link_from",), phrase("ladder snake portal teleport tunnel")),
    (("random", "shuffle"), phrase("dice die roll luck chance")),
    (("increase", "decrease", "set"), phrase("score points counter health money life")),
    (("count", "how_many", "size", "total"), phrase("how many amount sum")),
    (("count",), phrase("number of my tokens pieces left remaining")),
    (("less", "at_most"), phrase("fewer smaller lower below under only")),
    (("greater", "at_least"), phrase("greater larger higher above over enough")),
    (("all_cells", "empty_cells"), phrase("anywhere everywhere")),
    (("in_reserve", "add_to_reserve"), phrase("supply stock hand spare")),
    (("then", "then_optional", "extra_turn"), phrase("again chain combo multiple continue")),
    (("skip_turn", "end_turn", "passes"), phrase("skip pass stop freeze")),
    (("eliminate", "in_play"), phrase("knock out bankrupt dead alive")),
    (("win", "leader", "most_wins"), phrase("victory winner best highest majority")),
    (("lose",), phrase("defeat loser")),
    (("draw",), phrase("tie stalemate")),
    (("cannot_move", "can_move"), phrase("stuck blocked trapped stalemate checkmate")),
    (("times_seen",), phrase("repetition repeat history ko")),
    (("for_each", "repeat", "while"), phrase("loop every all")),
    (("pick",), phrase("choose select click ask")),
    (("deal", "take", "top"), phrase("draw card deck bag")),
    (("transfer", "deal_from"), phrase("play discard lay pass give card")),
    (("turn_up", "turn_down", "show", "peek", "conceal"), phrase("flip reveal look hide secret")),
    (("refill", "draw_cards"), phrase("reshuffle discard deck")),
    (("any_player", "every_player", "players_where"), phrase("anyone someone everybody nobody")),
    (("then_by", "then_optional_by"), phrase("ask respond reply react answer force opponent")),
    (("add",), phrase("plus sum more higher")),
    (("subtract",), phrase("minus difference less lower -")),
    (("multiply",), phrase("times double product *")),
    (("divide",), phrase("half share /")),
    (("equal",), phrase("equals same exactly =")),
    (("FallingBlocks", "rotate"), phrase("tetris tetromino polyomino spin")),
    (("SlidingBlock", "SlidesLengthwise", "slides"), phrase("klotski rush hour traffic")),
    (("SlideAndMerge",), phrase("threes combine double")),
    (("RevealsAround", "HideAtRandom", "cover"), phrase("fog war dark secret battleship")),
    (("fall", "drop_in"), phrase("gravity drop tumble collapse refill spawn")),
    (("mark", "blink", "explode"), phrase("effect animation highlight glow flash bomb burst")),
    (("weighted", "weighted_cell"), phrase("dice luck chance odds probability rare loaded")),
    (("redo_until",), phrase("random again reroll retry redraw chance")),
    (("rotate", "can_rotate", "place_turned"), phrase("rotate spin polyomino shape")),
    (("fits", "slides", "has_room"), phrase("fit collide blocked block free space")),
    (("cut_away", "break_apart"), phrase("clear row line split shatter")),
    (("cover", "covered", "covered_cells"), phrase("hide hidden fog face down secret")),
    (("reveal",), phrase("uncover open dig flip face up show")),
    (
        ("Countdown", "ScoreInTime", "TimeLimit", "MoveLimit"),
        phrase("timer time limit countdown clock deadline"),
    ),
    (("Edible",), phrase("eat food collect coin pickup")),
    (("pause",), phrase("wait delay")),
    (("where",), phrase("filter which such that")),
    (("on", "on_layer"), phrase("floor under above terrain")),
)


def other_names(name: str) -> str:
    """For a built-in word by its id, and for a library's card or trait by its name."""
    return " ".join(say(said) for names, said in _SYNONYMS if name in names)
