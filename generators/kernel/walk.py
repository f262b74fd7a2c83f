"""Ways to look through a kernel tree.

These run on every edit, so they test types by identity, which is much quicker than `match`.
"""

from collections.abc import Iterable

from generators.kernel.tree import (
    After,
    Apply,
    Assign,
    Block,
    Call,
    Choose,
    CopyRecord,
    Do,
    Expr,
    FieldOf,
    ForCells,
    ForRange,
    If,
    Item,
    New,
    NewArray,
    RecordType,
    Return,
    Sourced,
    Statement,
    Tail,
    While,
)


def operands_of(node: Expr) -> tuple[Expr, ...]:
    """The expressions directly inside this one, in order of evaluation."""
    if type(node) is Apply:
        return node.operands
    if type(node) is FieldOf:
        return (node.record,)
    if type(node) is Item:
        return (node.array, node.index)
    if type(node) is Call or type(node) is New:
        return node.arguments
    if type(node) is Choose:
        return (node.condition, node.then, node.otherwise)
    if type(node) is NewArray:
        return (node.length,)
    if type(node) is Tail:
        return (node.array, node.start)
    if type(node) is After:
        steps = statements_in(node.steps)
        return (*(inner for step in steps for inner in expressions_of(step)), node.value)
    return ()


def expressions_of(statement: Statement) -> tuple[Expr, ...]:
    """The expressions of the statement itself, leaving out those of its blocks."""
    if type(statement) is Assign:
        return (statement.value, statement.target)
    if type(statement) is If or type(statement) is While:
        return (statement.condition,)
    if type(statement) is Do:
        return (statement.call,)
    if type(statement) is Return:
        return () if statement.value is None else (statement.value,)
    if type(statement) is ForRange:
        return (statement.variable, statement.start, statement.stop)
    if type(statement) is ForCells:
        return (statement.variable, statement.cells)
    if type(statement) is CopyRecord:
        return (statement.target, statement.source)
    return ()


def statements_in(block: Block) -> list[Statement]:
    """Every statement at every depth, outermost first."""
    found = list(block)
    for statement in found:
        if type(statement) is If:
            found += statement.then + statement.otherwise
        elif isinstance(statement, (While, ForRange, ForCells, Sourced)):
            found += statement.body
    return found


def nodes_under(roots: Iterable[Expr]) -> list[Expr]:
    """These expressions and all that are inside them."""
    found = list(roots)
    for node in found:
        found += operands_of(node)
    return found


def nodes_in(block: Block) -> list[Expr]:
    return nodes_under(node for each in statements_in(block) for node in expressions_of(each))


def has_calls(*roots: Expr) -> bool:
    """Whether evaluating these can change anything."""
    found = list(roots)
    for node in found:
        if type(node) is Call or type(node) is New or type(node) is After:
            return True
        found += operands_of(node)
    return False


def is_steady(root: Expr) -> bool:
    """Whether it neither changes anything nor reads what a call could change."""
    return not any(isinstance(node, (FieldOf, Item, Call, New)) for node in nodes_under([root]))


def initialiser(record: RecordType) -> str:
    return f"{record.name}.__init__"


def callees(nodes: Iterable[Expr]) -> dict[str, None]:
    """The names of the functions that these nodes call, as an ordered set."""
    found: dict[str, None] = {}
    for node in nodes:
        if type(node) is Call:
            found[node.function] = None
        elif type(node) is New:
            found[initialiser(node.type)] = None
    return found
