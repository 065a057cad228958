"""See tests/samples.py. This game has no screens, so it joins only random play."""

KINDS_OF_EVENT = 15
