"""What people are shown: views, offers, the reference and papers."""
