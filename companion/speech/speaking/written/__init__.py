"""The rules that turn what is written into words. `spoken_form` applies them, in order.

Every pattern does a bounded amount of work at each place in the text, so that the time is linear.
"""
