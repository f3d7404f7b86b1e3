"""Moving in from another system."""

import typer

app = typer.Typer()
