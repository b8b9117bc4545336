// Sets the chosen theme before the first paint. index.html waits for this script, which is a
// file of its own because the content security policy forbids inline ones.
{
  const root = document.documentElement;

  /**
   * @param {string} key
   * @returns {any} nothing, if storage is blocked or the text is damaged
   */
  const stored = (key) => {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null");
    } catch {
      return undefined;
    }
  };

  // Saved format 2, then format 1.
  const saved = [stored("ninefold.2.pref.theme"), stored("ninefold")?.settings?.theme];
  root.dataset.theme = saved.find((name) => ["system", "light", "dark"].includes(name)) ?? "system";

  // The browser's own bars follow the theme too, now and whenever the page changes it.
  const colourBars = () => {
    const { theme } = root.dataset;
    for (const scheme of ["light", "dark"]) {
      const chosen = theme === scheme ? "all" : "not all";
      const media = theme === "system" ? `(prefers-color-scheme: ${scheme})` : chosen;
      document.getElementById(`${scheme}-bars`)?.setAttribute("media", media);
    }
  };
  colourBars();
  new MutationObserver(colourBars).observe(root, { attributeFilter: ["data-theme"] });
}
