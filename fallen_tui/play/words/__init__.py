"""A view in words: phrases, rows and drawings, with roles in place of colours."""
