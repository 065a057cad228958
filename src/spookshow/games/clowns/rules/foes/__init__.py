"""The clowns: their arrival, their reactions and their tricks."""
