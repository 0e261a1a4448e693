"""A real nginx before a server, set up exactly as docs/hosts/deploying.md says."""

import re
import shutil
import socket
import subprocess
from pathlib import Path

from tests.support.api import Api
from tests.support.waiting import PATIENCE, wait_until

DEPLOYING = Path(__file__).parents[2] / "docs/hosts/deploying.md"
PREFIX = "/games/table"

_AROUND = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    log_format paths '$status $request_uri';
    access_log access.log paths;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    server {
        listen 127.0.0.1:%d;
        location / { return 404; }
        %s
    }
}
"""


def find_nginx():
    return shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")


def documented(language):
    """The first code block of that language in docs/hosts/deploying.md."""
    return re.search(rf"```{language}\n(.*?)```", DEPLOYING.read_text("utf-8"), re.DOTALL)[1]


class Nginx:
    def __init__(self, folder, port, server, *, websockets=True):
        self.url = f"http://127.0.0.1:{port}{PREFIX}"
        self.server = server
        self.api = Api(self.url)
        self._folder = folder
        location = documented("nginx").replace("127.0.0.1:8420", f"127.0.0.1:{server.port}")
        if not websockets:
            location = re.sub(r"proxy_set_header (Upgrade|Connection) .*", "", location)
        (folder / "nginx.conf").write_text(_AROUND % (port, location))
        self._process = subprocess.Popen([find_nginx(), "-p", folder, "-c", "nginx.conf", "-e", "stderr"])

        def listens():
            assert self._process.poll() is None, "nginx ended as it started"
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", port)) == 0

        wait_until(listens, "nginx to listen")

    @property
    def requests(self):
        """The (status, path) of every request that has ended."""
        lines = (self._folder / "access.log").read_text().splitlines()
        return [(int(line[:3]), line[4:]) for line in lines]

    def close(self):
        self.api.http.close()
        self._process.terminate()
        self._process.wait(PATIENCE)
