"""Mock tunnel programs, on a PATH that holds nothing else."""

import datetime
import json
import os
import ssl
import sys
from contextlib import closing
from pathlib import Path

import httpx
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.support.waiting import PATIENCE, Port

MOCK = Path(__file__).with_name("mock_tunnel.py")


def _self_signed():
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    name = x509.Name.from_rfc4514_string("CN=mock tunnel")
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now, now + datetime.timedelta(days=1))
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return private + builder.sign(key, hashes.SHA256()).public_bytes(pem)


class Tunnels:
    """Start a server with `env`. Whichever program runs serves HTTPS at `port`, for its own `host` alone."""

    def __init__(self, folder, port):
        self.folder = folder
        self.port = port
        self.env = {"PATH": folder}
        (folder / "tls.pem").write_bytes(_self_signed())

    def install(self, name, host, how="works"):
        """`how` may also be "fails" or, for tailscale, "asks". Gives the address that it will print."""
        (self.folder / f"{name}.json").write_text(json.dumps({"host": host, "how": how, "port": self.port}))
        program = self.folder / name
        program.write_text(f'#!/bin/sh\nexec "{sys.executable}" -I -S "{MOCK}" "{self.folder}" {name} "$@"\n')
        program.chmod(0o755)
        return f"https://{host}"

    def pid(self, name):
        return int((self.folder / f"{name}.pid").read_text())

    def running(self, name):
        try:
            os.kill(self.pid(name), 0)
        except ProcessLookupError:
            return False
        return True

    def visitor(self, address):
        """An HTTP client that comes through the tunnel."""
        unchecked = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        unchecked.check_hostname, unchecked.verify_mode = False, ssl.CERT_NONE
        return httpx.Client(
            base_url=f"https://127.0.0.1:{self.port}",
            headers={"Host": address.removeprefix("https://")},
            verify=unchecked,
            trust_env=False,
            timeout=PATIENCE,
        )


@pytest.fixture
def tunnels(tmp_path_factory):
    if Path("/Applications/Tailscale.app").exists():
        pytest.skip("The server would find the real Tailscale")
    with closing(Port()) as port:
        yield Tunnels(tmp_path_factory.mktemp("tunnels"), port.number)


def host_link(server):
    return (server.data / "host-link.txt").read_text().strip()


def as_host(server):
    return {"Authorization": f"Bearer {host_link(server).partition('#key=')[2]}"}
