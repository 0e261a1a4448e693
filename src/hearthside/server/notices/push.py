"""Web Push: the server's VAPID key, and messages that only the subscribed browser can read."""

import time
from hashlib import sha256
from urllib.parse import urlsplit

import http_ece
import httpx
import msgspec
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid02, b64urldecode, b64urlencode

from hearthside.protocol import PushKeys
from hearthside.server.notices.allowlist import origin_of
from hearthside.server.notices.messages import Message
from hearthside.server.settings import reach_of
from hearthside.store import Store
from hearthside.table import malformed

_TTL_SECONDS = 7 * 24 * 3600
# Apple refuses a JWT that is valid for over a day by its own clock, and wants at most one new one an hour.
_JWT_VALID_SECONDS = 12 * 3600
_JWT_REUSE_SECONDS = 6 * 3600


def check_keys(keys: PushKeys) -> None:
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _bytes(keys.p256dh))
        valid = len(_bytes(keys.p256dh)) == 65 and len(_bytes(keys.auth)) == 16
    except ValueError:
        valid = False
    if not valid or len(keys.p256dh + keys.auth) > 120:
        raise malformed("“keys” must hold the “p256dh” and “auth” of a browser’s push subscription.")


def _bytes(text: str) -> bytes:
    decoded: bytes = b64urldecode(text.encode().rstrip(b"="))
    return decoded


class PushSender:
    def __init__(self, pem: bytes, public_url: str | None) -> None:
        self._vapid = Vapid02.from_pem(pem)
        self._vapid.conf = {"no-strict": True}
        public = urlsplit(public_url or "")
        # Push services want to know whom to complain to, and take only https: or mailto: for it.
        # Apple also refuses a name that the internet does not know.
        name = public.hostname or ""
        known = public.scheme == "https" and ":" not in name and reach_of(name) == "anyone"
        self._contact = f"https://{name}" if known else "mailto:hearthside@example.org"
        self._jwts: dict[str, tuple[int, dict[str, str]]] = {}

    @classmethod
    async def of(cls, store: Store, public_url: str | None) -> "PushSender":
        """The key is kept in the store, as every subscription is bound to it."""
        fresh = Vapid02()
        fresh.generate_keys()
        return cls(await store.setting("vapid_key", fresh.private_pem()), public_url)

    @property
    def public_key(self) -> str:
        return str(
            b64urlencode(self._vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))
        )

    def request(self, endpoint: str, keys: PushKeys, message: Message) -> httpx.Request:
        encrypted = http_ece.encrypt(
            msgspec.json.encode(message._asdict()),
            private_key=ec.generate_private_key(ec.SECP256R1()),
            dh=_bytes(keys.p256dh),
            auth_secret=_bytes(keys.auth),
            version="aes128gcm",
        )
        headers = {
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(_TTL_SECONDS),
            # A device that was switched off gets only the latest notice from each table.
            "Topic": sha256((message.path + keys.auth).encode()).hexdigest()[:32],
        }
        origin = origin_of(endpoint)
        if origin.endswith(".notify.windows.com"):
            # Otherwise it keeps nothing for a device that is off.
            headers["X-WNS-Cache-Policy"] = "cache"
        return httpx.Request("POST", endpoint, content=encrypted, headers=headers | self._jwt_headers(origin))

    def _jwt_headers(self, origin: str) -> dict[str, str]:
        now = int(time.time())
        self._jwts = {each: kept for each, kept in self._jwts.items() if now < kept[0]}
        if origin not in self._jwts:
            claims = {"aud": origin, "sub": self._contact, "exp": now + _JWT_VALID_SECONDS}
            self._jwts[origin] = now + _JWT_REUSE_SECONDS, self._vapid.sign(claims)
        return self._jwts[origin][1]
