"""Tables, migrations and queries: all of Textdesk's SQL, written once for SQLite and PostgreSQL.

Statements are built at import and given their values by name, because building one costs more than running it.
"""
