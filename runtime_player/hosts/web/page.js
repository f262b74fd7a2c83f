/** Runs the game's screens: shows whichever is due, and passes on keys and time. */

const ICON_PIXELS = 96;

/** A key goes by its place on the keyboard. @param {KeyboardEvent} event */
function keyName(event) {
  return event.code.replace(/^(Arrow|Key|Digit|Numpad(?=Enter))|(?<=Shift).+/, "").toLowerCase();
}

class Page {
  constructor() {
    this.screens = new Screens();
    this.loudspeaker = new Loudspeaker(this.screens.career.store);
    /** @type {Frame} */
    this.frame = new Frame(this);
    /** @type {NarrationLog} */
    this.log = new NarrationLog(this);
    this.area = this.newArea();
    /** @type {ScreenView | null} */
    this.view = null;
    this.timer = 0;
    this.animation = 0;
    new Gamepads(this.screens.machine, (...stroke) => this.takePad(...stroke));
    this.listen();
    this.refresh();
  }

  listen() {
    const { screens } = this;
    document.onkeydown = (event) => this.pressKey(event);
    document.onkeyup = (event) => this.takeInput(keyName(event), Stroke.UP);
    listenToClicks(this);
    document.onpointerdown = (event) => {
      document.body.classList.remove("keyed");
      if (event.pointerType === "touch") document.body.classList.add("touched");
    };
    document.body.classList.toggle("touched", matchMedia("(pointer: coarse)").matches);
    // After a click on a button the keys go on steering the game.
    document.onclick = ({ detail, target }) => {
      const isOnButton = target instanceof Element && target.closest("button") && !target.closest("dialog, .stepper");
      if (detail && isOnButton && this.isAtBoard()) this.view?.takeFocus();
    };
    for (const type of ["pointerup", "keydown"]) addEventListener(type, () => this.loudspeaker.warmUp(), true);
    window.onpopstate = ({ state }) => {
      if (state) return;
      if (screens.state.depth === 1) return history.back();
      screens.back();
      this.refresh();
    };
    for (const query of Object.values(SYSTEM_WISHES)) query.onchange = () => this.followWishes();
    window.onblur = () => this.lookAway();
    // A page that is loaded again may start before the old one is hidden.
    window.onbeforeunload = window.onpagehide = () => screens.career.close();
    document.onvisibilitychange = () => {
      if (document.hidden) {
        this.lookAway();
        screens.career.close();
      }
      this.refresh();
    };
  }

  /** @param {string} name @param {boolean} isOn */
  switchWish(name, isOn) {
    wishes.switch(name, isOn);
    this.followWishes();
  }

  followWishes() {
    this.screens.session.followWishes();
    this.area.close();
    this.area = this.newArea();
    this.turn();
    this.refresh();
  }

  newArea() {
    const { session } = this.screens;
    return new BoardArea(session, (method, ...values) => this.act(() => session.send(method, ...values)));
  }

  isAtBoard() {
    return this.screens.flow.shows_board() !== 0 && !document.querySelector("dialog[open]");
  }

  /** A game against the clock pauses when its people look elsewhere. */
  lookAway() {
    const { screens } = this;
    const { session } = screens;
    session.send("let_keys_go");
    const runs = session.manifest.tick_rate && !session.console.is_clock_stopped() && !session.isOver();
    if (runs && session.people().length && this.isAtBoard()) this.act(() => screens.back());
  }

  /** After a dialog, for which the game has waited. */
  comeBack() {
    this.screens.session.skipAbsence();
    if (!document.querySelector("dialog[open]")) this.view?.takeFocus();
    this.refresh();
  }

  /** @param {KeyboardEvent} event */
  pressKey(event) {
    const { screens, view } = this;
    const { session } = screens;
    const target = /** @type {Element} */ (event.target);
    document.body.classList.add("keyed");
    if (event.defaultPrevented || event.altKey || document.querySelector("dialog[open]")) return;
    const [name, isField] = [keyName(event), target.matches('select, input:not([type="checkbox"])')];
    const meaning = screens.controls.meaning(name);
    if (screens.controls.isWaiting) {
      event.preventDefault();
      if (!event.repeat) this.catch(name);
    } else if (event.ctrlKey || event.metaKey) {
      const button = screens.byScreen[screens.flow.screen()].find(({ style }) => style === "take_back");
      if (event.key === "z" && button && !isField) this.act(() => screens.press(button.key));
    } else if (event.key in cartridge.narration.switches) {
      event.preventDefault();
      const wish = cartridge.narration.switches[event.key];
      this.switchWish(wish, !wishes.has(wish));
    } else if (target === this.area.canvas && session.narration?.takeKey(meaning && name !== "enter" ? "" : name)) {
      event.preventDefault();
      this.act(() => {});
    } else if (event.key === "Escape") {
      if (!event.repeat) this.escape();
    } else if (name === PAUSE_KEY && !isField && this.takesPauseKey()) {
      if (!event.repeat) this.act(() => screens.back());
    } else if (meaning && !isField && this.isAtBoard()) {
      if (["enter", "space"].includes(name) && target.matches("button, input")) return;
      event.preventDefault();
      if (!event.repeat || !session.console.is_clock_stopped()) this.act(() => session.send("key", ...meaning));
    } else if (event.key.startsWith("Arrow") && !isField) {
      event.preventDefault();
      view?.moveFocus(name === "up" || name === "left" ? -1 : 1);
    } else if (event.repeat && meaning && !isField) {
      event.preventDefault(); // a key that was held at the board must not press the next screen's button
    }
  }

  escape() {
    const { screens } = this;
    const isPicking = this.isAtBoard() && screens.session.marked(Mark.SELECTED).length;
    this.act(() => (isPicking ? screens.session.send("cancel") : screens.back()));
  }

  /** What the Controls screen waits for. @param {string} name */
  catch(name) {
    this.act(() => void (this.screens.notice = this.screens.controls.catch(name)));
  }

  /** Says whether the board has taken it. @param {string} name @param {number} stroke */
  takeInput(name, stroke) {
    const { controls, session } = this.screens;
    const meaning = controls.meaning(name);
    if (meaning && stroke === Stroke.UP) session.send("key_up", ...meaning);
    if (!meaning || !this.isAtBoard()) return false;
    const counts = stroke === Stroke.DOWN || (stroke === Stroke.REPEAT && !session.manifest.tick_rate);
    if (counts) this.act(() => session.send("key", ...meaning));
    return true;
  }

  /** @param {string} name @param {string} inMenus @param {number} stroke */
  takePad(name, inMenus, stroke) {
    const isOnControl = document.activeElement?.matches("button, input, select");
    if (stroke === Stroke.UP) this.takeInput(name, stroke);
    else if (this.screens.controls.isWaiting) stroke === Stroke.DOWN && this.catch(name);
    else if ((isOnControl || !this.takeInput(name, stroke)) && inMenus) steerMenu(inMenus, this);
  }

  takesPauseKey() {
    const { flow, session } = this.screens;
    return flow.shows_board() ? !session.isOver() : flow.screen() === cartridge.chart.pause;
  }

  /** @param {() => void} deed */
  act(deed) {
    if (this.isAtBoard()) this.screens.session.catchUp();
    deed();
    this.refresh();
    // The browser's Back then goes back one screen. Pressed again, it leaves the page.
    if (this.screens.state.depth > 1 && !history.state && window === top) history.pushState("in the game", "");
  }

  refresh() {
    const { screens, frame } = this;
    screens.follow();
    const view =
      this.view?.number === screens.flow.screen() && this.area.session === screens.session ? this.view : this.turn();
    view.update();
    frame.update();
    this.log.follow();
    this.loudspeaker.follow(screens.session.scene, this.isAtBoard() && !document.hidden);
    if (screens.notice) frame.tell(screens.notice);
    if (screens.shared) frame.share(screens.shared);
    screens.notice = screens.shared = null;
    this.setTimer();
  }

  /** To another screen, or to another game. */
  turn() {
    const { screens, view: before } = this;
    const { body, documentElement } = document;
    const focused = [...(before?.node.querySelectorAll("input, select") ?? [])].findIndex(
      (one) => one === document.activeElement,
    );
    if (this.area.session !== screens.session) {
      this.area.close();
      this.area = this.newArea();
    }
    const view = (this.view = new ScreenView(screens, this.area, (deed) => this.act(deed)));
    const isStark = wishes.has("contrast");
    const { palette, background } = isStark ? { palette: cartridge.starkPalette, background: null } : view.design;
    body.classList.toggle("stark", isStark);
    body.classList.toggle("calm", wishes.has("calm"));
    wear(documentElement, palette);
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", palette.ground);
    body.style.backgroundImage = background === null ? "" : `url(${decodedImages[background].src})`;
    body.classList.toggle("on-image", background !== null);
    body.classList.toggle("at-board", screens.flow.shows_board() !== 0);
    body.classList.toggle("titled", view.node.querySelector(".game-title") !== null);
    view.node.style.setProperty("--shape", this.area.shape());
    view.node.classList.toggle("arriving", before !== null && before.number !== view.number);
    before?.node.remove();
    body.append(view.node);
    view.update();
    this.area.fit();
    // A setting beside the board starts a new game, and keeps the keyboard.
    const field = before?.number === view.number && view.node.querySelectorAll("input, select")[focused];
    if (field instanceof HTMLElement) field.focus();
    else view.takeFocus();
    return view;
  }

  /** An animation keeps pace with the display. Bots think in slices, between which the page answers. */
  setTimer() {
    const { screens } = this;
    clearTimeout(this.timer);
    cancelAnimationFrame(this.animation);
    if (document.querySelector("dialog[open]")) return;
    const due = screens.wakeAfter();
    const wake = () => {
      if (this.isAtBoard()) screens.session.wake();
      this.refresh();
    };
    if (due > 0 && due <= FRAME) this.animation = requestAnimationFrame(wake);
    else if (due !== Infinity) this.timer = setTimeout(wake, due);
  }
}

async function openPage() {
  await decodeImages();
  new Page();
  const emblem = figurePicture(cartridge.emblem, ICON_PIXELS);
  document.querySelector('link[href="data:,"]')?.setAttribute("href", emblem.toDataURL());
  if (cartridge.worker && "serviceWorker" in navigator && location.protocol !== "file:") {
    navigator.serviceWorker.register(cartridge.worker).catch(() => {});
  }
}
