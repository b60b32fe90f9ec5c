"""What happens in a round once a move has been accepted: the deal, the ritual, the questions and the answers."""
