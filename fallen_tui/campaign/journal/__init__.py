"""What the players and the GM write."""
