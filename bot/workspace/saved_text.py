"""Text as an editor, a spreadsheet or a browser hands it over."""

from io import StringIO

from charset_normalizer import from_bytes

from bot.workspace.faults import Fault, WorkspaceError


def decoded(content: bytes, name: str) -> str:
    text = from_bytes(content, threshold=2, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if text is None:
        raise WorkspaceError([Fault(name, 1, "this is not a text file. Save it as UTF-8 text")])
    return tidied(str(text))


def tidied(text: str) -> str:
    # Pasted text and fixed-width exports leave these behind, and no editor shows them.
    return StringIO(text, newline=None).read().replace("\u00a0", " ").replace("\0", "")
