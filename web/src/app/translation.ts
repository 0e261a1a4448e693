/**
 * Keeps the page up to date under a browser's translation, which swaps text nodes for `<font>` elements. Preact would
 * go on writing to the nodes that were taken out.
 *
 * So each is put back in its place, emptied. When the page next changes anything in that element, the translation is
 * dropped and the texts are filled in again, and the browser translates the new sentence.
 */

interface Translated {
  /** The page's own nodes, with the words that they had. */
  texts: Map<Text, string>;
  /** What the browser shows in their place. */
  shown: Set<Node>;
}

const translated = new WeakMap<Node, Translated>();

const isFont = (node: Node) => node.nodeName === "FONT";
const movesFont = (record: MutationRecord) => [...record.addedNodes, ...record.removedNodes].some(isFont);

/** An element's children as they were before these changes. */
function childrenBefore(parent: Node, records: MutationRecord[]): Node[] {
  const children: Node[] = [...parent.childNodes];
  for (const { previousSibling, addedNodes, removedNodes } of records.toReversed()) {
    const at = previousSibling ? children.indexOf(previousSibling) + 1 : 0;
    children.splice(at, addedNodes.length, ...removedNodes);
  }
  return children;
}

function keepTexts(parent: Node, records: MutationRecord[]): void {
  const state = translated.get(parent) ?? { texts: new Map(), shown: new Set() };
  translated.set(parent, state);
  const own = childrenBefore(parent, records).filter((node) => !state.shown.has(node));
  for (const node of parent.childNodes) if (!own.includes(node)) state.shown.add(node);
  let next: Node | null = null;
  for (const node of own.toReversed()) {
    if (node instanceof Text && !node.parentNode) {
      if (node.data) state.texts.set(node, node.data);
      node.data = "";
      parent.insertBefore(node, next);
    }
    if (node.parentNode === parent) next = node;
  }
  // The reader has asked for the original, and the browser has put the page's own nodes back.
  if (![...state.shown].some((node) => node.parentNode)) dropTranslation(parent, []);
}

function dropTranslation(parent: Node, records: MutationRecord[]): void {
  const state = translated.get(parent);
  if (!state) return;
  translated.delete(parent);
  for (const node of state.shown) node.parentNode?.removeChild(node);
  for (const { target } of records) state.texts.delete(target as Text);
  for (const [node, words] of state.texts) node.data = words;
}

export function keepUpWithTranslation(): void {
  const observer = new MutationObserver((records) => {
    const changes = new Map<Node, MutationRecord[]>();
    for (const record of records) {
      const parent = record.type === "childList" ? record.target : record.target.parentNode;
      if (parent && !isFont(parent))
        (changes.get(parent) ?? changes.set(parent, []).get(parent))?.push(record);
    }
    for (const [parent, its] of changes) {
      if (its.some(movesFont)) keepTexts(parent, its);
      else dropTranslation(parent, its);
    }
    // These are the changes just made.
    observer.takeRecords();
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
}
