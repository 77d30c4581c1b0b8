"""The questions that lead to a command, as data. No front end is needed to ask them."""
