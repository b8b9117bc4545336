// A browser's translator swaps text nodes for nodes of its own, and Yew goes on updating the
// originals unseen. So each original is put back, empty, before its translation. When Yew changes
// or removes it, the translation goes, and the translator sees new text to translate.

/** @typedef {{ originals: Map<Text, string>, standIns: Node[] }} Translation */

/** By each of their nodes. @type {WeakMap<Node, Translation>} */
const translations = new WeakMap();
/** Every node that has stood in for another, and so is not Yew's. @type {WeakSet<Node>} */
const translated = new WeakSet();

/**
 * What took the place of the nodes that `change` removed. Yew never adds and removes in one step,
 * and never makes a <font>.
 * @param {MutationRecord} change
 * @returns {Node[]}
 */
function replacements({ addedNodes, previousSibling, nextSibling }) {
  if (addedNodes.length > 0) return [...addedNodes];
  const isNew = (/** @type {Node | null} */ node) =>
    node?.nodeName === "FONT" && !translations.has(node);
  const font = [previousSibling, nextSibling].find(isNew);
  return font ? [font] : [];
}

/**
 * @param {Text[]} texts
 * @param {Node[]} standIns
 */
function keep(texts, standIns) {
  const translation = { originals: new Map(texts.map((text) => [text, text.data])), standIns };
  for (const text of texts) {
    text.data = "";
    standIns[0].parentNode?.insertBefore(text, standIns[0]);
  }
  for (const node of [...texts, ...standIns]) translations.set(node, translation);
  for (const node of standIns) translated.add(node);
}

/** @param {Translation} translation */
function drop({ originals, standIns }) {
  for (const [text, data] of originals) text.data ||= data;
  for (const node of standIns) node.parentNode?.removeChild(node);
  for (const node of [...originals.keys(), ...standIns]) translations.delete(node);
}

/** @param {MutationRecord} change */
function afterRemoval(change) {
  const texts = [];
  for (const node of change.removedNodes) {
    const translation = translations.get(node);
    if (translation) {
      // The translator may replace its own nodes: for another language, or to show the original.
      if (translation.standIns.includes(node)) texts.push(...translation.originals.keys());
      drop(translation);
    } else if (node instanceof Text && !node.isConnected && !translated.has(node)) {
      texts.push(node);
    }
  }
  if (texts.length === 0) return;
  const standIns = replacements(change);
  if (standIns.length > 0) keep(texts, standIns);
}

const observer = new MutationObserver((changes) => {
  for (const { target } of changes) {
    const translation = translations.get(target);
    if (!(target instanceof Text && translation?.originals.has(target))) continue;
    translation.originals.set(target, target.data);
    drop(translation);
  }
  changes.forEach(afterRemoval);
  // The changes just made are not Yew's or the translator's.
  observer.takeRecords();
});

observer.observe(document.body, { childList: true, characterData: true, subtree: true });
