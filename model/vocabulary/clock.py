"""Timers, the speed of the clock, and keys that are held."""

from model.cards import Number
from model.vocabulary.word import Need, Role, Sort, changed, preset, word
from model.wording import phrase

HELD_KEYS = {
    "up_held": ("up", "arrow-up-bold-box-outline", phrase("my up key is held")),
    "down_held": ("down", "arrow-down-bold-box-outline", phrase("my down key is held")),
    "left_held": ("left", "arrow-left-bold-box-outline", phrase("my left key is held")),
    "right_held": ("right", "arrow-right-bold-box-outline", phrase("my right key is held")),
    "action_held": ("action", "keyboard-space", phrase("my action key is held")),
}
_KEYS = {
    "up_key": phrase("the up key"),
    "down_key": phrase("the down key"),
    "left_key": phrase("the left key"),
    "right_key": phrase("the right key"),
    "action_key": phrase("the action key"),
}
TIMER_WORDS = ("start_timer", "stop_timer", "is_running", "runs_out")
"""The first slot of each takes a variable that counts down."""

WORDS = (
    word(
        "start_timer",
        Role.ACTION,
        phrase("start {timer} at {time}"),
        {"timer": changed(Sort.NUMBER), "time": preset(Sort.NUMBER, Number(value=10))},
        "timer-play-outline",
        phrase("The timer runs out after so many ticks or turns. Its name gives the time left."),
    ),
    word(
        "stop_timer",
        Role.ACTION,
        phrase("stop {timer}"),
        {"timer": changed(Sort.NUMBER)},
        "timer-stop-outline",
        phrase("The timer goes to 0 without running out."),
    ),
    word(
        "is_running",
        Sort.FLAG,
        phrase("{timer} is running"),
        {"timer": changed(Sort.NUMBER)},
        "timer-sand",
        phrase("The timer has time left."),
    ),
    word(
        "runs_out",
        Sort.EVENT,
        phrase("{timer} runs out"),
        {"timer": changed(Sort.NUMBER)},
        "timer-alert-outline",
        phrase("The timer has counted down to 0. For a player’s timer, “me” is that player."),
    ),
    word(
        "every",
        Sort.EVENT,
        phrase("every {interval} ticks or turns"),
        {"interval": preset(Sort.NUMBER, Number(value=5))},
        "update",
        phrase("Happens at the end of each tick or turn whose number can be divided by this one."),
    ),
    word(
        "seconds",
        Sort.NUMBER,
        phrase("the ticks in {time} seconds"),
        {"time": preset(Sort.NUMBER, Number(value=5))},
        "clock-fast",
        phrase("How many ticks that takes at the present speed."),
        needs=Need.POSITION | Need.TICKS,
    ),
    *(
        word(
            name,
            Sort.FLAG,
            sentence,
            {},
            icon,
            phrase("The key is down in this tick. Even the shortest press counts for one tick."),
            needs=Need.POSITION | Need.TICKS,
        )
        for name, (_, icon, sentence) in HELD_KEYS.items()
    ),
    word(
        "held",
        Sort.FLAG,
        phrase("I hold {key}"),
        {"key": preset(Sort.KEY, "action_key")},
        "gesture-tap-hold",
        phrase("One of the game’s actions, or a built-in key, is down in this tick."),
        needs=Need.POSITION | Need.TICKS,
    ),
    *(
        word(name, Sort.KEY, said, {}, icon, phrase("A built-in key, which players can rebind."))
        for (name, said), (_, icon, _) in zip(_KEYS.items(), HELD_KEYS.values(), strict=True)
    ),
)
