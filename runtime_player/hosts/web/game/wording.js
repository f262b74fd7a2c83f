/** Words the scene's labels, as runtime_player/messages.py does. */

const TERMS = cartridge.wording.terms;

class Wording {
  /** @param {Notation} notation @param {Record<string, string>} compass */
  constructor(notation, compass) {
    this.notation = notation;
    this.manifest = notation.manifest;
    this.compass = compass;
    /** By pad, the keys for its directions, where they are not the usual ones. @type {string[]} */
    this.steering = [];
  }

  /** @param {number} message @param {number[]} values @param {number[]} hinted cells */
  label(message, [first, second, ...picks], hinted = []) {
    const { messages, faults, ownKeys } = cartridge.wording;
    const { values, players, endings, sources } = this.manifest;
    if (message === Message.STOPPED) return filled(faults[first], { player: this.value("player", second) });
    if (message === Message.SAID) return this.saying(first, [second, ...picks]);
    if (message === Message.VALUE) return this.variable(values[first], second);
    if (message === Message.HINT || message === Message.WINNING_HINT) {
      return filled(messages[message], { move: this.hint(first, picks, hinted) });
    }
    if (message === Message.CHOICE) return this.choice(first, picks.slice(0, second));
    const isInvitation = message === Message.PRESS_TO_PLAY || message === Message.PRESS_OWN_KEYS;
    if (isInvitation && document.body.matches(".touched:not(.keyed)")) return "Swipe or tap an arrow to play";
    const { steering } = this;
    if (message === Message.PRESS_TO_PLAY && steering[0]) {
      return filled(messages[Message.PRESS_OWN_KEYS], { keys: steering[0] });
    }
    const names = players.filter((_, seat) => (first >> seat) & 1).map(wordName);
    if (message === Message.PRESS_OWN_KEYS) {
      const keys = names
        .slice(0, ownKeys.length)
        .map((player, pad) => filled(steering[pad] ? TERMS.keys : ownKeys[pad], { player, keys: steering[pad] }));
      return filled(messages[message], { keys: wordList(keys) });
    }
    return filled(messages[message], {
      player: wordName(players[first]),
      players: wordTogether(names),
      ending: wordName(endings[first]),
      source: wordName(sources[first]),
      other: wordName(sources[second]),
      number: first,
    });
  }

  /** @param {Manifest["values"][number]} variable @param {number} number */
  variable(variable, number) {
    const value = variable.is_timer && number <= 0 ? "–" : this.value(variable.sort, number);
    return filled(TERMS.value, { name: this.holder(variable), value });
  }

  /** @param {number} number @param {number[]} values */
  saying(number, values) {
    const { words, sorts } = this.manifest.sayings[number];
    return words[0] + sorts.map((sort, at) => this.value(sort, values[at]) + words[at + 1]).join("");
  }

  /** The name of a variable or a pile, and whose it is. @param {{ name: string, seat: number | null }} holder */
  holder({ name, seat }) {
    if (seat === null) return wordName(name);
    return filled(TERMS.owned, { name: wordName(name), player: this.value("player", seat) });
  }

  /** @param {Sort} sort @param {number} value @returns {string} */
  value(sort, value) {
    if (sort === "text") return this.manifest.texts[value];
    const named = this.notation.named(sort, value);
    if (Array.isArray(named))
      return this.compass[`${named}`] ?? filled(TERMS.offset, { columns: named[0], rows: named[1] });
    if (typeof named === "boolean") return TERMS[named ? "yes" : "no"];
    return named === null ? TERMS[`no ${sort}`] : wordName(`${named}`);
  }

  /** @param {number} number @param {number[]} values */
  choice(number, values) {
    const { name, picks } = this.manifest.moves[number];
    const words = picks
      .slice(0, values.length)
      .flatMap(({ sort }, at) => (sort === "cell" ? [] : [this.value(sort, values[at])]));
    if (words.length && isAnswer(picks)) return words[0];
    return words.length ? filled(TERMS.choice, { move: wordName(name), picks: wordList(words) }) : wordName(name);
  }

  /** @param {number} number @param {number[]} values @param {number[]} hinted */
  hint(number, values, hinted) {
    const cells = hinted.map((cell) => this.value("cell", cell)).join("-");
    if (number === NOTHING) return cells;
    if (number === DECLINE) return cartridge.wording.messages[Message.DECLINE];
    const move = this.choice(number, values);
    return cells ? filled(TERMS.clicked, { cells, move }) : move;
  }
}

function wordName(name = "") {
  return name.replaceAll("_", " ");
}

/** @param {string[]} names */
function wordTogether(names) {
  if (names.length < 2) return names.join("");
  return filled(TERMS.and, { first: wordList(names.slice(0, -1)), second: names[names.length - 1] });
}

/** @param {string[]} items */
function wordList(items) {
  return items.reduce((first, second) => filled(TERMS.list, { first, second }));
}

/** @param {string} text @param {Record<string, string | number>} gaps */
function filled(text, gaps) {
  return text.replace(/\{(\w+)\}/g, (_, gap) => `${gaps[gap]}`);
}

/** @param {{ name: string, sort: Sort }[]} picks */
function isAnswer(picks) {
  return picks.length === 1 && picks[0].name === "answer" && picks[0].sort === "text";
}
