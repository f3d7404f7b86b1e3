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
    "Set up": [demo.app, editing.app, importing.app, channels.app],
    "Try out": [chatting.app],
    "Publish": [replay.app, publishing.app],
    "Run": [serving.app, doctor.app, access.app, keys.app, keys.hooks, passes.app, backups.app, staff.app],
    "Records": [records.app, keeping.app, keeping.holds, keeping.listing, secret_key.app],
}
for panel, groups in _PANELS.items():
    for group in groups:
        app.add_typer(group, no_args_is_help=True, rich_help_panel=panel)
        if not group.info.name:  # Its commands stand at the top level, so each needs the panel itself.
            for command in group.registered_commands:
                command.rich_help_panel = panel
