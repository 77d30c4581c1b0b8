"""The rules of Fallen Cities, as plain functions over the model."""
