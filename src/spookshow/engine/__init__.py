"""What a game is: commands, events, refusals, offers and seats. Names no game."""
