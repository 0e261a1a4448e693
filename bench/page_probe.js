// What `page.py` measures from inside the page. It fills in the selector.

/** Gives the milliseconds from `since` to the next frame in which every mark in view is painted. */
const painted = (since = performance.now()) =>
  new Promise((resolve) => {
    const look = () =>
      document.querySelector(PAINTED) ? resolve(performance.now() - since) : requestAnimationFrame(look);
    requestAnimationFrame(look);
  });

window.probe = {
  painted,

  /** Counted from the opening of the link. */
  usable: painted(0),

  /** The address and bytes of all that came over the network. */
  transfers() {
    const fetched = performance.getEntries().filter((each) => each.transferSize);
    return fetched.map((each) => [each.name, each.transferSize]);
  },

  startFrames() {
    const times = [];
    let request;
    const tick = (time) => {
      times.push(time);
      request = requestAnimationFrame(tick);
    };
    request = requestAnimationFrame(tick);
    this.stopFrames = () => {
      cancelAnimationFrame(request);
      return times.slice(1).map((time, at) => time - times[at]);
    };
  },

  /** For each move of the pen, in which frame after it there was ink under the pen. Ten stands for never. */
  inkFrames: [],

  watchInk() {
    addEventListener("pointermove", ({ clientX, clientY }) => {
      const look = (frames) => {
        const canvas = document.querySelector(".map-live-strokes");
        const { left, top, width } = canvas.getBoundingClientRect();
        const scale = canvas.width / width;
        const [x, y] = [(clientX - left) * scale, (clientY - top) * scale];
        const inked =
          !canvas.hidden &&
          canvas
            .getContext("2d")
            .getImageData(x - 3, y - 3, 7, 7)
            .data.some(Boolean);
        if (inked || frames === 10) this.inkFrames.push(frames);
        else requestAnimationFrame(() => look(frames + 1));
      };
      requestAnimationFrame(() => look(1));
    });
  },
};
