"""The adventure file: its model, its checks and its loading."""
