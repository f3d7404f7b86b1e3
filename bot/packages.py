"""Importing a whole package, for those whose modules declare things as they load."""

import importlib
import pkgutil


def import_all(package: str) -> None:
    for module in pkgutil.walk_packages(importlib.import_module(package).__path__, f"{package}."):
        importlib.import_module(module.name)
