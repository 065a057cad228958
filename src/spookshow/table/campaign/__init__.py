"""What a table keeps from one evening to the next, and what it hands to another."""
