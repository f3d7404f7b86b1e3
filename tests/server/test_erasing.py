import subprocess


def test_erasing_beside_a_live_server_leaves_no_bytes_and_the_opt_out_stands(deploy):
    deployment = deploy()
    deployment.serve()
    ana = deployment.client()
    for body in ("yoga tomorrow 6pm", "Y", "Ana Quill", "please stop texting me"):
        ana.ask(body)
    heard = ana.everything_heard()

    def files_with(*details):
        files = deployment.folder.glob("textdesk.db*")
        # By another process, since closing a file here would drop this one's SQLite locks on it.
        search = ["grep", "-l", *(f"-e{detail}" for detail in details), *files]
        return subprocess.run(search, capture_output=True, text=True, timeout=20).stdout

    assert "textdesk.db-wal" in files_with("Quill")
    assert deployment.command("erase", ana.number).returncode == 0
    assert files_with("Quill", "stop texting me", ana.number[2:]) == ""

    ana.text("yoga tomorrow 6pm")
    assert ana.everything_heard() == heard
    assert deployment.command("verify").returncode == 0
