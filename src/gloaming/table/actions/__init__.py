"""What players can do besides the game's own moves: one module for each subject."""
