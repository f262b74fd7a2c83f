/** The pieces of a screen that take input: buttons, options, players and levels. */

const LEVELS_AT_ONCE = 100;

/** @type {Record<string, keyof typeof ICONS | undefined>} */
const BUTTON_ICONS = { take_back: "take_back", hint: "hint", pause: "pause", share: "share", back: "left" };

/** @type {PieceMaker} */
function buttonPiece(fixture, { screens, act }) {
  const { key, style } = fixture;
  const { flow, state, teller } = screens;
  const node = element("button");
  node.onclick = () => act(() => screens.press(key));
  const wording = () => {
    if (style === "pause" && flow.waits_to_run()) return [cartridge.buttonTexts.play, "play"];
    if (style === "bind") return [screens.controls.caption(teller.text(fixture) ?? "", Number(fixture.value))];
    if (fixture.text) return [teller.text(fixture) ?? "", style === "back" ? undefined : BUTTON_ICONS[style]];
    if (style === "play" && state.is_begun && !state.is_over)
      return [cartridge.variety.levels.length ? "Restart" : "New game"];
    if (style === "play_again" && screens.session.occupants.length > 1) return ["Rematch"];
    return [cartridge.buttonTexts[style], BUTTON_ICONS[style]];
  };
  return {
    node,
    update() {
      const [text, sign] = wording();
      rewrite(node, sign ? [sign, text] : [text], (part, at) =>
        sign && !at ? icon(/** @type {keyof typeof ICONS} */ (sign)) : element("span", {}, part ?? ""),
      );
      node.disabled = !screens.isAble(key);
      node.classList.toggle("main", key === flow.main_button());
    },
  };
}

/**
 * A number between two buttons. A typed one is brought into range.
 * @param {string} label @param {number} lowest @param {number} highest @param {(value: number) => void} set
 */
function stepper(label, lowest, highest, set) {
  let current = lowest;
  const field = element("input", { type: "number", min: lowest, max: highest, "aria-label": label });
  /** @param {number} value */
  const change = (value) => {
    field.value = `${Number.isNaN(value) ? current : Math.max(lowest, Math.min(Math.round(value), highest))}`;
    if (field.valueAsNumber !== current) set(field.valueAsNumber);
  };
  field.onchange = () => change(field.valueAsNumber);
  const [less, more] = [-1, 1].map((step) =>
    iconButton(step < 0 ? "less" : "more", `${label}: ${step < 0 ? "less" : "more"}`, () => change(current + step)),
  );
  less.tabIndex = more.tabIndex = -1;
  return {
    node: element(
      "div",
      { class: "setting" },
      element("span", {}, label),
      element("div", { class: "stepper" }, less, field, more),
    ),
    /** @param {number} value */
    show(value) {
      if (value !== current || document.activeElement !== field) field.value = `${value}`;
      current = value;
      less.disabled = value <= lowest;
      more.disabled = value >= highest;
    },
  };
}

/** @param {string} label @param {string[]} words @param {(index: number) => void} set */
function chooser(label, words, set) {
  const menu = element("select", { "aria-label": label }, ...words.map((text) => new Option(text)));
  menu.onchange = () => set(menu.selectedIndex);
  return menu;
}

/** @type {PieceMaker} */
function optionPiece(fixture, { screens, act }) {
  const option = /** @type {OptionInfo} */ (cartridge.variety.options.find(({ name }) => name === fixture.name));
  const label = screens.teller.text(fixture) || option.label;
  const current = () => screens.career.choices.optionValue(option);
  const set = (/** @type {number} */ value) => act(() => screens.set(fixture, value));
  const labelled = (/** @type {Node} */ control) =>
    element("label", { class: "setting" }, element("span", {}, label), control);
  if (option.sort === "flag") {
    const box = element("input", { type: "checkbox", role: "switch" });
    box.onchange = () => set(Number(box.checked));
    return { node: labelled(box), update: () => void (box.checked = current() !== 0) };
  }
  if (option.sort === "choice") {
    const menu = chooser(label, option.words, (index) => set(option.lowest + index));
    return { node: labelled(menu), update: () => showChosen(menu, current() - option.lowest) };
  }
  const { node, show } = stepper(label, option.lowest, option.highest, set);
  return { node, update: () => show(current()) };
}

/** Setting it again would disturb a menu that is open. @param {HTMLSelectElement} menu @param {number} index */
function showChosen(menu, index) {
  if (menu.selectedIndex !== index) menu.selectedIndex = index;
}

/** @type {PieceMaker} */
function playersPiece(fixture, { screens, act }) {
  const { players, fewest_players } = cartridge.variety;
  const count = stepper("Players", fewest_players, players.length, (value) => act(() => screens.set(fixture, value)));
  count.node.hidden = fewest_players === players.length;
  const seats = players.map(wordName).map((player, seat) => {
    const name = element("input", {
      placeholder: player,
      maxlength: LONGEST_PLAYER_NAME,
      "aria-label": `Name of ${player}`,
    });
    Object.assign(name, { value: screens.career.choices.names[seat], autocomplete: "off", spellcheck: false });
    name.oninput = () => act(() => screens.setName(seat, name.value));
    const who = chooser(`Who plays ${player}`, cartridge.occupants, (index) =>
      act(() => screens.setOccupant(seat, index)),
    );
    return { who, node: element("div", { class: "setting seat" }, tile(screens.session.art.badges[seat]), name, who) };
  });
  return {
    node: element("div", { class: "column players" }, count.node, ...seats.map(({ node }) => node)),
    update() {
      const { choices } = screens.career;
      count.show(choices.count);
      seats.forEach(({ node, who }, seat) => {
        node.hidden = seat >= choices.count;
        showChosen(who, choices.occupants[seat]);
      });
    },
  };
}

/** The grid is one stop for the Tab key. Of many levels it has one batch at a time. @type {PieceMaker} */
function levelsPiece(fixture, { screens, act }) {
  const { levels, first_level } = cartridge.variety;
  const { choices, records } = screens.career;
  const numbers = range(levels.length + 1).slice(first_level);
  const batches = range(Math.ceil(numbers.length / LEVELS_AT_ONCE)).map((at) =>
    numbers.slice(at * LEVELS_AT_ONCE, (at + 1) * LEVELS_AT_ONCE),
  );
  const grid = element("div", { role: "group", "aria-label": "Levels" });
  /** @param {number} batch */
  const show = (batch) => {
    const stop = batches[batch].includes(choices.level) ? choices.level : batches[batch][0];
    rewrite(grid, batches[batch], (number) => {
      const { words, title, name } = levels[number - 1] ?? { words: "Usual start", title: "Usual start" };
      const isSolved = records.solved.has(name);
      const button = element("button", {
        "aria-label": isSolved ? `${words}, solved` : words,
        tabindex: number === stop ? 0 : -1,
      });
      button.append(
        element("b", {}, `${number || "–"}`),
        element("small", {}, title),
        ...(isSolved ? [icon("solved")] : []),
      );
      button.className = number === choices.level ? "main" : "";
      button.onclick = () => act(() => screens.set(fixture, number));
      return button;
    });
  };
  const menu = chooser(
    "Which levels",
    batches.map((batch) => `${batch[0]}–${batch.at(-1)}`),
    show,
  );
  menu.selectedIndex = Math.max(
    0,
    batches.findIndex((batch) => batch.includes(choices.level)),
  );
  if (batches.length) show(menu.selectedIndex);
  grid.onkeydown = (event) => moveInGrid(grid, event);
  const solved = levels.filter(({ name }) => records.solved.has(name)).length;
  const foot = element(
    "p",
    { class: "row" },
    element("small", {}, `${solved} of ${levels.length} solved`),
    ...(batches.length > 1 ? [menu] : []),
  );
  return { node: element("div", { class: "levels" }, grid, foot) };
}

/** @param {HTMLElement} grid @param {KeyboardEvent} event */
function moveInGrid(grid, event) {
  const buttons = [...grid.querySelectorAll("button")];
  const at = buttons.findIndex((button) => button === event.target);
  const across = getComputedStyle(grid).gridTemplateColumns.split(" ").length;
  const step = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -across,
    ArrowDown: across,
    Home: -at,
    End: buttons.length - 1 - at,
  }[event.key];
  if (step === undefined || !buttons[at + step]) return;
  event.preventDefault();
  [buttons[at].tabIndex, buttons[at + step].tabIndex] = [-1, 0];
  buttons[at + step].focus();
}
