"""Daily life in the town: places, people, magic, candy and troubles. All of it is House."""
