"""What Windows and sudo need, as far as it can be shown here."""

import asyncio
import os
import socket

import pytest

from hearthside.cli.event_loop import accept_despite_failures
from tests.support.server import run_hearthside


def test_a_failed_accept_is_tried_again_until_the_listener_is_closed():
    outcomes = [OSError(64, "The specified network name is no longer available"), "a connection"]

    async def accept(listener):
        if isinstance(outcome := outcomes.pop(0), OSError):
            raise outcome
        return outcome

    with socket.socket() as listener:
        assert asyncio.run(accept_despite_failures(accept, listener)) == "a connection"
    outcomes.append(OSError("closed"))
    with pytest.raises(OSError, match="closed"):
        asyncio.run(accept_despite_failures(accept, listener))


@pytest.mark.skipif(os.geteuid() != 0, reason="Only root can write in another's name")
def test_what_root_restores_belongs_to_the_owner_of_the_data_folder(server, tmp_path):
    server.api.create("haze")
    backup, data, outside = tmp_path / "all.db", tmp_path / "data", tmp_path / "outside"
    assert run_hearthside("backup", backup, "--data", server.data).returncode == 0
    data.mkdir()
    os.chown(data, 61234, 61235)
    outside.mkdir()
    (outside / "roots").touch()
    (data / "fonts").symlink_to(outside)
    for flags in ([], ["--replace"]):
        assert run_hearthside("restore", backup, "--data", data, *flags).returncode == 0
    made = [data / "hearthside.db", data / "backups", *data.glob("hearthside.*"), *data.glob("backups/*")]
    assert {(path.stat().st_uid, path.stat().st_gid) for path in made} == {(61234, 61235)}
    assert (outside.stat().st_uid, (outside / "roots").stat().st_uid) == (0, 0)
