"""What the battlefields from other games build on, such as a map of linked zones."""
