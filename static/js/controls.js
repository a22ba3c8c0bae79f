// Keyboard shortcuts, menus and the display preferences.
(() => {
  const root = document.documentElement;
  const YEAR_SECONDS = 365 * 24 * 3600;

  function remember(name, value) {
    root.dataset[name] = value;
    document.cookie = `${name}=${value}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  }

  function closeMenus(except) {
    document.querySelectorAll("details.menu[open]").forEach((menu) => menu.contains(except) || (menu.open = false));
  }

  document.addEventListener("click", ({ target }) => {
    closeMenus(target.closest(".menu > div :is(a, button)") ? null : target);
    if (target.closest("[data-toggle=theme]")) {
      const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
      remember("theme", dark ? "light" : "dark");
    }
    if (target.closest("[data-toggle=keys]")) remember("keys", root.dataset.keys === "off" ? "on" : "off");
    if (target.matches("input[readonly]")) target.select();
  });

  // Marked data-key="n", a control answers to that key.
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (key === "Escape") {
      closeMenus(null);
      target.blur();
    } else if (root.dataset.keys === "off" || target.matches("textarea, select, input:not([type=radio], [type=checkbox])")) {
      return;
    }
    if (key === "Enter" && target.matches("a, button, summary, input")) return;
    const control = document.querySelector(`[data-key="${CSS.escape(key.toLowerCase())}"]`);
    if (!control) return;
    event.preventDefault();
    // Focus would otherwise stay on the last button clicked, and the next Enter would press that again.
    target.blur();
    if (control.matches("[type=search], [type=text]")) {
      control.focus();
      control.select();
    } else {
      control.click();
    }
  });
})();
