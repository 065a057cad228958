"""The tables that are open on a server, and what runs beside them. No HTTP."""
