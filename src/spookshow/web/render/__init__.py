"""What browsers are sent: pages, and the regions of them that change as a table plays."""
