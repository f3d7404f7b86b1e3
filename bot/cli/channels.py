"""The commands for connecting Slack and WhatsApp."""

import json
from typing import Annotated

import typer

from bot.cli.opening import workspace_in
from bot.cli.terminal import Folder, fail, faults_reported, say
from bot.environment import Environment

app = typer.Typer()
_VARIABLES = ("name", "service", "time", "news")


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


@app.command()
def whatsapp_template(folder: Folder) -> None:
    """Print the template to have WhatsApp approve, in each of the business's languages."""
    from bot.messaging.pages import sentences_of
    from bot.messaging.routes import ABOUT_A_BOOKING
    from bot.messaging.wording import Voice

    workspace = workspace_in(folder)
    business, sentence = workspace.business, sentences_of("whatsapp")[ABOUT_A_BOOKING]
    numbered = {name: f"{{{{{number}}}}}" for number, name in enumerate(_VARIABLES, start=1)}
    typer.echo("In Twilio's Content Template Builder, make a Text template of each, and submit it as a Utility.\n")
    for language in business.languages:
        say(f"{language}: {Voice(business, workspace.dialogue.translator, language).say(sentence, numbered)}\n")
    typer.echo(
        "Twilio asks for a sample of each variable. They are the business's name, the service, its time, and "
        'the message, such as "Please reply Y to confirm."\n'
        f"Then give the Content SIDs in business.yaml, under 'whatsapp_templates:' and '{ABOUT_A_BOOKING}:'."
    )
