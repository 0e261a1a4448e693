/** Measures the screen as it stands. This file is one expression, so that any driver can evaluate it. */
({ mayScroll }) => {
  const CONTROLS =
    "button, a[href], input, select, textarea, summary, [role=button], [role=tab], [role=radio], label:has(input)";
  /** What lies here is reached by dragging, so it may be out of view or under the surface's own buttons. */
  const PANNED = "[role=application], .map-over, .haze-web > :not(.haze-steering), [data-panned]";
  /** These are meant to lie over controls, and go away at the next tap or by themselves. */
  const TRANSIENT = "[role=menu], [role=tooltip], [popover], .toast, .map-choices";
  const MAIN_BUTTON = ".button.primary";
  /** Of each of these kinds, one at least has to be in view without scrolling. */
  const AWAITED = [".seat.awaited", ".haze-strip > [aria-current=true]"];
  /** A player's own words may be shortened with an ellipsis however short they are. */
  const PLAYERS_TEXT = "bdi, [dir=auto]";
  const SLACK = 2;
  const FINGER = 40;
  const SMALLEST_TEXT = 8;
  const SHORT_LABEL = 16;
  const ORDINARY_WORD = /(?<![\p{L}\p{M}])[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]{2,12}(?![\p{L}\p{M}])/gu;
  const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}]/u;
  const ISOLATED = /\u2068[^\u2069]*\u2069/g;

  const root = document.documentElement;
  const scope = [...document.querySelectorAll(":modal")].at(-1) ?? document.body;
  const faults = new Map();

  const cached = (compute) => {
    const known = new Map();
    return (key) => (known.has(key) ? known : known.set(key, compute(key))).get(key);
  };
  const style = cached((element) => getComputedStyle(element));
  const box = cached((element) => plain(element.getBoundingClientRect()));
  const plain = ({ left, top, right, bottom }) => ({ left, top, right, bottom });
  const width = (rect) => rect.right - rect.left;
  const height = (rect) => rect.bottom - rect.top;
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (rect) => width(rect) > SLACK && height(rect) > SLACK;
  const beyond = (rect, frame) =>
    Math.max(
      frame.left - rect.left,
      rect.right - frame.right,
      frame.top - rect.top,
      rect.bottom - frame.bottom,
    );
  const AXES = [
    { from: "left", to: "right", overflow: "overflowX", whole: "scrollWidth", part: "clientWidth" },
    { from: "top", to: "bottom", overflow: "overflowY", whole: "scrollHeight", part: "clientHeight" },
  ];

  function describe(element) {
    if (element === root) return "the window";
    const words = (element.getAttribute("aria-label") || element.textContent).trim().replace(/\s+/g, " ");
    const name = [element.localName, ...element.classList].join(".");
    return words ? `${name} "${words.slice(0, 40)}"` : name;
  }

  function report(kind, element, detail) {
    const fault = { kind, element: describe(element), detail };
    if (!faults.has(kind + fault.element)) faults.set(kind + fault.element, fault);
  }

  /** Neither hidden, nor faded out, nor kept for screen readers alone. */
  const isDrawn = cached((element) => {
    if (!element || element === root) return true;
    const { display, opacity, overflowX, clipPath } = style(element);
    const folded = element.matches("details:not([open]) > :not(summary)");
    if (display === "none" || opacity < 0.1 || folded) return false;
    const speck = width(box(element)) <= 1 && height(box(element)) <= 1;
    if ((speck && overflowX !== "visible") || clipPath === "inset(50%)") return false;
    return element === scope || isDrawn(element.parentElement);
  });
  const isShown = (element) => isDrawn(element) && style(element).visibility === "visible";

  /** The ancestors that can clip an element, innermost first. Positioned elements escape some. */
  const framesAround = cached((element) => {
    if (element === scope) return [];
    const { position } = style(element);
    const holds = (parent) => {
      const its = style(parent);
      if ([its.transform, its.translate, its.filter].some((value) => value !== "none")) return true;
      return position === "absolute" ? its.position !== "static" : position !== "fixed";
    };
    let parent = element.parentElement;
    while (parent !== scope && !holds(parent)) parent = parent.parentElement;
    return framesFrom(parent);
  });
  const framesFrom = cached((element) => {
    const { overflowX, overflowY, display } = style(element);
    const clips = (overflowX !== "visible" || overflowY !== "visible") && display !== "contents";
    return [...(clips && element !== document.body ? [element] : []), ...framesAround(element)];
  });

  const scrolls = (frame, axis) =>
    frame === root
      ? mayScroll && axis.from === "top"
      : /auto|scroll/.test(style(frame)[axis.overflow]) && frame[axis.whole] > frame[axis.part];

  /** The part of a rectangle that is `seen` now, and the frame that it is `cutBy` however one scrolls. */
  function follow(rect, frames) {
    const [seen, reach] = [{ ...rect }, { ...rect }];
    let cutBy;
    for (const frame of [...frames, root]) {
      const edges = frame === root ? { left: 0, top: 0, right: innerWidth, bottom: innerHeight } : box(frame);
      for (const axis of AXES) {
        const { from, to } = axis;
        if (frame !== root && style(frame)[axis.overflow] === "visible") continue;
        seen[from] = Math.max(seen[from], edges[from]);
        seen[to] = Math.min(seen[to], edges[to]);
        const needed = Math.min(rect[to] - rect[from], FINGER);
        if (scrolls(frame, axis)) {
          if (edges[to] - edges[from] < needed - SLACK) cutBy ??= frame;
          // It can be brought to anywhere in this panel, so the panel stands for it from here on.
          Object.assign(reach, { [from]: edges[from], [to]: edges[to], [axis.overflow]: true });
        } else if (reach[axis.overflow]) {
          const left = Math.min(reach[to], edges[to]) - Math.max(reach[from], edges[from]);
          if (left < needed - SLACK) cutBy ??= frame;
        } else if (edges[from] - reach[from] > SLACK || reach[to] - edges[to] > SLACK) cutBy ??= frame;
      }
    }
    return { seen, cutBy };
  }

  /** What takes the taps that are meant for a control: in its middle, or in two places around that. */
  function coverOf(control, seen) {
    const at = (x, y) => {
      const hit = document.elementFromPoint(seen.left + width(seen) * x, seen.top + height(seen) * y);
      const own =
        !hit || control.contains(hit) || hit.contains(control) || hit.closest("label")?.control === control;
      return own || hit.closest(TRANSIENT)?.contains(control) === false ? undefined : hit;
    };
    const around = () => [at(0.2, 0.5), at(0.8, 0.5), at(0.5, 0.2), at(0.5, 0.8)].filter(Boolean);
    return at(0.5, 0.5) ?? around()[1];
  }

  /** A sticky heading or footer covers what scrolls beneath it only for the moment. */
  function staysCovered(control) {
    const panel = [...framesAround(control), root].find((frame) => scrolls(frame, AXES[1]));
    if (!panel) return true;
    const before = panel.scrollTop;
    const middle = panel === root ? innerHeight / 2 : (box(panel).top + box(panel).bottom) / 2;
    panel.scrollBy({ top: (box(control).top + box(control).bottom) / 2 - middle, behavior: "instant" });
    const cover = coverOf(
      control,
      follow(plain(control.getBoundingClientRect()), framesAround(control)).seen,
    );
    panel.scrollTo({ top: before, behavior: "instant" });
    return Boolean(cover);
  }

  const all = (selector) =>
    [...scope.querySelectorAll(selector)].filter((each) => isShown(each) && hasArea(box(each)));
  const inView = (element) => beyond(box(element), follow(box(element), framesAround(element)).seen) <= SLACK;

  /** Scrolled out of its panel and yet on the screen, as a fieldset can fail to clip. */
  function showsThrough(control, seen) {
    const { left, top, right, bottom } = box(control);
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const outside = beyond({ left: x, right: x, top: y, bottom: y }, seen) > SLACK;
    return outside && document.elementsFromPoint(x, y).includes(control);
  }

  function checkControls() {
    for (const control of all(CONTROLS)) {
      if (control.closest(`${PANNED}, [inert]`)) continue;
      const { seen, cutBy } = follow(box(control), framesAround(control));
      // Skip links wait wholly outside the window until they have the focus.
      if (control.matches("a[href^='#']") && !hasArea(seen)) continue;
      if (cutBy) report("cut off", control, `by ${describe(cutBy)}`);
      else if (showsThrough(control, seen)) report("control spills", control, "out of its panel");
      else if (hasArea(seen) && style(control).display !== "inline") {
        const cover = coverOf(control, seen);
        if (cover && ((!mayScroll && control.matches(MAIN_BUTTON)) || staysCovered(control)))
          report("covered", control, `by ${describe(cover.closest(CONTROLS) ?? cover)}`);
      }
    }
  }

  function checkWhatMustBeInView() {
    for (const selector of mayScroll ? [] : [MAIN_BUTTON, ...AWAITED]) {
      const found = all(selector);
      if (found.length && !found.some(inView)) report("out of view", found[0], "but play waits for it");
    }
  }

  function checkPage() {
    for (const axis of mayScroll ? AXES.slice(0, 1) : AXES) {
      const extra = root[axis.whole] - root[axis.part];
      if (extra > 1) report("page scrolls", root, `by ${extra} px to the ${axis.to}`);
    }
  }

  /** A line's box includes the room above and below its letters, which neighbours may share. */
  const inked = (rect) => {
    const spare = height(rect) / 4;
    return { ...plain(rect), top: rect.top + spare, bottom: rect.bottom - spare };
  };

  function rectsOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    // Where spaces are kept, the one at which a line wraps hangs past the edge.
    const { whiteSpace, fontSize } = style(node.parentElement);
    const space = whiteSpace === "pre-wrap" ? parseFloat(fontSize) / 3 : 0;
    return [...range.getClientRects()]
      .map((rect) => ({ ...inked(rect), left: rect.left + space, right: rect.right - space }))
      .filter((rect) => width(rect) > 0.5);
  }

  /** One box around a curved or slanted label would take in its neighbours, so each letter has its own. */
  function lettersOf(text) {
    const toScreen = text.getScreenCTM();
    return Array.from({ length: text.getNumberOfChars() }, (_, index) => {
      const { x, y, width: across, height: down } = text.getExtentOfChar(index);
      const middle = new DOMPoint(x + across / 2, y + down / 2).matrixTransform(toScreen);
      const reach = (parseFloat(style(text).fontSize) * Math.hypot(toScreen.a, toScreen.b)) / 4;
      return {
        left: middle.x - reach,
        right: middle.x + reach,
        top: middle.y - reach,
        bottom: middle.y + reach,
      };
    });
  }

  const isFilled = (element) => !/^transparent$|[,/] 0(\.[0-6]\d*)?\)$/.test(style(element).backgroundColor);
  const isOutlined = (element) =>
    ["Top", "Left"].every((side) => parseFloat(style(element)[`border${side}Width`]));
  const nearest = (test) => {
    const find = cached((element) =>
      element === scope || test(element) ? element : find(element.parentElement),
    );
    return find;
  };
  const backingOf = nearest(isFilled);
  /** The box that a reader takes the text to be in. A badge that is placed by hand is its own. */
  const holderOf = nearest(
    (element) =>
      !/^(inline|contents)$/.test(style(element).display) &&
      (isFilled(element) ||
        isOutlined(element) ||
        element.matches(`${CONTROLS}, li`) ||
        /absolute|fixed/.test(style(element).position)),
  );
  const shortens = (frame) =>
    style(frame).textOverflow === "ellipsis" ||
    style(frame).webkitLineClamp > 0 ||
    /gradient/.test(style(frame).maskImage);

  /** Checks one text node by itself, and gives the pieces of it that are on the screen. */
  function checkText(node) {
    const element = node.parentElement;
    const label = element.closest("svg text");
    const frames = framesFrom(element);
    const slanted = label && (element.closest("textPath") || label.getScreenCTM().b);
    const rects = slanted ? lettersOf(label) : rectsOf(node);
    const lines = rects.map((rect) => ({ rect, ...follow(rect, frames) }));
    const holder = holderOf(element);
    checkDirection(node);
    for (const { rect, cutBy, seen } of lines) {
      if (cutBy && cutBy !== root && shortens(cutBy)) {
        if (cutBy.textContent.trim().length <= SHORT_LABEL && !element.closest(PLAYERS_TEXT))
          report("text cut off", element, "by an ellipsis, though it is short");
      } else if (cutBy) {
        const withItsControl = faults.has(`cut off${describe(element.closest(CONTROLS) ?? root)}`);
        if (!element.closest(PANNED) && !withItsControl)
          report("text cut off", element, `by ${describe(cutBy)}`);
      } else if (!label && holder !== scope && hasArea(seen) && beyond(seen, box(holder)) > SLACK) {
        report(
          "text spills",
          element,
          `${Math.round(beyond(rect, box(holder)))} px out of ${describe(holder)}`,
        );
      }
    }
    const pieces = lines.filter(({ seen }) => width(seen) > 0 && height(seen) > 0);
    if (pieces.length && !label) {
      const scale = element.offsetWidth ? width(box(element)) / element.offsetWidth : 1;
      const size = parseFloat(style(element).fontSize) * scale;
      if (size < SMALLEST_TEXT) report("text too small", element, `at ${size.toFixed(1)} px`);
      if (lines.length > 1 && style(element).hyphens !== "auto") checkWords(node);
    }
    return pieces.map(({ seen }) => ({ element: label ?? element, rect: seen }));
  }

  function checkWords(node) {
    for (const { 0: word, index } of node.data.matchAll(ORDINARY_WORD)) {
      const parts = rectsOf(node, index, index + word.length);
      if (parts.length > 1 && parts.at(-1).top >= parts[0].bottom)
        report("word broken", node.parentElement, `in "${word}"`);
    }
  }

  /** Hebrew or Arabic changes places with the numbers and signs beside it, unless something sets it apart. */
  function checkDirection(node) {
    if (!RIGHT_TO_LEFT.test(node.data.replace(ISOLATED, ""))) return;
    const flowsOn = (each) => style(each).display === "inline" && style(each).unicodeBidi === "normal";
    let line = node.parentElement;
    while (flowsOn(line)) line = line.parentElement;
    const beside = [...line.childNodes].filter(
      (each) => each instanceof Text || (each instanceof Element && flowsOn(each)),
    );
    if (beside.some(({ textContent }) => /[a-z\d]/i.test(textContent)))
      report("name not isolated", node.parentElement, "from the words beside it");
  }

  /** A panel may lie over text, and hides it. One label lying over another of its own kind is a fault. */
  function collide(a, b) {
    const [first, second] = [backingOf(a), backingOf(b)];
    return first === second || (first.className !== "" && first.className === second.className);
  }

  /** The like pieces that are placed by hand beside the one that holds this text, such as cards or hands. */
  const peersOf = cached((element) => {
    if (element === scope) return [];
    const [kind] = element.classList;
    const placed = (each) =>
      each.classList[0] === kind && style(each).position === "absolute" && isShown(each);
    const siblings = kind && placed(element) ? [...element.parentElement.children] : [];
    return [
      ...siblings.filter((each) => each !== element && placed(each)),
      ...peersOf(element.parentElement),
    ];
  });

  function checkAllText() {
    const pieces = [];
    const nodes = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    while (nodes.nextNode()) {
      const { data, parentElement } = nodes.currentNode;
      const undrawn = parentElement.closest("textarea, select, title, desc, defs, style, script");
      if (data.trim() && !undrawn && isShown(parentElement)) pieces.push(...checkText(nodes.currentNode));
    }
    pieces.forEach((a, index) => {
      const peer = peersOf(a.element).find((each) => hasArea(common(a.rect, box(each))));
      if (peer) report("text overprints", a.element, `and ${describe(peer)}`);
      for (const b of pieces.slice(0, index)) {
        if (a.element !== b.element && hasArea(common(a.rect, b.rect)) && collide(a.element, b.element))
          report("text overprints", a.element, `and ${describe(b.element)}`);
      }
    });
  }

  checkPage();
  checkControls();
  checkWhatMustBeInView();
  checkAllText();
  return [...faults.values()];
};
