"""The `textdesk` command."""

import gc

import typer

from bot.cli import (
    access,
    backups,
    channels,
    chatting,
    demo,
    doctor,
    editing,
    importing,
    keeping,
    keys,
    passes,
    publishing,
    records,
    replay,
    secret_key,
    serving,
    staff,
)

app = typer.Typer(
    help="A front desk that works by text.", no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
)


@app.callback()
def _collect_less_often() -> None:
    gc.set_threshold(10_000)  # A command begins by loading much and discarding little.


_PANELS = {
    "Set up": [demo, editing, importing, channels],
    "Try out": [chatting],
    "Publish": [replay, publishing],
    "Run": [serving, doctor, access, keys, passes, backups],
    "Records": [records, keeping, secret_key],
}
for panel, modules in _PANELS.items():
    for module in modules:
        for command in (*module.app.registered_commands, *module.app.registered_groups):
            command.rich_help_panel = panel
        app.add_typer(module.app)
app.add_typer(staff.app, name="staff", rich_help_panel="Run")
