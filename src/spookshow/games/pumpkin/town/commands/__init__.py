"""The commands of daily life, a file for each sort."""
