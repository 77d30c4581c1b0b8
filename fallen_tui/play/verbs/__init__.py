"""The commands, a module for each subject. None imports another: what they share is an action."""
