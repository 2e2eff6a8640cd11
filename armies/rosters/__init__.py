"""What the systems share whose armies are entered line by line."""
