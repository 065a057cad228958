"""Features, and single scenes, that are dealt from cards."""
