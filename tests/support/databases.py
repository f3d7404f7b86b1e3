"""A test runs on SQLite, unless it says that PostgreSQL could differ: in its SQL, its locks or its types."""

import pytest

on_each_database = pytest.mark.usefixtures("each_database")
on_postgresql = pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
