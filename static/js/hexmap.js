// Works a <c-hexmap> by mouse, finger or keys: choosing a cell, painting strokes, dragging markers and zooming.
// It knows only where hexes are drawn. What is done goes to the server through the page's hidden forms.
(() => {
  const REACH = 24; // from a hex's centre, in drawing units
  const SLOP_PX = 6;
  const ZOOM_STEP = 1.4;
  const WIDEST_PX = 3200;
  const RETRY_MS = 5000;
  const ARROWS = { ArrowLeft: { x: -1 }, ArrowRight: { x: 1 }, ArrowUp: { y: -1 }, ArrowDown: { y: 1 } };
  const byId = (id) => document.getElementById(id);
  const map = () => byId("hexmap");
  const sheet = () => map().firstElementChild;
  const hexOf = (cell) => byId(`hex-${cell}`);
  const isAsking = () => map().hasAttribute("data-asking");
  // A tile's key, "" to take paint off, or undefined with no brush in hand.
  const brush = () => (isAsking() ? undefined : document.querySelector("[name=brush]:checked")?.dataset.paints);

  let spots = [];
  let cursor; // a spot
  let aim; // the place in its line that the cursor keeps to, since straight across lies between two hexes
  let press;
  let stroke;
  let seen = {};
  const unsent = [];

  // Where things are

  const nearest = (among, { x, y }) => among.reduce((a, b) => (Math.hypot(b.x - x, b.y - y) < Math.hypot(a.x - x, a.y - y) ? b : a));
  const pointOf = ({ clientX, clientY }) => new DOMPoint(clientX, clientY).matrixTransform(sheet().getScreenCTM().inverse());
  const spotsOf = (cell) => spots.filter((spot) => spot.cell === cell);

  function spotAt(point) {
    const spot = nearest(spots, point);
    return Math.hypot(spot.x - point.x, spot.y - point.y) <= REACH ? spot : undefined;
  }

  // Hexes lie in straight lines along one axis: in rows, or in columns on a flat board.
  const axes = () => (map().hasAttribute("data-flat") ? ["y", "x"] : ["x", "y"]);

  function step(arrow) {
    const [along, over] = axes();
    const [onward, aside] = [arrow[along], arrow[over]];
    const ahead = spots.filter((spot) => (aside ? (spot[over] - cursor[over]) * aside > 0 : spot[over] === cursor[over] && spot.cell !== cursor.cell));
    if (!ahead.length) return cursor;
    if (aside) {
      const line = ahead.reduce((a, b) => ((b[over] - a[over]) * aside < 0 ? b : a))[over];
      return nearest(ahead.filter((spot) => spot[over] === line), { [along]: aim, [over]: line });
    }
    ahead.sort((a, b) => (a[along] - b[along]) * onward);
    return ahead.find((spot) => (spot[along] - cursor[along]) * onward > 0) ?? ahead[0];
  }

  // The cursor

  function ring({ x, y }, kind) {
    return ["", kind].map((name) => {
      const use = document.createElementNS(sheet().namespaceURI, "use");
      Object.entries({ href: "#hex-shape", x, y, class: name }).forEach((pair) => use.setAttribute(...pair));
      return use;
    });
  }

  function drawCursor() {
    const { chosen } = map().dataset;
    const rings = [...spotsOf(cursor?.cell).map((spot) => ring(spot, "inner")), ...spotsOf(chosen).map((spot) => ring(spot, "chosen"))];
    byId("hex-cursor").replaceChildren(...rings.flat());
    byId("hex-readout").textContent = hexOf(cursor?.cell ?? chosen)?.getAttribute("aria-label") ?? "";
    if (cursor) map().setAttribute("aria-activedescendant", `hex-${cursor.cell}`);
  }

  function moveCursor(spot) {
    if (!spot || spot === cursor) return;
    cursor = spot;
    aim = spot[axes()[0]];
    drawCursor();
  }

  const elementAt = ({ cell, x }) => hexOf(cell).querySelector(`use[x="${x}"]`);
  const reveal = (spot) => elementAt(spot).scrollIntoView({ block: "nearest", inline: "nearest" });

  function choose(cell) {
    if (isAsking()) return post(byId("hex-answer"), cell);
    // A marker may have an address of its own. Of several in a cell, the last is on top.
    const link = byId("hex-open");
    link.href = [...map().querySelectorAll(`[data-at="${cell}"][data-open]`)].pop()?.dataset.open ?? link.dataset.query + cell;
    link.click();
  }

  function post(form, cell, button) {
    form.elements.cell.value = cell;
    form.requestSubmit(button);
  }

  // Painting. A stroke shows at once, and waits its turn to be sent.

  function fill(cell, tile) {
    hexOf(cell).querySelectorAll("use").forEach((use) => use.setAttribute("href", `#tile-${tile}`));
  }

  const show = ({ cells, tile }) => cells.forEach((cell) => fill(cell, tile || hexOf(cell).dataset.under));
  const showUnsaved = () => [...unsent, stroke].forEach((each) => each && show(each));

  function wipe({ cells }) {
    cells.forEach((cell) => fill(cell, hexOf(cell).dataset.tile));
    showUnsaved();
  }

  function paint(spot) {
    stroke ??= { tile: brush(), cells: new Set(), id: Math.random() };
    if (spot) stroke.cells.add(spot.cell);
    show(stroke);
  }

  // A quick hand skips hexes between two events.
  function paintAlong(from, to) {
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / (REACH / 3));
    for (let at = 1; at <= steps; at++) paint(spotAt({ x: from.x + ((to.x - from.x) * at) / steps, y: from.y + ((to.y - from.y) * at) / steps }));
  }

  function endStroke() {
    const ended = stroke;
    stroke = undefined;
    if (ended?.cells.size && unsent.push(ended) === 1) send();
  }

  function dropStroke() {
    const dropped = stroke;
    stroke = undefined;
    if (dropped) wipe(dropped);
  }

  function send() {
    if (!unsent.length) return;
    const [{ tile, cells, id }] = unsent;
    // `_stroke` keeps a stroke that repeats an earlier one from being taken for the same request sent twice.
    const values = [["_stroke", id], ["terrain", tile], ...[...cells].map((cell) => ["cells", cell])];
    const form = byId("hex-stroke");
    form.querySelector("span").replaceChildren(...values.map(([name, value]) => Object.assign(document.createElement("input"), { type: "hidden", name, value, unsaved: true })));
    form.requestSubmit();
  }

  document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
    if (ctx.request.form?.id !== "hex-stroke") return;
    if (!ctx.response) return setTimeout(send, RETRY_MS);
    const sent = unsent.shift();
    if (ctx.response.status >= 400) wipe(sent);
    setTimeout(send);
  });

  addEventListener("beforeunload", (event) => unsent.length > 0 && event.preventDefault());

  // Marked `unsaved`, the brushes stay as they are through a redraw.
  document.addEventListener("input", ({ target }) => {
    if (target.name === "brush") document.getElementsByName("brush").forEach((each) => (each.unsaved = true));
  });

  // Mouse and finger

  const markerAt = (target) => (brush() === undefined && !isAsking() ? target.closest("#hexmap [data-move]") : null);

  function release() {
    if (press?.marker) {
      press.marker.unsaved = false;
      press.marker.setAttribute("transform", press.home);
    }
    press = undefined;
  }

  function cancel() {
    dropStroke();
    release();
  }

  document.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return cancel(); // a second finger means scrolling
    if (event.button || !event.target.closest("#hexmap > svg")) return;
    const marker = markerAt(event.target);
    press = { x: event.clientX, y: event.clientY, last: pointOf(event), marker, home: marker?.getAttribute("transform") };
    sheet().setPointerCapture(event.pointerId);
    if (marker) marker.unsaved = true;
    if (brush() !== undefined) paint(spotAt(press.last));
  });

  document.addEventListener("touchstart", (event) => map() && markerAt(event.target) && event.preventDefault(), { passive: false });

  document.addEventListener("pointermove", (event) => {
    if (!event.isPrimary || !(press || event.target.closest?.("#hexmap"))) return;
    const point = pointOf(event);
    moveCursor(spotAt(point));
    if (!press) return;
    press.dragged ||= Math.hypot(event.clientX - press.x, event.clientY - press.y) > SLOP_PX;
    if (stroke) paintAlong(press.last, point);
    else if (press.dragged) press.marker?.setAttribute("transform", `translate(${point.x} ${point.y})`);
    press.last = point;
  });

  document.addEventListener("pointerup", (event) => {
    if (!press) return;
    const { marker, dragged } = press;
    const spot = spotAt(pointOf(event));
    release();
    moveCursor(spot);
    if (stroke) endStroke();
    else if (spot && !dragged) choose(marker?.dataset.at ?? spot.cell);
    else if (spot && marker && spot.cell !== marker.dataset.at) {
      const button = byId("hex-move").querySelector("button");
      button.setAttribute("formaction", marker.dataset.move);
      post(button.form, spot.cell, button);
    }
  });
  document.addEventListener("pointercancel", cancel);

  // Keys, caught on the way down, before they can count as shortcuts

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key === "Escape") cancel();
    if (target !== map() || event.altKey || event.ctrlKey || event.metaKey || !(key in ARROWS || key === "Enter" || key === " ")) return;
    event.preventDefault();
    event.stopPropagation();
    if (!cursor) startCursor();
    const painting = brush() !== undefined;
    if (key in ARROWS) {
      if (painting && event.shiftKey) paint(cursor);
      const kept = aim;
      moveCursor(step(ARROWS[key]));
      if (ARROWS[key][axes()[1]]) aim = kept;
      if (stroke) paint(cursor);
      reveal(cursor);
    } else if (painting) {
      paint(cursor);
      endStroke();
    } else {
      choose(cursor.cell);
    }
  }, true);
  document.addEventListener("keyup", ({ key }) => key === "Shift" && !press && endStroke());
  document.addEventListener("focusout", ({ target }) => target === map() && !press && endStroke());

  function startCursor() {
    const { x, y, width, height } = map().getBoundingClientRect();
    moveCursor(nearest(spots, pointOf({ clientX: x + width / 2, clientY: y + height / 2 })));
  }

  document.addEventListener("focusin", ({ target }) => target === map() && !cursor && startCursor());
  // The map's shortcut reaches it as a click.
  document.addEventListener("click", ({ target }) => target === map() && target.focus());

  // Zoom, about the middle of what is in sight. It is kept outside the page, where a redraw cannot reset it.

  document.addEventListener("click", ({ target }) => {
    const way = target.closest("[data-zoom]")?.dataset.zoom;
    if (!way) return;
    const view = map();
    const before = sheet().getBoundingClientRect().width;
    const [x, y] = [view.scrollLeft + view.clientWidth / 2, view.scrollTop + view.clientHeight / 2];
    const wanted = { in: Math.min(before * ZOOM_STEP, WIDEST_PX), out: before / ZOOM_STEP, fit: 0 }[way];
    document.documentElement.style.setProperty("--hexmap-width", `${wanted}px`);
    const scale = sheet().getBoundingClientRect().width / before;
    view.scrollTo(x * scale - view.clientWidth / 2, y * scale - view.clientHeight / 2);
  });

  function drawn() {
    if (!map()) return;
    const { width, height } = sheet().viewBox.baseVal;
    Object.entries({ across: width, down: height }).forEach(([name, units]) => document.documentElement.style.setProperty(`--hexmap-${name}`, units));
    spots = [...map().querySelectorAll(".hex > use")].map((use) => ({ cell: use.parentNode.dataset.cell, x: use.x.baseVal.value, y: use.y.baseVal.value }));
    cursor = spots.find(({ x, y }) => x === cursor?.x && y === cursor?.y); // the board may have shrunk
    const now = { chosen: map().dataset.chosen, asking: isAsking() };
    if (now.chosen && now.chosen !== seen.chosen) {
      if (now.chosen !== cursor?.cell) moveCursor(spotsOf(now.chosen)[0]);
      reveal(cursor);
      document.documentElement.dataset.hexSide = elementAt(cursor).getBoundingClientRect().x > innerWidth / 2 ? "right" : "left";
    }
    // After the redraw has put the focus back where it was.
    if (now.asking && !seen.asking) setTimeout(() => map().focus());
    seen = now;
    showUnsaved();
    drawCursor();
  }
  document.addEventListener("page:drawn", drawn);
  drawn();
})();
