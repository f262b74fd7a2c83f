/** Words what the console's narrator tells, as runtime_player/narration.py does. */

const { tales: TALES, terms: TALE_TERMS, keys: ASKING_KEYS } = cartridge.narration;

class Narration {
  /** @param {Session} session */
  constructor(session) {
    const { machine, manifest } = session;
    this.session = session;
    this.narrator = machine.methods("Narrator", session.console.new_narrator(manifest.kinds.length));
    this.titles = new Map(manifest.cell_titles);
    this.landmarks = new Map(manifest.landmarks.map((one) => [one.cell, one]));
    /** @type {Utterance[]} */
    this.untold = [];
    this.pointed = "";
    manifest.piles.forEach(({ seat }, pile) => this.narrator.give_pile(pile, seat ?? NOTHING));
    for (const name of this.landmarks.keys()) this.narrator.add_landmark(session.notation.raw("cell", name));
    manifest.values.forEach(({ shown, is_timer }, slot) => shown && !is_timer && this.narrator.tell_changes_of(slot));
  }

  /** Says whether it was narration's. @param {string} name */
  takeKey(name) {
    const { narrator, session } = this;
    if (name in ASKING_KEYS) {
      session.send("hurry");
      narrator.answer(ASKING_KEYS[name]);
      session.read();
    } else if (name === "enter" && narrator.take_offer()) {
      session.send("play", narrator.offered_move(), 0);
    } else {
      narrator.drop_offer();
      return false;
    }
    return true;
  }

  /** Says how the game stands, unless there is other news. */
  recall() {
    if (this.untold.length) return;
    this.narrator.recall();
    this.gather();
  }

  /** Once the scene is up to date. */
  gather() {
    const { narrator, session } = this;
    const rows = session.machine.rows(narrator.numbers(), narrator.take() / PART_SIZE, PART_SIZE);
    const starts = range(rows.length).filter((at) => rows[at][0] === Part.SENTENCE);
    starts.forEach((start, nth) => {
      const [, , tale, isSecret, cutsIn] = rows[start];
      const text = tale === Tale.FORGET ? null : this.sentence(tale, rows.slice(start + 1, starts[nth + 1]));
      const last = this.untold.at(-1);
      if (text && last?.text && last.isSecret === !!isSecret && !cutsIn) last.text += ` ${text}`;
      else this.untold.push({ text, isSecret: !!isSecret, cutsIn: !!cutsIn });
    });
    const before = this.pointed;
    this.pointed = tableCursorWords(session);
    if (this.pointed && this.pointed !== before && !rows.length && session.console.prompted() !== NOTHING) {
      narrator.drop_offer();
      this.untold.push({ text: this.pointed, isSecret: true, cutsIn: true });
    }
  }

  /** @param {number} tale @param {number[][]} parts */
  sentence(tale, parts) {
    let gap = NOTHING;
    return TALES[tale].replace(/\{\w+\}/g, () => {
      gap += 1;
      const words = parts.flatMap(([part, at, ...values]) => (at === gap && this.word(part, values)) || []);
      return words.length ? wordList(words) : "";
    });
  }

  /** @param {number} part @param {number[]} values @returns {string} */
  word(part, values) {
    const { manifest, wording } = this.session;
    const [first, second, third] = values;
    switch (part) {
      case Part.TERM:
        return TALES[first];
      case Part.PLAYER:
        return wording.value("player", first);
      case Part.CELL:
        return this.cell(first, second);
      case Part.FULL_CELL:
        return this.fullCell(first, second);
      case Part.FULL_CARDS:
        return withReading(this.session, this.word(Part.CARDS, values), first);
      case Part.TOKEN:
        return this.token(first, second);
      case Part.CARDS:
        if (first < 0) return filled(TALE_TERMS.unseen, { count: second });
        return filled(second > 1 ? TALE_TERMS.several : "{card}", { count: second, card: wording.value("kind", first) });
      case Part.PILE:
        return wording.holder(manifest.piles[first]);
      case Part.MOVE:
        if (first === DECLINE) return wording.label(Message.DECLINE, []);
        return second && isAnswer(manifest.moves[first].picks) ? "" : wordName(manifest.moves[first].name);
      case Part.PICK:
      case Part.FULL_PICK: {
        const sort = manifest.moves[first].picks[second]?.sort ?? "cell";
        const said = sort === "cell" ? "" : wording.value(sort, third);
        return part === Part.FULL_PICK && sort === "kind" ? withReading(this.session, said, third) : said;
      }
      case Part.LABEL:
        return wording.label(first, values.slice(1), this.session.marked(Mark.HINT));
    }
    return part === Part.MORE ? filled(TALE_TERMS.more, { count: first }) : `${first}`;
  }

  /** @param {number} at @param {number} number */
  cell(at, number) {
    const name = this.session.wording.value("cell", at);
    const cell = this.titles.get(name) ?? name;
    return number === NO_NUMBER ? cell : filled(TALE_TERMS.numbered, { cell, number });
  }

  /** @param {number} at @param {number} number */
  fullCell(at, number) {
    const mark = this.landmarks.get(this.session.wording.value("cell", at));
    const cell = withReading(this.session, this.cell(at, number), mark?.kind ?? NOTHING);
    return mark?.leads ? filled(TALE_TERMS.leads, { cell, end: this.titles.get(mark.leads) ?? mark.leads }) : cell;
  }

  /** @param {number} kind @param {number} owner */
  token(kind, owner) {
    const { manifest, wording } = this.session;
    if (kind < 0) return TALE_TERMS.cover;
    const [token, player] = [wording.value("kind", kind), wording.value("player", owner)];
    const isPlain = owner < 0 || manifest.players.length === 1 || player.startsWith(token);
    return isPlain ? token : filled(TALE_TERMS.owned, { player, token });
  }
}
