"""Pictures as files: reading what people upload, and the one form in which they are kept."""
