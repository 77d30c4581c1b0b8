"""Random tables as people write them: in lists, in Markdown and in spreadsheets."""
