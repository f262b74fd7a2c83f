/** The values and facts that screens show, as they stand. */

class Teller {
  /** @param {Screens} screens */
  constructor(screens) {
    this.screens = screens;
    this.career = screens.career;
  }

  /** Those of the game in play or, back at the menu, of the next one. */
  choices() {
    return this.screens.flow.is_in_game() ? this.career.bout.choices : this.career.choices;
  }

  /** Null if there is no such value now. @param {Source} source @param {number | null} seat @returns {Told | null} */
  tell(source, seat) {
    const { bout } = this.career;
    const choices = this.choices();
    if (seat !== null && seat >= choices.count) return null;
    const whose = seat ?? bout.usualSeat();
    const fact = this.fact(source, seat, whose) ?? null;
    if (fact !== null) return { number: typeof fact === "number" ? fact : 0, words: `${fact}` };
    const { score } = cartridge.designs;
    if (source === "the score") return score === null ? null : this.tell(score, seat);
    const option = cartridge.variety.options.find(({ name }) => name === source);
    if (option) return { number: choices.optionValue(option), words: wordOption(option, choices.optionValue(option)) };
    const read = whose < bout.session.occupants.length ? bout.read(source, whose) : null;
    return read && { number: read[0], words: bout.session.wording.value(read[1], read[0]) };
  }

  /** Null if a gap cannot be filled. @param {Fixture} fixture */
  text({ text, seat }) {
    const parts = (text ?? []).map((part, at) => (at % 2 ? this.tell(part, seat)?.words : part));
    return parts.includes(undefined) ? null : parts.join("");
  }

  best() {
    return this.career.records.best(this.choices().tableName());
  }

  /** Whether it comes from the game just played. @param {BestScore} score @param {number | null} seat */
  isNew(score, seat = null) {
    return [...this.career.bout.records].some(([at, one]) => (seat ?? at) === at && isSameScore(one, score));
  }

  /** A line to paste into a message. */
  boast() {
    const { career } = this;
    const seats = range(career.bout.session.occupants.length);
    const parts = [cartridge.variety.title, ...this.variant()];
    for (const seat of seats) {
      const name = seats.length > 1 ? career.nameOf(seat) : cartridge.designs.scoreName;
      const score = this.tell("the score", seat);
      if (score) parts.push(filled(TERMS.value, { name, value: score.words }));
    }
    if (seats.length > 1 && career.bout.isOver()) parts.push(this.winners());
    return [...parts, wordDuration(career.bout.milliseconds)].join(" · ");
  }

  /** What sets this game apart from the usual one. */
  variant() {
    const choices = this.choices();
    const level = choices.levelInfo();
    const parts = level ? [level.words] : [];
    if (choices.count > cartridge.variety.fewest_players) parts.push(`${choices.count} players`);
    for (const option of choices.tellingOptions()) {
      parts.push(filled(TERMS.value, { name: option.label, value: wordOption(option, choices.optionValue(option)) }));
    }
    return parts;
  }

  /** @param {Source} name @param {number | null} seat @param {number} whose @returns {string | number | null | undefined} */
  fact(name, seat, whose) {
    const { career, screens } = this;
    const { bout } = career;
    switch (name) {
      case "game title":
        return cartridge.variety.title;
      case "player name":
        return career.nameOf(whose);
      case "level name":
        return this.choices().levelInfo()?.words;
      case "level note":
        return this.choices().levelInfo()?.about.join("\n") || null;
      case "level loaded":
        return screens.loading.percent();
      case "the question":
        return screens.fixtures[screens.state.asker]?.asks ?? "Are you sure?";
      case "the result":
        return bout.isOver() ? this.result(seat) : null;
      case "the reason":
        return wordName(bout.session.manifest.endings[bout.session.rules.ending()]) || null;
      case "best score":
        return this.best()[0]?.score;
      case "the rank":
        return this.best().findIndex((one) => this.isNew(one, seat)) + 1 || null;
      case "the prompt":
        return bout.isOver() ? null : bout.session.texts(Place.DETAIL)[0];
      case "time played":
        return wordDuration(bout.milliseconds);
    }
  }

  /** A bot is not told that it has won. @param {number | null} seat */
  result(seat) {
    const { session, choices } = this.career.bout;
    const people = session.people();
    if (seat !== null && !people.includes(seat)) {
      const winner = session.occupants.findIndex((_, one) => session.rules.result(one) === Result.WON);
      return seat === Math.max(winner, 0) && !people.length ? this.winners() : null;
    }
    if (session.occupants.length === 1) {
      if (session.rules.result(0) !== Result.WON) return cartridge.ownResults[Result.NONE];
      return choices.level ? "Solved!" : cartridge.ownResults[Result.WON];
    }
    if (seat === null && people.length !== 1) return this.winners();
    return cartridge.ownResults[session.rules.result(seat ?? people[0])];
  }

  winners() {
    const { session } = this.career.bout;
    const results = session.occupants.map((_, seat) => session.rules.result(seat));
    const names = results.flatMap((result, seat) => (result === Result.WON ? [this.career.nameOf(seat)] : []));
    if (names.length) return filled(cartridge.wording.messages[Message.WON], { players: names.join(", ") });
    return cartridge.ownResults[results.includes(Result.DREW) ? Result.DREW : Result.NONE];
  }
}

/** @param {number} milliseconds */
function wordDuration(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ number) => `${number}`.padStart(2, "0");
  return [...(hours ? [hours, padded(minutes)] : [minutes]), padded(seconds % 60)].join(":");
}
