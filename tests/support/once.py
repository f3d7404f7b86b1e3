"""Work that nearly every test would repeat, with the same result. Each pytest process does it once."""

import shutil
from contextlib import closing, suppress
from functools import cache, lru_cache

import typer.testing
from flask import Flask
from jinja2 import BytecodeCache
from werkzeug.routing import Rule

from bot.workspace.faults import WorkspaceError
from bot.workspace.folder import own_files
from bot.workspace.workspace import Workspace
from storage import database
from storage.database import Database


def read_workspace(folder):
    """Folders with the same files give the same workspace."""
    with suppress(WorkspaceError):
        return _workspace_of(tuple(own_files(folder).items()))
    return Workspace.read(folder)  # Its faults have their whole paths.


@lru_cache(maxsize=64)
def _workspace_of(files):
    return Workspace.from_own(dict(files))


def share_compiled_sql(patch):
    """SQLAlchemy keeps what it has compiled for one engine only, and each test has its own."""
    patch.setitem(database._FOR_BOTH, "execution_options", {"compiled_cache": _Statements()})


class _Statements(dict):
    """SQLAlchemy's keys begin with an engine's own dialect, for which its name will do."""

    def get(self, key):
        return super().get((key[0].name, *key[1:]))

    def __setitem__(self, key, compiled):
        super().__setitem__((key[0].name, *key[1:]), compiled)


def share_compiled_pages(patch):
    """Most of the work of making an application is compiling its routes and its templates."""
    builders, compile_builder = {}, Rule._compile_builder

    def builder(rule, append_unknown=True):
        key = (*rule._trace, repr(rule.defaults), append_unknown)
        return builders.get(key) or builders.setdefault(key, compile_builder(rule, append_unknown))

    patch.setattr(Rule, "_compile_builder", builder)
    patch.setattr(Flask, "jinja_options", {"bytecode_cache": _Templates()})


class _Templates(BytecodeCache):
    def __init__(self):
        self._kept = {}

    def load_bytecode(self, bucket):
        bucket.code = self._kept.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket):
        self._kept[bucket.key, bucket.checksum] = bucket.code


def share_built_commands(patch):
    """Typer's runner builds every command afresh for each one that it runs."""
    patch.setattr(typer.testing, "_get_command", cache(typer.testing._get_command))


def copy_new_sqlite_files(patch, folder):
    """Migrating a file that is not there yet begins by copying one that has the tables."""
    with_tables, migrate = folder / "tables.db", Database.migrate
    with closing(Database(f"sqlite:///{with_tables}", durable=False)) as first:
        first.migrate()

    def copy_and_migrate(self):
        if not self.exists():
            with suppress(OSError):  # It is for the real thing to say what is wrong with the path.
                shutil.copy(with_tables, self._engine.url.database)
        migrate(self)

    patch.setattr(Database, "migrate", copy_and_migrate)
