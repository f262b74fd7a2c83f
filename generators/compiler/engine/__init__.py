"""The part of a game's rules that is the same for every game, in kernel Python.

It is only ever compiled. Each class adds one job to the one before, and `Rules` is the last.
The compiler supplies the givens and the abstract methods; what a game does not use folds away.
"""
