"""Finds what is covered, cut off or overprinted on a page. `faults.js` does the measuring."""

import json
from pathlib import Path
from typing import NamedTuple

FIND_FAULTS = Path(__file__).with_name("faults.js").read_text("utf-8").rstrip(";\n")

# A resize is answered by observers, whose changes are drawn a frame later and may be observed in turn.
FRAMES = """(async () => {
    const frame = () => new Promise(requestAnimationFrame);
    let changed;
    const changes = new MutationObserver(() => { changed = true; });
    changes.observe(document, {subtree: true, childList: true, attributes: true});
    await frame();
    for (let frames = 0; frames < 60; frames++) {
        changed = false;
        for (const animation of document.getAnimations()) {
            if (animation.playbackRate && animation.effect.getComputedTiming().endTime < Infinity) {
                animation.finish();
            }
        }
        await document.fonts.ready;
        await frame();
        if (!changed) break;
    }
    changes.disconnect();
})()"""


# The map sizes its labels only a moment after its camera has stopped. So a fault in text counts only if it is
# there once the page's short timers have run, and those are counted from the first `SETTLE` on.
COUNT_TIMERS = """(() => {
    if (window.shortTimers) return;
    const pending = (window.shortTimers = new Set());
    const {setTimeout: set, clearTimeout: clear} = window;
    window.setTimeout = (action, delay = 0, ...values) => {
        const id = set(() => { pending.delete(id); action(...values); }, delay);
        if (delay <= 400) pending.add(id);
        return id;
    };
    window.clearTimeout = (id) => { pending.delete(id); clear(id); };
})()"""
SETTLE = f"({COUNT_TIMERS}, {FRAMES})"
MEASURE = f"""(async (options) => {{
    const measure = () => {SETTLE}.then(() => ({FIND_FAULTS})(options));
    const faults = await measure();
    if (!faults.some((fault) => fault.kind.startsWith("text")) || !shortTimers.size) return faults;
    for (let frames = 0; shortTimers.size && frames < 60; frames++) await new Promise(requestAnimationFrame);
    return measure();
}})"""


class Fault(NamedTuple):
    kind: str
    element: str
    detail: str

    def __str__(self):
        return f"{self.kind}: {self.element} {self.detail}"


def layout_faults(page, *, may_scroll=False):
    """The faults on a Playwright page, or a `Window`, once it is at rest. With a dialog open, those in it.

    `may_scroll` is for a page that is read downwards, such as the home page.
    """
    options = json.dumps({"mayScroll": may_scroll})
    return [Fault(**found) for found in page.evaluate(f"{MEASURE}({options})")]


def check_layout(page, *, may_scroll=False):
    faults = layout_faults(page, may_scroll=may_scroll)
    assert not faults, "\n".join(map(str, faults))
