"""Starting the server."""

import os
import pty
import re
import subprocess
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

import pytest
import typer

from hearthside.cli import app
from tests.support.server import HEARTHSIDE, Server, environment, run_hearthside
from tests.support.waiting import PATIENCE, wait_until


def one_line(*args, **options):
    ended = run_hearthside(*args, **options)
    assert (ended.returncode, ended.stdout) == (1, "")
    (line,) = ended.stderr.splitlines()
    return line


def test_the_server_says_where_it_and_its_data_are(server):
    assert f"Hearthside is at {server.url}\nIts data is in {server.data}\n" in server.output


def test_the_version_is_named():
    assert run_hearthside("--version").stdout == f"Hearthside {version('hearthside')}\n"


def test_a_busy_port_gets_one_clear_line(server, tmp_path):
    line = one_line(env={"HEARTHSIDE_PORT": server.port, "HEARTHSIDE_DATA": tmp_path})
    assert line.startswith(f"Port {server.port} is in use.")


def test_an_unwritable_folder_gets_one_clear_line(tmp_path):
    (tmp_path / "file").touch()
    line = one_line("--port", 0, "--data", tmp_path / "file/data")
    assert line.startswith(f"Cannot write to the data folder {tmp_path / 'file/data'}")


def test_a_second_server_on_one_sqlite_folder_is_refused(server):
    assert one_line("--port", 0, "--data", server.data).startswith("Another Hearthside is using")


@pytest.mark.parametrize("flag", ["--public-url", "--trusted-proxy", "--database"])
def test_a_setting_that_makes_no_sense_gets_one_line_that_names_it(tmp_path, flag):
    assert one_line("--port", 0, "--data", tmp_path, flag, "nonsense").startswith(flag)


def test_lan_gives_an_address_and_a_qr_code_for_phones(start_server):
    server = start_server("--lan")
    about = server.api.http.get("/api/server").json()
    if about["address"] is None:
        assert "no address on a network" in server.output
        pytest.skip("This machine is on no network")
    assert re.fullmatch(rf"http://(?!127\.)[\d.]+:{server.port}", about["address"])
    assert f"Friends open {about['address']}/" in server.output
    assert "█▀" in server.output


def test_the_host_link_is_printed_and_opened_only_at_a_terminal(tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" >> {opened}\n')
    browser.chmod(0o755)
    with closing(Server(tmp_path, env={"BROWSER": browser})) as unattended:
        file = unattended.start().data / "host-link.txt"
    assert file.stat().st_mode & 0o777 == 0o600
    assert str(file) in unattended.output
    assert file.read_text().strip().partition("#key=")[2] not in unattended.output
    screen, terminal = pty.openpty()
    with subprocess.Popen(
        [*HEARTHSIDE, "--port", "0", "--data", tmp_path / "data"],
        env=environment({"BROWSER": browser}),
        stdin=terminal,
        stdout=terminal,
    ) as attended:
        try:
            wait_until(lambda: opened.exists() and opened.read_text(), "the browser")
            link = re.search(r"http://[\d.:]+/host#key=\w+", os.read(screen, 4096).decode())[0]
        finally:
            attended.terminate()
            os.close(terminal)
        assert attended.wait(PATIENCE) == 0
    os.close(screen)
    assert opened.read_text() == f"{link}\n"


def test_every_setting_has_a_variable_and_the_docs_miss_none():
    pages = (Path(__file__).parents[2] / "docs/hosts").glob("*.md")
    docs = "".join(page.read_text("utf-8") for page in pages)
    commands = typer.main.get_command(app).commands
    for option in commands["serve"].params:
        flag = option.opts[0]
        assert option.envvar == "HEARTHSIDE_" + flag.removeprefix("--").replace("-", "_").upper()
        assert re.search(rf"^\| `{flag}\b.*`{option.envvar}`", docs, re.MULTILINE), flag
    for name in ("tables", "purge", "backup", "restore"):
        assert f"hearthside {name}" in docs
        assert [p.opts[0] for p in commands[name].params if p.opts[0] not in docs and "--" in p.opts[0]] == []
