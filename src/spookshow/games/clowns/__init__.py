"""Clown'pocalypse: a file for each chapter of the rules."""
