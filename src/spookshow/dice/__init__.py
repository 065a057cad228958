"""Dice that rules ask for by name, exact odds, and dice notation."""
