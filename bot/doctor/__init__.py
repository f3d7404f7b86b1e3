"""Checks on an installation, for `textdesk doctor`. They change nothing and send no message."""
