"""Texts that have values in braces, such as "{me} pays {price at here}"."""

from collections.abc import Callable

from model.cards import Call, Name, Quote, Value
from model.screens import GAP
from model.text.mistake import BadLine
from model.text.parsing import parse_line
from model.text.values import write_value


def split_quote(quote: Quote) -> tuple[tuple[str, ...], tuple[Value, ...]]:
    """Its words, and the value between each two of them. A doubled brace is one plain brace."""
    words, values, start = [""], list[Value](), 0
    for gap in GAP.finditer(quote.text):
        words[-1] += quote.text[start : gap.start()]
        start = gap.end()
        if gap[1]:
            words.append("")
            values.append(_gap_value(gap[1]))
        else:
            words[-1] += gap[0][0]
    words[-1] += quote.text[start:]
    return tuple(words), tuple(values)


def with_gaps_changed(quote: Quote, change: Callable[[Value], Value]) -> Quote:
    def gap(written: str) -> str:
        value = _gap_value(written[1:-1])
        changed = change(value)
        if isinstance(changed, Quote):
            return changed.text
        return written if changed == value else f"{{{write_value(changed)}}}"

    return Quote(text=GAP.sub(lambda found: gap(found[0]) if found[1] else found[0], quote.text))


def with_name_changed(quote: Quote, old: str, new: str) -> Quote:
    def renamed(value: Value) -> Value:
        if isinstance(value, Call):
            word = new if value.word == old else value.word
            return Call(word=word, args=tuple(map(renamed, value.args)))
        return Name(name=new) if value == Name(name=old) else value

    return with_gaps_changed(quote, renamed)


def _gap_value(written: str) -> Value:
    """A name with spaces needs no backticks when it stands alone."""
    try:
        value: Value = parse_line(written, "value").value
    except BadLine:
        return Name(name=written)
    return value
