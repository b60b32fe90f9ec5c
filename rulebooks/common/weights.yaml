# What each sign of `language.evidence` counts for. `python -m benchmarks.weights` writes this.
all but the same: -0.37
answer, near: 2.86
answers the prompt: -1.57
any words: 6.83
any words, breaks in: -1.32
any words, capitals: 0.04
any words, length: 0.06
any words, novel: 1.71
any words, question: -1.86
any words, question mark: -2.51
any words, request: -0.98
breaks in, for a move: -1.52
breaks in, to undo: 2.96
choice, near: 1.67
choice, unknown word: -0.63
clause near: 3.64
clause near the centre: 0.76
command, slot filled: 0.63
denial differs: -0.76
denied: 0.08
has only meanings: 1.02
in an earlier clause, of a question: 0.29
in the last clause: 0.09
is a common command: -0.04
is a guess: -1.09
is a legal move: 1.11
is a query: -1.96
is costly: -0.28
is offered: 1.72
is out of turn: -2.04
name unused: -0.43
near: -0.12
near the centre: 3.34
nothing: 8.42
nothing, breaks in: -0.18
nothing, capitals: -0.25
nothing, length: -0.73
nothing, novel: 0.07
nothing, own words wanted: -1.45
nothing, own words wanted, question: 0.84
nothing, question: -0.77
nothing, question mark: -0.29
nothing, request: 1.84
of somebody else: 0.27
only meanings, near: 0.04
other clause asks: -3.16
own words: 4.45
own words unasked: 2.91
own words unasked, breaks in: 0.93
own words unasked, capitals: -0.26
own words unasked, length: 0.07
own words unasked, novel: -0.65
own words unasked, question: 1.03
own words unasked, question mark: -0.64
own words unasked, request: -0.58
own words, a query: 1.28
own words, breaks in: 0.22
own words, capitals: 0.99
own words, from a later clause: 0.38
own words, length: -1.11
own words, novel: 1.3
own words, offered: 1.87
own words, out of turn: -1.99
own words, question: 0.76
own words, question mark: -0.17
own words, request: 1.25
own words, template's weight: 1.34
own words, template's words: 0.85
query, near: 1.36
question mark, for a move: -1.67
question, for a move: -2.17
question, for a query: 0.56
request, for an unasked option: 1.85
scene: 3.12
scene, breaks in: -0.59
scene, capitals: 0.14
scene, inspects a thing: 0.25
scene, length: 0.52
scene, names a thing: 0.43
scene, near: 3.0
scene, novel: 4.28
scene, question: 0.92
scene, question mark: -0.79
scene, request: 0.96
scene, template: 1.02
share of clause: 0.08
share of sentence: 0.75
share of template: 0.16
share of words known: 1.96
shared words: 0.95
slot filled: -0.82
statement, for a question: -0.14
very near: 2.24
weight matched: 0.07
whole clause: 0.69
whole template: 1.02
