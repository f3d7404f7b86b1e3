"""Editing, trying out, translating and publishing flows."""
