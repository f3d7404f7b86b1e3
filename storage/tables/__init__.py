"""The schema as it stands after the last migration, a module for each part of the product."""
