"""What a table takes home: the recap of its story."""
