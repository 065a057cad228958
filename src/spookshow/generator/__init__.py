"""New features: dealt from cards, fitted by rehearsal, and written as ordinary adventures."""
