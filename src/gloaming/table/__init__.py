"""What every game shares: seats, moves, votes, undo, safety and the story."""
