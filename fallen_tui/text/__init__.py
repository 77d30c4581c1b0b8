"""Text with roles, marks and drawings, which know nothing of any screen."""
