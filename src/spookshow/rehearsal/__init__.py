"""Plays a fight or an adventure many times by the real rules, and says how it tends to go."""
