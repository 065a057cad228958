"""What leaves this computer when asked to: the tunnel, and the story on its way to Discord."""
