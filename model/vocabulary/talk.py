"""Saying things, and asking the players."""

from model.cards import Call, Number, Quote
from model.vocabulary.word import Need, Role, Sort, preset, word
from model.wording import phrase

_ASKED = preset(Sort.PLAYER, "me")
_YES_OR_NO = Call(word="[]", args=(Quote(text="Yes"), Quote(text="No")))

SPOKEN_SLOTS = {"say": 0, "ask": 1, "quiz": 1}
"""By word, the slot whose braces are filled in."""

WORDS = (
    word(
        "say",
        Role.ACTION,
        phrase("say {text}"),
        {"text": Sort.TEXT},
        "message-text-outline",
        phrase("All players get time to read it. A name in braces is replaced by its value."),
    ),
    word(
        "ask",
        Role.CONTROL,
        phrase("ask {player} {question}, offering {answers}"),
        {"player": _ASKED, "question": Sort.TEXT, "answers": preset(Sort.TEXTS, _YES_OR_NO)},
        "chat-question-outline",
        phrase(
            "The question waits like a follow-up. Once it is answered the cards inside run, "
            "with that player as “me”."
        ),
        needs=Need.TURNS,
        holds_cards=True,
    ),
    word(
        "quiz",
        Role.CONTROL,
        phrase("quiz {player} {question}: {right} and not {wrong}, which {skill} in 100 bots know"),
        {
            "player": _ASKED,
            "question": Sort.TEXT,
            "right": Sort.TEXT,
            "wrong": Sort.TEXTS,
            "skill": preset(Sort.NUMBER, Number(value=60)),
        },
        "head-question-outline",
        phrase(
            "Asks a question with its answers shuffled. A bot is right only so many times in 100. "
            "Once it is answered the cards inside run, with that player as “me”."
        ),
        needs=Need.TURNS | Need.CHANCE,
        holds_cards=True,
    ),
    word(
        "answer",
        Sort.TEXT,
        phrase("the answer"),
        {},
        "message-reply-text-outline",
        phrase("What was answered to the last question."),
        needs=Need.POSITION,
    ),
    word(
        "is_right",
        Sort.FLAG,
        phrase("the answer is right"),
        {},
        "check-decagram-outline",
        phrase("The last question was a quiz, and it was answered correctly."),
        needs=Need.POSITION,
    ),
    word(
        "right_answer",
        Sort.TEXT,
        phrase("the right answer"),
        {},
        "lightbulb-on-outline",
        phrase("That of the last quiz that was answered."),
        needs=Need.POSITION,
    ),
)
