/** Gamepads, each of which is one person's. They are looked at in each frame while any is plugged in. */

/** The Gamepad API's standard numbers, for the PAD_INPUTS of model/keys.py and then Start. */
const STANDARD_BUTTONS = [0, 1, 2, 3, 4, 5, 6, 7, 10, 11, 12, 13, 14, 15, 9];

class Gamepads {
  /** @param {Machine} machine @param {(name: string, inMenus: string, stroke: number) => void} take */
  constructor(machine, take) {
    this.take = take;
    this.senses = range(MOST_PEOPLE).map(() => {
      const address = machine.kernel.PadSense();
      return { pad: NOTHING, sense: machine.methods("PadSense", address), state: machine.fields("PadSense", address) };
    });
    this.then = 0;
    this.frame = 0;
    addEventListener("gamepadconnected", () => this.look());
  }

  look() {
    const { senses } = this;
    const pads = navigator.getGamepads().flatMap((pad) => (pad?.connected ? [pad] : []));
    const now = Math.floor(performance.now());
    for (const { index } of pads) {
      const free = senses.find(({ pad }) => pad === NOTHING);
      if (free && !senses.some(({ pad }) => pad === index)) free.pad = index;
    }
    senses.forEach((one, person) => {
      const pad = pads.find(({ index }) => index === one.pad);
      const buttons = STANDARD_BUTTONS.reduce((bits, at, bit) => bits | (Number(pad?.buttons[at]?.pressed) << bit), 0);
      const [right, down] = [0, 1].map((axis) => Math.round((pad?.axes[axis] ?? 0) * FULL_TILT));
      if (!pad) one.pad = NOTHING;
      one.sense.feel(buttons, right, down, Math.min(now - this.then, LONGEST_ADVANCE));
      for (let button; (button = one.sense.next_button()) !== NOTHING; ) {
        const name = cartridge.controls.padInputs[button] ?? "start";
        this.take(`pad ${person + 1} ${name}`, cartridge.controls.padInMenus[name] ?? "", one.state.stroke);
      }
    });
    this.then = now;
    cancelAnimationFrame(this.frame);
    if (pads.length) this.frame = requestAnimationFrame(() => this.look());
  }
}

/** Does what a key would, since a page cannot press one. @param {string} key @param {Page} page */
function steerMenu(key, page) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const dialog = document.querySelector("dialog[open]");
  const step = ["up", "left", "backtab"].includes(key) ? -1 : 1;
  document.body.classList.add("keyed");
  if (dialog instanceof HTMLDialogElement) {
    if (key === "escape" || key === "enter") dialog.close();
  } else if (key === "escape") {
    page.escape();
  } else if (focused instanceof HTMLSelectElement && ["enter", "left", "right"].includes(key)) {
    focused.selectedIndex = (focused.selectedIndex + step + focused.length) % focused.length;
    focused.dispatchEvent(new Event("change", { bubbles: true }));
  } else if (key === "enter") {
    focused.click();
    if (page.isAtBoard()) page.view?.takeFocus();
  } else {
    page.view?.moveFocus(step);
  }
}
