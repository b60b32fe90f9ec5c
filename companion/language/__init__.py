"""Turns what a player says or types into commands. `interpret.interpret` is the way in.

`templates/` matches set wordings, `model/` runs the trained interpreter on anything else, `stages` puts the two in
order, and `decision` chooses between acting, asking and ignoring. `weighing` does the same for the scores of a speech
recogniser.
"""
