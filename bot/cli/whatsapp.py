"""The command for connecting WhatsApp."""

import typer

from bot.cli.opening import workspace_in
from bot.cli.terminal import Folder, inert

app = typer.Typer()

_VARIABLES = ("name", "service", "time", "news")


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
        typer.echo(
            inert(f"{language}: {Voice(business, workspace.dialogue.translator, language).say(sentence, numbered)}\n")
        )
    typer.echo(
        "Twilio asks for a sample of each variable. They are the business's name, the service, its time, and "
        'the message, such as "Please reply Y to confirm."\n'
        f"Then give the Content SIDs in business.yaml, under 'whatsapp_templates:' and '{ABOUT_A_BOOKING}:'."
    )
