"""Stands in for `cloudflared` or `tailscale`, and connects to nothing but the address that it is given.

It prints what they print, by cloudflared's `quick_tunnel.go` and Tailscale's `serve_v2.go`, and serves
HTTPS on loopback. `tunnels.py` puts it on PATH, with a folder that holds its plan.
"""

import asyncio
import json
import os
import re
import ssl
import sys
from contextlib import suppress
from pathlib import Path

VISITOR = b"203.0.113.7"


def log(level, text):
    print(f"2026-01-10T19:30:00Z {level} {text}", file=sys.stderr, flush=True)


def cloudflared(arguments, plan):
    assert arguments[0] == "tunnel" and arguments[-2] == "--url"
    log("ERR", f"Configuration file {arguments[arguments.index('--config') + 1]} was empty")
    log("INF", "Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/)")
    log("INF", "Requesting new quick Tunnel on trycloudflare.com...")
    if plan["how"] == "fails":
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
    lines = [
        "Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):",
        f"https://{plan['host']}",
    ]
    border = f"+{'-' * (len(lines[0]) + 4)}+"
    for line in (border, *(f"|  {each.ljust(len(lines[0]))}  |" for each in lines), border):
        log("INF", line)
    log("INF", "Registered tunnel connection connIndex=0 event=0 location=lhr01 protocol=quic")
    log(
        "ERR",
        f'Request failed error="context canceled" dest=https://{plan["host"]}/t/an-invitation type=http',
    )


def tailscale(arguments, plan, folder):
    assert arguments[:-1] == ["funnel"]
    if plan["how"] == "fails":
        sys.exit(
            "Access denied: serve config denied\n\n"
            "To not require root, use 'sudo tailscale set --operator=$USER' once."
        )
    if plan["how"] == "asks":
        print("\nFunnel is not enabled on your tailnet.\nTo enable, visit:\n")
        print("         https://login.tailscale.com/f/funnel?node=n1\n", flush=True)
        asyncio.run(appears(folder / "allowed"))
        print("Success.")
    print(f"Available on the internet:\n\nhttps://{plan['host']}/\n|-- proxy {arguments[-1]}\n")
    print("Press Ctrl+C to exit.", flush=True)


async def appears(file):
    while not file.exists():  # noqa: ASYNC110
        await asyncio.sleep(0.02)


async def pump(source, sink, host=None):
    with suppress(OSError):
        while chunk := await source.read(65536):
            if host and re.match(rb"[A-Z]+ /\S* HTTP/1.1\r\n", chunk):
                if f"\r\nhost: {host}\r\n".encode() not in chunk.lower():
                    break
                chunk = chunk.replace(b"\r\n", b"\r\nX-Forwarded-For: %s\r\n" % VISITOR, 1)
            sink.write(chunk)
            await sink.drain()
    sink.close()


async def main(folder, name, arguments):
    plan = json.loads((folder / f"{name}.json").read_text())
    target = re.fullmatch(r"http://127\.0\.0\.1:(\d+)", arguments[-1])[1]

    async def relay(reader, writer):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", target)
        await asyncio.gather(pump(reader, to_server, plan["host"]), pump(from_server, writer))

    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(folder / "tls.pem")
    await asyncio.start_server(relay, "127.0.0.1", plan["port"], ssl=tls)
    (folder / f"{name}.pid").write_text(str(os.getpid()))
    if name == "cloudflared":
        cloudflared(arguments, plan)
    else:
        await asyncio.to_thread(tailscale, arguments, plan, folder)
    await appears(folder / "dropped")
    log("ERR", 'Register tunnel error from server side error="Unauthorized: Tunnel not found" connIndex=0')
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]), sys.argv[2], sys.argv[3:]))
