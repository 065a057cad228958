"""What a table takes home: the recap of its story, and ways to find things in it again."""
