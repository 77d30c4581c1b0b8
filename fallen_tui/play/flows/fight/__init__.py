"""What the GM does: foes and their attacks, encounters, clocks and the table's rules."""
