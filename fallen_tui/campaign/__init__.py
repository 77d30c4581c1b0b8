"""What lasts from one evening to the next, with a folder for each subject."""
