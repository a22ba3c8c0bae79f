// A long list is searched by typing. The box only finds an option: the hidden select beside it is what the form sends.
(() => {
  const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();
  const selectOf = (box) => box.parentElement.querySelector("select");

  // Namesakes are numbered, so that each can be chosen.
  function choicesOf(box) {
    const seen = new Map();
    return [...selectOf(box).options].map((option) => {
      const place = (seen.get(option.text) ?? 0) + 1;
      seen.set(option.text, place);
      return { option, name: place > 1 ? `${option.text} (${place})` : option.text };
    });
  }

  function matches(box) {
    const typed = plain(box.value);
    const choices = choicesOf(box);
    const exact = choices.find(({ option, name }) => (typed ? plain(name) === typed : !option.value));
    return exact ? [exact] : choices.filter(({ name }) => typed.split(/\s+/).every((word) => plain(name).includes(word)));
  }

  // It also keeps the form from being sent with the earlier choice.
  function complain(box, textContent) {
    box.setCustomValidity(textContent);
    box.parentElement.querySelector("[data-errors]").replaceChildren(textContent && Object.assign(document.createElement("p"), { textContent }));
  }

  function showChoice(box) {
    box.value = choicesOf(box).find(({ option }) => option.selected && option.value)?.name ?? "";
  }

  function choose(box) {
    const found = matches(box);
    if (found.length !== 1) return complain(box, found.length ? `${found.length} names match. Type more, or pick one.` : "No name matches.");
    complain(box, "");
    const [{ option }] = found;
    const changed = !option.selected;
    option.selected = true;
    box.unsaved = false;
    showChoice(box);
    if (changed) for (const type of ["input", "change"]) selectOf(box).dispatchEvent(new Event(type, { bubbles: true }));
  }

  const on = (type, handle) => document.addEventListener(type, (event) => event.target.matches?.("[data-picker]") && handle(event.target, event), true);

  on("focusin", (box) => {
    box.list.replaceChildren(...choicesOf(box).map(({ name }) => new Option("", name)));
    box.select();
  });
  on("change", (box, event) => {
    event.stopPropagation();
    choose(box);
  });
  on("focusout", (box) => box.unsaved && choose(box));
  // Enter completes the name, and does not act on someone whom the user has not yet seen.
  on("keydown", (box, event) => {
    if (event.key !== "Enter" || !box.unsaved) return;
    event.preventDefault();
    choose(box);
  });

  const showAll = () => document.querySelectorAll("[data-picker]").forEach((box) => box.unsaved || showChoice(box));
  document.addEventListener("page:drawn", showAll);
  showAll();
})();

// A list too long to send with the page stays on the server, which suggests names at the address in data-suggest.
(() => {
  const TYPING_MS = 120;
  let typing;

  async function suggest(box) {
    const q = box.value;
    const reply = await fetch(`${box.dataset.suggest}?${new URLSearchParams({ q })}`).catch(() => null);
    if (!reply?.ok || box.value !== q) return;
    box.list.replaceChildren(...(await reply.json()).results.map(({ name, detail }) => new Option(detail, name)));
  }

  for (const type of ["focusin", "input"]) {
    document.addEventListener(type, ({ target }) => {
      if (!target.matches?.("[data-suggest]")) return;
      clearTimeout(typing);
      typing = setTimeout(() => suggest(target), TYPING_MS);
    });
  }
})();
