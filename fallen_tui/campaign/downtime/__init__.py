"""What characters do between missions."""
