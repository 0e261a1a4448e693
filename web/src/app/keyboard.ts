/**
 * Safari lays its keyboard over the page, where other browsers make the page shorter. The table and the dialogs keep
 * to the part that stays visible, by `--screen-top` and `--screen-bottom`.
 */
export function keepClearOfKeyboard(): void {
  const root = document.documentElement;
  function measure(this: VisualViewport) {
    // Pinching in also makes the visible part smaller, and must move nothing.
    const covered = this.scale > 1.01 ? 0 : Math.max(0, Math.floor(root.clientHeight - this.height));
    const top = Math.min(this.offsetTop, covered);
    root.style.setProperty("--screen-top", `${top}px`);
    root.style.setProperty("--screen-bottom", `${covered - top}px`);
  }
  visualViewport?.addEventListener("resize", measure);
  visualViewport?.addEventListener("scroll", measure);
}
