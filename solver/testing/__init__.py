"""Testing another program's engine.

`questions` picks what to ask, `program` talks to the process, `outside` makes a referee of it,
`failures` shrinks its wrong answers, `grouping` gathers them by cause, `run` does all of that in
turn, and `report` words the result.
"""
