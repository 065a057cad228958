"""What the server tells the workshop's editor: its forms, what they offer, and the story map."""
