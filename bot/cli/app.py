"""The `textdesk` command."""

from collections.abc import Callable

import typer

from bot.cli import chatting, demo, editing, records, serving, staff

app = typer.Typer(
    help="A front desk that works by text.", no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
)

_COMMANDS: dict[str, list[Callable[..., None]]] = {
    "Set up": [demo.demo, editing.init, editing.flows, editing.check],
    "Try out": [chatting.chat, chatting.test, chatting.understand],
    "Run": [serving.serve, serving.worker],
    "Records": [records.export, records.verify],
}
for panel, commands in _COMMANDS.items():
    for command in commands:
        app.command(rich_help_panel=panel)(command)
app.add_typer(staff.app, name="staff", rich_help_panel="Run")
