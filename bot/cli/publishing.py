"""Commands for versions."""

import typer

app = typer.Typer()
