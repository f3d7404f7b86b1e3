"""The command for connecting Slack."""

import json
from typing import Annotated

import typer

from bot.cli.opening import workspace_in
from bot.cli.terminal import Folder, fail, faults_reported
from bot.environment import Environment

app = typer.Typer()


@app.command()
def slack_manifest(
    folder: Folder,
    socket_mode: Annotated[bool, typer.Option("--socket-mode", help="For a server with no public URL.")] = False,
) -> None:
    """Print the manifest to paste into Slack, which makes the app."""
    from bot.channels.slack.manifest import manifest

    with faults_reported():
        name, public_url = workspace_in(folder).business.name, Environment().public_url
    if not socket_mode and not (public_url or "").startswith("https://"):
        fail("Slack needs an https address to call. Set TEXTDESK_PUBLIC_URL to yours, or add --socket-mode.")
    typer.echo(json.dumps(manifest(name, None if socket_mode else public_url), indent=2))
