"""The web table: its API, its sockets and its pages."""
