/** What has been chosen on the menus. Each change gives a new value. */

class MenuChoices {
  /** The usual ones. A game that can be played alone starts so. */
  constructor() {
    const { players, first_level, usual_players, occupants } = cartridge.variety;
    /** Only those that were chosen, so that a level can have its own for the rest. @type {Chosen} */
    this.options = new Map();
    this.level = first_level;
    this.count = usual_players;
    this.names = players.map(() => "");
    this.occupants = occupants;
  }

  /** @param {Partial<MenuChoices>} changes @returns {MenuChoices} */
  with(changes) {
    return Object.assign(new MenuChoices(), this, changes);
  }

  /** @returns {LevelInfo | undefined} */
  levelInfo() {
    return cartridge.variety.levels[this.level - 1];
  }

  /** @param {OptionInfo} option */
  optionValue({ name, usual }) {
    return Number(this.options.get(name) ?? new Map(this.levelInfo()?.options).get(name) ?? usual);
  }

  /** As `variantFor` takes them. */
  chosen() {
    const { levels, players, fewest_players } = cartridge.variety;
    const chosen = new Map(this.options);
    if (levels.length) chosen.set(LEVEL, this.level);
    if (fewest_players < players.length) chosen.set(PLAYERS, this.count);
    return chosen;
  }

  /** What the game does not offer is passed over. @param {Iterable<[string, unknown]>} pairs */
  choosing(pairs) {
    const { options, levels, players, first_level, fewest_players } = cartridge.variety;
    const chosen = new Map(pairs);
    /** @param {string} name @param {number} lowest @param {number} highest */
    const within = (name, lowest, highest) => {
      const value = Number(chosen.get(name));
      return Number.isInteger(value) && lowest <= value && value <= highest ? value : null;
    };
    const made = new Map(this.options);
    for (const { name, lowest, highest } of options) {
      const value = within(name, lowest, highest);
      if (value !== null) made.set(name, value);
    }
    return this.with({
      options: made,
      level: within(LEVEL, first_level, levels.length) ?? this.level,
      count: within(PLAYERS, fewest_players, players.length) ?? this.count,
    });
  }

  /** @param {number} seat @param {string} name */
  naming(seat, name) {
    const printable = [...name.replace(/\p{Cc}/gu, "")].slice(0, LONGEST_PLAYER_NAME).join("");
    return this.with({ names: this.names.map((one, at) => (at === seat ? printable : one)) });
  }

  /** @param {number} seat @param {number} occupant */
  seating(seat, occupant) {
    return this.with({ occupants: this.occupants.map((one, at) => (at === seat ? occupant : one)) });
  }

  /** Those that part its best scores from the usual game's. */
  tellingOptions() {
    const usual = this.with({ options: new Map() });
    const own = cartridge.variety.options.filter(({ name }) => !cartridge.designs.sharing_scores.includes(name));
    return own.filter((option) => this.optionValue(option) !== usual.optionValue(option));
  }

  /** Of its best scores. It outlasts a new option, and a new order of the levels. */
  tableName() {
    const options = this.tellingOptions().map((one) => [one.name, wordOption(one, this.optionValue(one))]);
    return JSON.stringify([this.levelInfo()?.name, this.count, options.sort()]);
  }

  kept() {
    const seats = this.names.map((name, seat) => [name, this.occupants[seat]]);
    return { options: [...this.options], level: this.levelInfo()?.name, players: this.count, seats };
  }

  /** @param {any} kept */
  asKept({ options, level, players, seats }) {
    const number = cartridge.variety.levels.findIndex(({ name }) => name === level) + 1;
    let choices = this.choosing([[LEVEL, number], [PLAYERS, players], ...options]);
    for (const [seat, [name, occupant]] of seats.entries()) {
      insist(Object.values(Occupant).includes(occupant));
      choices = choices.naming(seat, name).seating(seat, occupant);
    }
    return choices;
  }
}

/** @param {OptionInfo} option @param {number} value */
function wordOption({ words, lowest }, value) {
  return words[value - lowest] ?? `${value}`;
}
