import json

from playwright.sync_api import expect

# Subscribing would call the browser maker's push service, so that one call is replaced.
SUBSCRIBE = """
    const { url, keys } = %s;
    let held = null;
    PushManager.prototype.getSubscription = async () => held;
    PushManager.prototype.subscribe = async () =>
        (held = { endpoint: url, options: {}, toJSON: () => ({ endpoint: url, keys }) });
"""


def open_panel(page):
    page.get_by_role("button", name="Table menu").click()
    page.get_by_role("button", name="Turn notices").click()
    return page.get_by_role("dialog", name="Turn notices")


def test_on_plain_http_push_is_explained_and_a_webhook_works(start_server, services, player):
    mara, *_ = start_server(*services.flags()).api.seated("haven-swirl", start=False)
    inbox, phone = services.inbox("discord"), player(mara, phone=True, plain_http=True, network_errors=True)
    panel = open_panel(phone.page)
    expect(panel).to_contain_text("only from sites on HTTPS")
    address = panel.get_by_label("Webhook or topic address")
    address.fill("our channel")
    address.press("Enter")
    expect(panel.get_by_role("alert").first).to_contain_text("does not send notices there")
    expect(address).to_have_value("our channel")
    address.fill(inbox.url)
    panel.get_by_label("For everyone’s turns").check()
    panel.get_by_role("button", name="Add").click()
    expect(panel.get_by_role("listitem")).to_contain_text("Everyone’s turns")
    inbox.hear("Turn notices are on")
    phone.check_accessibility()
    panel.get_by_role("button", name="Remove Discord").click()
    expect(panel.get_by_role("listitem")).to_have_count(0)


def test_a_push_becomes_a_notification_that_leads_to_the_table(start_server, services, player):
    server, inbox = start_server(*services.flags()), services.inbox("push")
    mara, bram, _ = server.api.seated("haven-swirl", start=False, title="Our year")
    laptop = player(mara, permissions=["notifications"], service_workers="allow")
    laptop.page.evaluate(f"() => {{ {SUBSCRIBE % json.dumps(inbox.address)} }}")
    debugger, registrations = laptop.context.new_cdp_session(laptop.page), []
    debugger.on("ServiceWorker.workerRegistrationUpdated", lambda e: registrations.extend(e["registrations"]))
    debugger.send("ServiceWorker.enable")
    panel = open_panel(laptop.page)
    panel.get_by_role("button", name="Notify me here").click()
    expect(panel.get_by_role("button", name="Stop notices here")).to_be_visible()

    bram.act("start")
    pushed = inbox.hear("Your move, Mara")
    registration = laptop.wait_until(lambda: registrations)[0]
    worker = {"origin": server.url, "registrationId": registration["registrationId"]}
    debugger.send("ServiceWorker.deliverPushMessage", worker | {"data": json.dumps(pushed)})
    shown = laptop.wait_until(
        """navigator.serviceWorker.ready.then((worker) => worker.getNotifications())
            .then(([first]) => first && [first.title, first.body, first.data])"""
    )
    assert shown == ["Our year", pushed["text"], f"{server.url}/t/{mara.table}"]

    panel.get_by_role("button", name="Stop notices here").click()
    expect(panel.get_by_role("button", name="Notify me here")).to_be_visible()
    assert mara.get("/notices")["addresses"] == []


def test_a_subscription_is_renewed_with_the_page_closed_and_a_stopped_one_is_told_of(
    start_server, services, player
):
    server, old, new = start_server(*services.flags()), services.inbox("push"), services.inbox("push")
    mara, bram, _ = server.api.seated("haven-swirl", start=False)
    old.give(mara)
    laptop = player("/", via=server, permissions=["notifications"], service_workers="allow")
    laptop.wait_until("navigator.serviceWorker.ready.then(() => true)")
    (worker,) = laptop.wait_until(lambda: laptop.context.service_workers)

    def subscribed_at(inbox):
        worker.evaluate(f"() => {{ {SUBSCRIBE % json.dumps(inbox.address)} }}")

    subscribed_at(old)
    worker.evaluate("registration.pushManager.subscribe().then(() => {})")
    panel = open_panel(laptop.open(mara).page)
    expect(panel.get_by_role("listitem")).to_have_count(1)
    laptop.wait_until(
        lambda: worker.evaluate("caches.open(KNOWN).then(all => all.keys()).then(all => all.length)")
    )
    laptop.open("/")

    subscribed_at(new)
    worker.evaluate("dispatchEvent(Object.assign(new Event('pushsubscriptionchange'), { waitUntil() {} }))")
    laptop.wait_until(lambda: mara.get("/notices")["addresses"][0]["ending"] == new.url[-4:])
    new.replies.append((410, {}))
    bram.act("start")
    laptop.wait_until(lambda: mara.get("/notices")["addresses"][0]["refused"])
    expect(laptop.open(mara).page.locator(".toast")).to_contain_text(
        "Some of your turn notices have stopped."
    )
