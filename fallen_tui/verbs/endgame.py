"""The Endgame: declared Loyalties, the future and the epilogues."""
