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

  // A key or a step that comes while the page is catching up waits, or it would act on what is about to go.
  const waiting = [];
  const isBusy = () => root.hasAttribute("data-busy") || waiting.length > 0;
  new MutationObserver(() => {
    while (waiting.length && !root.hasAttribute("data-busy")) waiting.shift()();
  }).observe(root, { attributeFilter: ["data-busy"] });

  document.addEventListener("click", (event) => {
    const control = event.target.closest("button, a[data-swap], summary");
    // Focus would otherwise stay where the mouse last clicked, and Enter would press that again instead of rolling.
    if (event.detail > 0) control?.blur();
    if (control?.matches(".stepper button") && event.isTrusted && isBusy()) {
      event.preventDefault();
      waiting.push(() => control.click());
    }
  });

  const isTyping = (element) => element.matches("textarea, select, input:not([type=radio], [type=checkbox])");

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (key === "Escape") {
      closeMenus(null);
      target.blur();
    } else if (root.dataset.keys === "off" || isTyping(target)) {
      return;
    }
    if (key === "Enter" && target.matches("a, button, summary, input")) return;
    if (isBusy() && (key === "Enter" || /^\S$/.test(key))) waiting.push(() => replay(key));
    else if (!useShortcut(key)) return;
    event.preventDefault();
  });

  // An earlier key in the queue may have opened a box, and then this one was meant for it.
  function replay(key) {
    const field = document.activeElement;
    if (!field.matches("[type=search], [type=text]")) useShortcut(key);
    else if (key === "Enter") field.form.requestSubmit();
    else {
      field.setRangeText(key, field.selectionStart, field.selectionEnd, "end");
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
  }

  // Marked data-key="n", a control answers to that key. A group of choices moves on to its next.
  function useShortcut(key) {
    const control = document.querySelector(`[data-key="${CSS.escape(key.toLowerCase())}"]`);
    if (!control) return false;
    document.activeElement.blur();
    if (control.matches("[type=search], [type=text]")) {
      control.focus();
      control.select();
    } else if (control.matches("[role=radiogroup], [role=group]")) {
      const choices = [...control.querySelectorAll("[type=radio]")];
      choices[(choices.findIndex((each) => each.checked) + 1) % choices.length].click();
    } else if (control instanceof SVGElement) {
      control.focus();
    } else {
      control.click();
    }
    return true;
  }
})();
