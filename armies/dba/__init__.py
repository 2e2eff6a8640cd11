"""De Bellis Antiquitatis: its troops, its lists, and reading them as players write them."""
