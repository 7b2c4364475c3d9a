"""Live updates: the socket, and what is sent down it."""
