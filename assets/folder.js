// Some hosts serve the folder /ninefold/ as /ninefold, where every relative address is wrong.
// This script adds the slash before the rest is read. The policy forbids it inline, so index.html
// asks for it at the two addresses that can still reach it: under the path that the site was built
// for, and under ninefold/, the folder's usual name. A copy answers there when nothing is amiss.
{
  const folder = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  if (folder.pathname === `${location.pathname}/`) {
    history.replaceState(history.state, "", folder.pathname + location.search + location.hash);
  }
}
