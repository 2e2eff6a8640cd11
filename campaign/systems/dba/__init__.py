"""De Bellis Antiquitatis, which scenarios are written for."""
