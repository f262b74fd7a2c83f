/** Words the rows of the table, as runtime_player/table_words.py does. */

const TABLE_TERMS = cartridge.wording.tableTerms;

/** @param {Session} session @param {number} part @param {number[]} values */
function tableRowWords({ manifest, wording }, part, [, second, third]) {
  if (part === TablePart.CAPTION)
    return filled(TABLE_TERMS.caption, { pile: wordName(manifest.piles[second].name), size: third });
  if (part === TablePart.SAYING) return wording.label(second, [third, 0]);
  if (part === TablePart.NAME) return wording.value("player", second);
  if (part === TablePart.VALUE || part === TablePart.NOTE)
    return wording.variable({ ...manifest.values[second], seat: null }, third);
  return second === NO_NUMBER ? "?" : `${second}`;
}

/** What the keyboard's cursor is on, or "" if it is not on the table. @param {Session} session */
function tableCursorWords(session) {
  const row = session.scene.table.find(([part]) => part === TablePart.CURSOR);
  if (!row) return "";
  const [kind, pile, isPlayable] = row.slice(-3);
  const thing =
    pile === NOTHING
      ? TABLE_TERMS.dice
      : filled(TABLE_TERMS.cursor, {
          pile: session.wording.holder(session.manifest.piles[pile]),
          size: runsOf(session, pile).reduce((sum, [, , many]) => sum + many, 0),
          card: withReading(session, cardWords(session, kind), kind),
        });
  return isPlayable ? filled(TABLE_TERMS.playable, { thing }) : thing;
}

/** Adds what a playing card's face says. @param {Session} session @param {string} thing @param {number} kind */
function withReading({ manifest: { kinds, readings } }, thing, kind) {
  const reading = readings[kind - kinds.length + readings.length];
  return reading ? filled(TABLE_TERMS.read, { thing, reading }) : thing;
}

/** A line for each pile, with its cards from the top. @param {Session} session */
function pileLines(session) {
  return session.manifest.piles.map((holder, pile) => {
    const runs = runsOf(session, pile).map(([, kind, count]) => {
      const card = cardWords(session, kind);
      return count > 1 ? filled(TABLE_TERMS.run, { count, card }) : card;
    });
    const value = runs.reverse().join(", ") || TABLE_TERMS.empty;
    return filled(TERMS.value, { name: session.wording.holder(holder), value });
  });
}

/** @param {Session} session @param {number} pile */
function runsOf(session, pile) {
  return session.scene.piles.filter(([at]) => at === pile);
}

/** @param {Session} session @param {number} kind */
function cardWords({ wording }, kind) {
  return kind >= 0 ? wording.value("kind", kind) : TABLE_TERMS[kind === NOTHING ? "empty" : "hidden"];
}
