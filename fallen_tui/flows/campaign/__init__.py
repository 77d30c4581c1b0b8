"""The campaign and its journal, as topics to read and things to do with each."""
