"""Draws the installed app's icons from the logo."""

from pathlib import Path

import typst

WEB = Path(__file__).resolve().parents[1] / "web"
# The logo stays inside the circle that Android may cut an icon to.
SOURCE = b"""
#set page(width: 72pt, height: 72pt, margin: 0pt, fill: rgb("#f6eedd"))
#place(center + horizon, dy: -2%, image("/src/ui/site/logo.svg", height: 62%))
"""

if __name__ == "__main__":
    (WEB / "public/icons").mkdir(exist_ok=True)
    for size in (180, 192, 512):
        image = typst.Compiler(SOURCE, root=WEB).compile(format="png", ppi=size)
        assert isinstance(image, bytes)
        (WEB / f"public/icons/{size}.png").write_bytes(image)
