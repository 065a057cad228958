"""How foes, the Director and automatic players choose. The rules do the rest."""
