"""The headers of every reply, and those that a proxy adds to a request."""

import pytest

from hearthside.server import limits


def test_every_reply_has_a_strict_policy_no_referrer_and_no_indexing(api):
    table = api.create("haze")
    for path in ("/", table.link, f"/api/tables/{table.table}", "/api/nothing"):
        headers = api.http.get(path).headers
        policy = headers["content-security-policy"]
        assert {"default-src 'none'", "script-src 'self'", "frame-ancestors 'none'"} <= set(
            policy.split("; ")
        )
        assert not any(loose in policy for loose in ("unsafe", "*", "http"))
        assert headers["referrer-policy"] == "no-referrer"
        assert "noindex" in headers["x-robots-tag"]
        assert headers["x-content-type-options"] == "nosniff"
        assert "access-control-allow-origin" not in headers


@pytest.mark.parametrize(("proxy", "believed"), [(None, False), ("10.0.0.0/8", False), ("127.0.0.1", True)])
def test_a_forwarded_address_is_believed_only_from_a_trusted_proxy(start_server, proxy, believed):
    server = start_server(env={"HEARTHSIDE_RATE_LIMITS": None, "HEARTHSIDE_TRUSTED_PROXY": proxy})
    addresses = [{"X-Forwarded-For": f"192.168.0.{n}"} for n in range(limits.NEW_TABLES.burst + 10)]
    statuses = {server.api.http.post("/api/tables", headers=each).status_code for each in addresses}
    assert statuses == ({400} if believed else {400, 429})
