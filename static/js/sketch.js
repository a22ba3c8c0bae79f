// Dragging a token, by pointer or by arrow keys. Where it is dropped goes to the server through a hidden form.
(() => {
  const SLOP_PX = 5;
  const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  const ground = () => document.querySelector(".sketch .ground");
  const readout = () => document.getElementById("sketch-readout");
  const spotOf = (token) => token.dataset.spot.split(" ").map(Number);

  let held;

  function spotAt(clientX, clientY) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(ground().getScreenCTM().inverse());
    return [Math.round(x), Math.round(y)];
  }

  function pickUp(token) {
    // While it is `unsaved`, a redraw leaves it where the hand has it.
    token.unsaved = true;
    held = { token, spot: spotOf(token) };
  }

  function draw(token, [x, y]) {
    const frame = ground().viewBox.baseVal;
    token.setAttribute("x", `${(100 * (x - frame.x)) / frame.width}%`);
    token.setAttribute("y", `${(100 * (y - frame.y)) / frame.height}%`);
  }

  function carryTo(spot) {
    const [fromX, fromY] = spotOf(held.token);
    held.spot = spot;
    draw(held.token, spot);
    readout().textContent = `${Math.round(Math.hypot(spot[0] - fromX, spot[1] - fromY))} m`;
  }

  function letGo() {
    const { token, spot } = held;
    held = undefined;
    token.unsaved = false;
    readout()?.replaceChildren();
    return { token, spot };
  }

  function putBack() {
    const { token } = letGo();
    if (token.isConnected) draw(token, spotOf(token));
  }

  function drop() {
    if (String(held.spot) === String(spotOf(held.token))) return putBack();
    const { token, spot } = letGo();
    const moves = token.dataset.drag === "move" && !document.getElementById("only-place")?.checked;
    const form = document.getElementById(moves ? "sketch-move" : "sketch-place");
    [form.elements.x_m.value, form.elements.y_m.value] = spot;
    if (moves) form.elements.actor.value = token.dataset.seat;
    const button = form.querySelector("button");
    if (!moves) button.setAttribute("formaction", form.getAttribute("action").replace(form.dataset.seat, token.dataset.seat));
    form.requestSubmit(button);
  }

  // A refused or lost move draws nothing new, so its token has to be sent back.
  document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
    if (!ctx.request.form?.closest("#sketch") || ctx.response?.status < 400) return;
    document.querySelectorAll(".token").forEach((token) => token.unsaved || draw(token, spotOf(token)));
  });

  document.addEventListener("pointerdown", (event) => {
    const token = event.target.closest(".token[data-drag]");
    if (!token || event.button || !event.isPrimary) return;
    if (held) putBack();
    pickUp(token);
    held.pressed = [event.clientX, event.clientY];
    token.setPointerCapture(event.pointerId);
  });

  // Browsers ignore `touch-action` inside an SVG, and would scroll the page instead.
  document.addEventListener("touchstart", (event) => event.target.closest(".token[data-drag]") && event.preventDefault(), { passive: false });

  document.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (!held?.pressed) return;
    held.dragged ||= Math.hypot(clientX - held.pressed[0], clientY - held.pressed[1]) > SLOP_PX;
    if (held.dragged) carryTo(spotAt(clientX, clientY));
  });

  // A tap on open ground chooses that spot, if the action in the panel can take one.
  document.addEventListener("click", ({ target, clientX, clientY }) => {
    const [across, down] = document.querySelectorAll("#panel :is([name=x_m], [name=y_m])");
    if (!across || !target.closest(".sketch") || target.closest(".token")) return;
    [across.value, down.value] = spotAt(clientX, clientY);
    across.dispatchEvent(new Event("input", { bubbles: true }));
    across.unsaved = down.unsaved = false;
  });

  // A tap on a token chooses it as the target.
  document.addEventListener("pointerup", ({ target }) => {
    const token = target.closest(".token");
    if (token && !held?.dragged) document.querySelector(`#panel [name=target][value="${token.dataset.seat}"]`)?.click();
    if (held?.pressed) drop();
    token?.blur();
  });
  document.addEventListener("pointercancel", () => held && putBack());
  document.addEventListener("focusout", ({ target }) => held?.token === target && !held.pressed && putBack());

  // Caught on the way down, before Enter can count as the shortcut that rolls.
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (held && key === "Escape") putBack();
    if (!target.matches(".token[data-drag]") || !(key in ARROWS || key === "Enter")) return;
    event.preventDefault();
    event.stopPropagation();
    if (!held) pickUp(target);
    if (key === "Enter") {
      drop();
      target.blur();
    } else {
      const stride = event.shiftKey ? Number(ground().dataset.square) : 1;
      carryTo(held.spot.map((metres, axis) => metres + stride * ARROWS[key][axis]));
    }
  }, true);
})();
