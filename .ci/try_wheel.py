"""Build the wheel, install it alone in a new environment, and use it from outside the checkout.

An argument is what to build instead of the checkout, such as git+file:///path/to/a/clone.
"""

import os
import re
import socket
import subprocess
import sys
import venv
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener
from zipfile import ZipFile

ROOT = Path(__file__).resolve().parents[1]
SHIPPED = ["bot", "flows", "locales", "nlu", "storage", "wsgi.py", ":!flows/chats", ":!locales/*/examples/*"]

browser = build_opener(ProxyHandler({}))


def run(*command, **options):
    return subprocess.run(command, check=True, timeout=300, stdout=subprocess.PIPE, text=True, **options).stdout


def install(source, folder):
    venv.create(folder, with_pip=True, symlinks=True)
    pip = folder / "bin/pip"
    run(pip, "wheel", "--quiet", "--no-deps", "--wheel-dir", folder, source)
    [wheel] = folder.glob("*.whl")
    run(pip, "install", "--quiet", "--no-compile", "--constraint", ROOT / "constraints.txt", wheel)
    return wheel


def compare_with_git(wheel):
    tracked = set(run("git", "ls-files", "-z", "--", *SHIPPED, cwd=ROOT).strip("\0").split("\0"))
    with ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert packed == tracked, f"The wheel lacks {sorted(tracked - packed)}, and has {sorted(packed - tracked)} too."


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def fetch(url, **form):
    with browser.open(url, urlencode(form).encode() or None, timeout=60) as answer:
        return answer.read().decode()


def book_in_the_demo(user):
    with running("textdesk", "demo", "--port=0", "--no-browser", "--no-week", **user) as demo:
        announced = re.search(r"http://[\d.:]+", demo.stdout.readline())
        assert announced, "The demo did not start."
        url = announced[0]
        fetch(f"{url}/texts", text="yoga tomorrow 6pm")
        page = fetch(f"{url}/texts", text="Y")
        assert "Booked" in page, page
        assets = re.findall(r'"(/[^"]+\.(?:css|js|svg))', page)
        assert assets and all(fetch(url + path) for path in assets)


def play_starters(user):
    for starter, language in (("studio", "es"), ("team", "de")):
        run("textdesk", "init", starter, "--starter", starter, "--language", language, **user)
        run("textdesk", "test", starter, **user)


def serve_by_wsgi(user):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        options = user | {"env": user["env"] | {"TEXTDESK_WORKSPACES": "studio"}, "pass_fds": [listener.fileno()]}
        with running("gunicorn", "--log-level=error", f"--bind=fd://{listener.fileno()}", "wsgi:app", **options):
            try:
                answer = fetch(f"http://127.0.0.1:{listener.getsockname()[1]}/healthz")
            except HTTPError as error:
                answer = error.read().decode()
            assert "No worker is alive" in answer, answer


def main(source=ROOT):
    with TemporaryDirectory(prefix="textdesk-wheel-") as scratch:
        home = Path(scratch)
        compare_with_git(install(source, home / "venv"))
        user = {"cwd": home, "env": {"HOME": scratch, "PATH": f"{home}/venv/bin{os.pathsep}{os.defpath}"}}
        book_in_the_demo(user)
        play_starters(user)
        serve_by_wsgi(user)
    print(f"The wheel works on Python {sys.version.split()[0]}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
