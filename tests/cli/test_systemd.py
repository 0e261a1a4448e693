"""The unit in docs/hosts/deploying.md."""

import re
import shlex
import shutil
import subprocess
import sys
from contextlib import closing

import pytest

from tests.support.nginx import documented
from tests.support.server import Server

UNIT = documented("ini").replace("/opt/hearthside", sys.prefix)


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed")
def test_systemd_finds_no_fault_in_the_documented_unit(tmp_path):
    (tmp_path / "hearthside.service").write_text(UNIT)
    verify = ["systemd-analyze", "verify", tmp_path / "hearthside.service"]
    verdict = subprocess.run(verify, capture_output=True, text=True)
    assert verdict.returncode == 0, verdict.stderr
    assert "hearthside.service" not in verdict.stderr


def test_the_documented_unit_starts_a_server_that_stops_cleanly(tmp_path):
    *command, serve = shlex.split(re.search(r"^ExecStart=(.*)", UNIT, re.MULTILINE)[1])
    assert serve == "serve"
    variables = dict(re.findall(r"^Environment=(\w+)=(.*)", UNIT, re.MULTILINE))
    variables["HEARTHSIDE_DATA"] = tmp_path / "data"
    with closing(Server(tmp_path, env=variables, command=command)) as server:
        assert (
            server.start().api.http.get("/api/server").json()["address"] == variables["HEARTHSIDE_PUBLIC_URL"]
        )
        assert server.stop() == 0
