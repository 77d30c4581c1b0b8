"""The battlefields: a folder for each family, which the catalogue registers."""
