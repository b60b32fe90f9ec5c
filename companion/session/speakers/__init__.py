"""Who is speaking. A voice says who "I" is, proves nothing, and never opens a secret.

`table_voices` holds the voices of one evening, and the file in which the table may have them kept. `tracker` names the
speaker of each utterance in one conversation, and learns from the moves what `evidence` says they show. `mending`
works out what "no, that was Priya" makes again.
"""
