"""Every shape that travels between server and clients. The page's types are generated from these.

A class or a type alias in one of these files is exported from here, and reaches the page, with no more to do.
"""

from hearthside.protocol.frames import *  # noqa: F403
from hearthside.protocol.games import *  # noqa: F403
from hearthside.protocol.host import *  # noqa: F403
from hearthside.protocol.http import *  # noqa: F403
from hearthside.protocol.journal import *  # noqa: F403
from hearthside.protocol.live import *  # noqa: F403
from hearthside.protocol.marks import *  # noqa: F403
from hearthside.protocol.notebook import *  # noqa: F403
from hearthside.protocol.notes import *  # noqa: F403
from hearthside.protocol.notices import *  # noqa: F403
from hearthside.protocol.replay import *  # noqa: F403
from hearthside.protocol.snapshot import *  # noqa: F403
