"""A database whose process can be killed at a chosen commit."""

from contextlib import contextmanager

from storage.database import Database
from storage.tables.columns import metadata


class Crash(BaseException):
    """Not an Exception, because no code gets to handle kill -9."""


class CrashingDatabase(Database):
    def __init__(self, url):
        super().__init__(url, durable=False)
        self._commits_left, self._moment = 0, None
        self.migrate()

    def crash(self, moment, commit):
        """Die just "before" or just "after" that commit, counting from 1."""
        self._commits_left, self._moment = commit, moment

    def disarm(self):
        self._commits_left = 0

    @contextmanager
    def spared(self):
        """The crash waits until afterwards."""
        commits_left, self._commits_left = self._commits_left, 0
        yield
        self._commits_left = commits_left

    def write(self, work, **options):
        def doomed(db):
            work(db)
            raise Crash("before")

        if self._commits_left != 1:
            self._commits_left = max(0, self._commits_left - 1)
            return super().write(work, **options)
        self.disarm()
        super().write(doomed if self._moment == "before" else work, **options)
        raise Crash("after")

    def empty(self):
        self.disarm()
        self.write(lambda db: [db.execute(table.delete()) for table in reversed(metadata.sorted_tables)])
