"""Commands for passes and fees."""

import typer

app = typer.Typer()
