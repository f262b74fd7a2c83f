/** The pointer on the board, swipes, and the pad of keys on a touch screen. */

const SWIPE = 22; // CSS pixels

/** The keys that the game's moves use. @param {Session} session */
function keysOf({ manifest, rules }) {
  return new Set(manifest.moves.map((_, number) => rules.key_of(number) % HOLDS).filter((key) => key !== Key.NONE));
}

/** In a game of turns people share one pad. @param {Session} session */
function padCount(session) {
  return Math.min(session.people().length, session.manifest.tick_rate ? Infinity : 1);
}

/**
 * Where moves have keys, a finger's swipe presses one and holds it. A tap clicks a cell or, against
 * the clock, presses the action key. Each person has a strip of the board to swipe on.
 * @param {BoardView} board @param {Session} session @param {Send} send
 */
function listenToPointer(board, session, send) {
  const { canvas } = board;
  const keys = keysOf(session);
  const isTicking = session.manifest.tick_rate > 0;
  canvas.style.touchAction = keys.size ? "none" : "pinch-zoom"; // small cells can be zoomed in on
  /** @type {Map<number, { x: number, y: number, key: number, pad: number }>} */
  const swipes = new Map();
  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    if (event.pointerType !== "mouse" && [...keys].some((key) => isTicking || key !== Key.ACTION)) {
      const pad = Math.floor((padCount(session) * event.offsetX) / (canvas.clientWidth + 1));
      swipes.set(event.pointerId, { x: event.clientX, y: event.clientY, key: Key.NONE, pad });
    } else if (event.isPrimary) {
      send("press", ...board.pointOf(event));
    }
  };
  canvas.onpointermove = (event) => {
    const swipe = swipes.get(event.pointerId);
    if (!swipe) {
      if (event.isPrimary && canvas.hasPointerCapture(event.pointerId)) send("drag", ...board.pointOf(event));
      return;
    }
    const [right, down] = [event.clientX - swipe.x, event.clientY - swipe.y];
    if (Math.hypot(right, down) < SWIPE || (swipe.key && !isTicking)) return;
    const key = Math.abs(right) > Math.abs(down) ? (right > 0 ? Key.RIGHT : Key.LEFT) : down > 0 ? Key.DOWN : Key.UP;
    if (key !== swipe.key) {
      if (swipe.key) send("key_up", swipe.key, swipe.pad);
      send("key", key, swipe.pad);
    }
    Object.assign(swipe, { x: event.clientX, y: event.clientY, key });
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => {
    const swipe = swipes.get(event.pointerId);
    const point = event.type === "pointerup" ? board.pointOf(event) : [-UNIT, -UNIT];
    swipes.delete(event.pointerId);
    if (swipe?.key) {
      send("key_up", swipe.key, swipe.pad);
    } else if (swipe && isTicking && (keys.has(Key.ACTION) || session.console.is_clock_stopped())) {
      send("key", Key.ACTION, swipe.pad);
      send("key_up", Key.ACTION, swipe.pad);
    } else if (swipe || event.isPrimary) {
      if (swipe) send("press", ...point);
      send("release", ...point);
    }
  };
}

/** A mouse button that is bound, or is about to be, does nothing else. @param {Page} page */
function listenToClicks(page) {
  const nameOf = (/** @type {MouseEvent} */ { button }) => `mouse ${["left", "middle", "right"][button]}`;
  let wasTaken = false;
  /** @param {PointerEvent} event */
  const take = (event) => {
    const isCaught = page.screens.controls.isWaiting && event.button > 0;
    const isOnBoard = event.pointerType === "mouse" && event.target === page.area.canvas;
    wasTaken = isCaught || (isOnBoard && page.screens.controls.meaning(nameOf(event)) !== null);
    if (isCaught) page.catch(nameOf(event));
    if (wasTaken) event.stopPropagation();
  };
  addEventListener("pointerdown", take, true);
  // A second button that goes down while one is held raises no pointer event of its own.
  addEventListener("mousedown", (event) => {
    const isMouse = !document.body.matches(".touched") || wasTaken;
    if (isMouse && event.target === page.area.canvas) wasTaken = page.takeInput(nameOf(event), Stroke.DOWN);
  });
  addEventListener("mouseup", (event) => page.takeInput(nameOf(event), Stroke.UP));
  addEventListener("contextmenu", (event) => wasTaken && event.preventDefault());
}

/** Screen readers and keyboards have the real keys. @param {Session} session @param {number} pad @param {Send} send */
function padOfKeys(session, pad, send) {
  const buttons = [...keysOf(session)].map((key) => {
    const own = session.manifest.actions[key - Key.OWN_1];
    const name = /** @type {keyof typeof ICONS} */ (memberName(Key, key));
    const said = own ? keyTitle(session.manifest, key) : name;
    const face = own ? own.touch || said : icon(name);
    const button = element("button", { class: own ? "own" : name, tabindex: -1, "aria-label": said }, face);
    button.onpointerdown = (event) => {
      event.preventDefault();
      button.setPointerCapture(event.pointerId);
      button.classList.add("held");
      send("key", key, pad);
    };
    button.onlostpointercapture = () => {
      button.classList.remove("held");
      send("key_up", key, pad);
    };
    return button;
  });
  const badge = padCount(session) > 1 ? [tile(session.art.badges[session.people()[pad]])] : [];
  const isOwn = (/** @type {Element} */ button) => button.matches(".own");
  const builtIn = buttons.filter((button) => !isOwn(button));
  const node = element("div", { class: "keys", role: "group", "aria-label": `Keys ${pad + 1}` });
  if (builtIn.length || badge.length) node.append(element("div", { class: "pad" }, ...builtIn, ...badge));
  if (buttons.some(isOwn)) node.append(element("div", { class: "actions" }, ...buttons.filter(isOwn)));
  node.oncontextmenu = (event) => event.preventDefault();
  return node;
}
