"""Numbers, comparisons, logic and chance."""

from model.cards import Number
from model.vocabulary.word import SEVERAL, SINGLE, Need, Sort, preset, word
from model.wording import phrase

WORDS = (
    word("yes", Sort.FLAG, phrase("yes"), {}, "check", phrase("Always holds.")),
    word("no", Sort.FLAG, phrase("no"), {}, "close", phrase("Never holds.")),
    *(
        word(
            "in",
            Sort.FLAG,
            phrase("{item} is in {items}"),
            {"item": sort, "items": several},
            "selection-marker",
            phrase("The first is one of the others."),
        )
        for sort, several in SEVERAL.items()
    ),
    *(
        word(
            "equal",
            Sort.FLAG,
            phrase("{left} is {right}"),
            {"left": sort, "right": sort},
            "equal",
            phrase("The two are the same."),
            spelled="==",
        )
        for sort in SINGLE
    ),
    *(
        word(
            "unequal",
            Sort.FLAG,
            phrase("{left} is not {right}"),
            {"left": sort, "right": sort},
            "not-equal-variant",
            phrase("The two differ."),
            spelled="!=",
        )
        for sort in SINGLE
    ),
    word(
        "less",
        Sort.FLAG,
        phrase("{left} is less than {right}"),
        {"left": Sort.NUMBER, "right": Sort.NUMBER},
        "less-than",
        phrase("Compares two numbers."),
        spelled="<",
    ),
    word(
        "at_most",
        Sort.FLAG,
        phrase("{left} is at most {right}"),
        {"left": Sort.NUMBER, "right": Sort.NUMBER},
        "less-than-or-equal",
        phrase("Compares two numbers."),
        spelled="<=",
    ),
    word(
        "greater",
        Sort.FLAG,
        phrase("{left} is more than {right}"),
        {"left": Sort.NUMBER, "right": Sort.NUMBER},
        "greater-than",
        phrase("Compares two numbers."),
        spelled=">",
    ),
    word(
        "at_least",
        Sort.FLAG,
        phrase("{left} is at least {right}"),
        {"left": Sort.NUMBER, "right": Sort.NUMBER},
        "greater-than-or-equal",
        phrase("Compares two numbers."),
        spelled=">=",
    ),
    word(
        "not",
        Sort.FLAG,
        phrase("not {condition}"),
        {"condition": Sort.FLAG},
        "cancel",
        phrase("Holds when the condition does not."),
    ),
    word(
        "and",
        Sort.FLAG,
        phrase("{left} and {right}"),
        {"left": Sort.FLAG, "right": Sort.FLAG},
        "ampersand",
        phrase("Holds when both do."),
    ),
    word(
        "or",
        Sort.FLAG,
        phrase("{left} or {right}"),
        {"left": Sort.FLAG, "right": Sort.FLAG},
        "call-split",
        phrase("Holds when either does."),
    ),
    word(
        "add",
        Sort.NUMBER,
        phrase("{left} + {right}"),
        {"left": Sort.NUMBER, "right": Sort.NUMBER},
        "plus",
        phrase("The sum."),
        spelled="+",
    ),
    word(
        "subtract",
        Sort.NUMBER,
        phrase("{left} − {right}"),
        {"left": Sort.NUMBER, "right": Sort.NUMBER},
        "minus",
        phrase("The difference."),
        spelled="-",
    ),
    word(
        "multiply",
        Sort.NUMBER,
        phrase("{left} × {right}"),
        {"left": Sort.NUMBER, "right": Sort.NUMBER},
        "multiplication",
        phrase("The product."),
        spelled="*",
    ),
    word(
        "divide",
        Sort.NUMBER,
        phrase("{left} ÷ {right}"),
        {"left": Sort.NUMBER, "right": Sort.NUMBER},
        "division",
        phrase("Whole division, rounded toward zero."),
        spelled="/",
    ),
    word(
        "remainder",
        Sort.NUMBER,
        phrase("what is left of {left} ÷ {right}"),
        {"left": Sort.NUMBER, "right": Sort.NUMBER},
        "percent-outline",
        phrase("The remainder. It has the sign of the first number."),
        spelled="%",
    ),
    word(
        "range",
        Sort.NUMBERS,
        phrase("{lowest} to {highest}"),
        {
            "lowest": preset(Sort.NUMBER, Number(value=1)),
            "highest": preset(Sort.NUMBER, Number(value=6)),
        },
        "numeric",
        phrase("Every whole number from the one to the other."),
        spelled="..",
    ),
    *(
        word(
            "list",
            several,
            phrase("{items}"),
            # Ranges in a list could be of any length, and overlap.
            {"items": Sort.NUMBER if several is Sort.NUMBERS else several},
            "format-list-bulleted",
            phrase("All of these together."),
            spelled="[]",
        )
        for several in SEVERAL.values()
    ),
    *(
        word(
            "random",
            sort,
            phrase("a random one of {choices}"),
            {"choices": several},
            "dice-5-outline",
            phrase("One of them, each as likely as the others."),
            needs=Need.POSITION | Need.CHANCE,
        )
        for sort, several in SEVERAL.items()
    ),
    word(
        "least",
        Sort.NUMBER,
        phrase("the smaller of {left} and {right}"),
        {"left": Sort.NUMBER, "right": Sort.NUMBER},
        "arrow-collapse-down",
        phrase("Whichever number is smaller."),
    ),
    word(
        "most",
        Sort.NUMBER,
        phrase("the larger of {left} and {right}"),
        {"left": Sort.NUMBER, "right": Sort.NUMBER},
        "arrow-collapse-up",
        phrase("Whichever number is larger."),
    ),
)
