"""`textdesk demo` as a process."""

import signal
import socket
import threading
import webbrowser
from urllib.parse import urlsplit

import pytest
import urllib3
from typer.testing import CliRunner

from bot.cli.app import app
from bot.web.demo import serving
from bot.web.demo.browser import open_in_browser


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        yield taken.getsockname()[1]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_serves_on_loopback_and_leaves_nothing_behind(start_demo, tmp_path, stop):
    process, url = start_demo("--starter", "groomer", "--port", "0", "--no-browser", "--no-week")
    assert urlsplit(url).hostname == "127.0.0.1"
    assert urllib3.request("GET", f"{url}/healthz").status == 200
    assert b"Muddy Paws" in urllib3.request("GET", url).data
    assert list((tmp_path / "scratch").iterdir())

    process.send_signal(stop)

    assert process.wait(20) == 0
    assert not list((tmp_path / "scratch").iterdir())


def test_it_serves_an_owners_workspace_and_leaves_their_database_alone(start_demo, workspace, tmp_path):
    real = tmp_path / "real.db"
    _, url = start_demo(
        workspace(), "--port", "0", "--no-browser", "--no-week", TEXTDESK_DATABASE_URL=f"sqlite:///{real}"
    )
    assert b"Harbor Studio" in urllib3.request("GET", url).data
    assert not real.exists()


def test_a_faulty_workspace_is_named(tmp_path):
    result = CliRunner().invoke(app, ["demo", str(tmp_path)])
    assert result.exit_code == 1
    assert "business.yaml:1" in result.output


def test_a_port_that_was_asked_for_and_is_taken_is_a_fault(taken_port):
    result = CliRunner().invoke(app, ["demo", "--port", str(taken_port)])
    assert result.exit_code == 1
    assert f"Port {taken_port} cannot be used" in result.output


def test_the_usual_port_gives_way_to_a_free_one(taken_port, monkeypatch):
    monkeypatch.setattr(serving, "_USUAL_PORT", taken_port)
    with serving.listen(None) as listener:
        assert listener.getsockname()[1] != taken_port


@pytest.mark.parametrize(
    ("display", "name", "opens"), [(":0", "firefox", True), (":0", "/usr/bin/lynx", False), ("", "xdg-open", False)]
)
def test_only_a_browser_with_windows_is_opened(monkeypatch, display, name, opens):
    opened, browser = [], webbrowser.GenericBrowser(name)
    monkeypatch.setattr(browser, "open", opened.append)
    monkeypatch.setattr(webbrowser, "get", lambda: browser)
    monkeypatch.setattr(threading.Thread, "start", threading.Thread.run)
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setenv("DISPLAY", display)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)

    open_in_browser("http://127.0.0.1:8000")

    assert opened == ["http://127.0.0.1:8000"] * opens
