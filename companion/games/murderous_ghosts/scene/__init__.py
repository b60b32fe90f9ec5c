"""The explorer's questions and small deeds. They are answered from written facts, and never move the rules."""
