/** What the player has switched on, for all games, as in runtime_player/presentation. */

const SYSTEM_WISHES = {
  contrast: matchMedia("(prefers-contrast: more), (forced-colors: active)"),
  calm: matchMedia("(prefers-reduced-motion: reduce)"),
};

class WishStore extends Store {
  /** @param {string} name */
  keyOf(name) {
    return `meeplesmith/${name}`;
  }
}

/** A switch follows the system's setting, except while it has been set against that. */
class Wishes {
  constructor() {
    this.store = new WishStore();
    /** @type {Record<string, boolean>} */
    this.own = this.store.read("presentation", (kept) => ({ ...kept })) ?? {};
  }

  /** @param {string} name */
  has(name) {
    return this.own[name] ?? this.ofSystem(name);
  }

  /** @param {string} name @param {boolean} isOn */
  switch(name, isOn) {
    if (isOn === this.ofSystem(name)) delete this.own[name];
    else this.own[name] = isOn;
    this.store.write("presentation", this.own);
  }

  /** @param {string} name */
  ofSystem(name) {
    return Object.entries(SYSTEM_WISHES).some(([its, query]) => its === name && query.matches);
  }
}

const wishes = new Wishes();

/** @param {Art} plain @returns {Art} */
function presented(plain) {
  let { badges, board, cards, cardMarks } = plain;
  /** @param {Figure} figure @param {FigureLayer[]} layers */
  const signed = (figure, layers) => ({ ...figure, layers: [...figure.layers, ...layers] });
  /** @param {Figure[]} row @param {number} at */
  const redrawn = (row, at) =>
    row.map((one, seat) => {
      if (wishes.has("contrast")) one = { ...one, layers: [...plain.rims[at][seat], ...one.layers.slice(1)] };
      return wishes.has("signs") ? signed(one, plain.figureSigns[at][seat]) : one;
    });
  const figures = plain.figures.map(redrawn);
  const free = plain.free.map((look, at) => look && { ...look, figures: redrawn(look.figures, figures.length + at) });
  if (wishes.has("contrast")) {
    board = { ...board, drawings: board.drawings.map((one, at) => ({ ...one, colour: board.starkColours[at] })) };
  }
  if (wishes.has("signs")) {
    badges = badges.map((one, seat) => signed(one, plain.badgeSigns[seat]));
    board = { ...board, drawings: [...board.drawings, ...board.signs] };
    cardMarks = [...cardMarks];
    cards = cards.map((face, at) => ({
      ...face,
      marks: [...face.marks, ...plain.cardSigns[at].map((sign) => cardMarks.push(sign) - 1)],
    }));
  }
  const table = plain.table && wishes.has("contrast") ? { ...plain.table, inks: plain.table.stark_inks } : plain.table;
  return { ...plain, table, figures, free, badges, board, cards, cardMarks };
}

/** @param {(name: string, isOn: boolean) => void} change */
function wishSwitches(change) {
  return Object.entries(cartridge.switches).map(([name, title]) => {
    const box = element("input", { type: "checkbox", role: "switch" });
    box.checked = wishes.has(name);
    box.onchange = () => change(name, box.checked);
    return element("label", { class: "setting" }, element("span", {}, title), box);
  });
}
