"""What a game gives the rest of Spookshow beyond its rules: a class for each job."""
