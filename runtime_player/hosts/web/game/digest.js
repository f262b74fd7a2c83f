/** The digest of a settled position, as docs/replays.md defines it. */

/** @param {Notation} notation @param {Methods} rules */
function digestOf(notation, rules) {
  const lines = [...positionFacts(notation, rules)].map((fact) => `${JSON.stringify(fact)}\n`);
  // Strings sort by UTF-16, which differs from UTF-8 unless surrogates are moved to the end.
  const keyOf = (/** @type {string} */ line) => line.replace(/[\ud800-\udbff]/g, "\uffff$&");
  const sorted = lines.map((line) => [keyOf(line), line]).sort(([one], [other]) => (one < other ? -1 : 1));
  const bytes = new Uint8Array(sha256(sorted.map(([, line]) => line).join("")).buffer);
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {Record<string, number>} members @param {number} value */
function memberName(members, value) {
  return Object.keys(members)
    .find((name) => members[name] === value)
    ?.toLowerCase();
}

/** @param {Notation} notation @param {Methods} rules */
function* positionFacts(notation, rules) {
  const { manifest } = notation;
  const playerOf = (/** @type {number | null} */ seat) => notation.named("player", seat ?? NOTHING);
  yield ["status", memberName(Status, rules.status())];
  yield ["turn", rules.turn(), playerOf(rules.current())];
  yield ["chance", ...range(CHANCE_SIZE).map((half) => rules.chance_half(half))];
  yield* boardFacts(notation, rules);
  yield* freeFacts(notation, rules);
  for (const [slot, { name, sort, seat }] of manifest.values.entries()) {
    yield ["variable", name, playerOf(seat), notation.named(sort, rules.value(slot))];
  }
  for (const [pile, { name, seat }] of manifest.piles.entries()) {
    const kinds = range(rules.pile_size(pile)).map((at) => notation.named("kind", rules.pile_kind(pile, at)));
    yield ["pile", name, playerOf(seat), kinds];
    for (const at of kinds.keys()) {
      if (rules.pile_face(pile, at)) yield ["face", name, playerOf(seat), at, rules.pile_face(pile, at)];
    }
  }
  if (rules.dice_count()) yield ["dice", ...range(rules.dice_count()).map((index) => rules.die(index))];
  if (rules.following() !== NOTHING) {
    yield ["follow-up", manifest.follow_ups[rules.following()], notation.named("cell", rules.follower())];
  }
  if (rules.ending() !== NOTHING) yield ["ending", manifest.endings[rules.ending()]];
  for (const [seat, player] of manifest.players.entries()) {
    if (rules.result(seat) !== Result.NONE) yield ["result", player, memberName(Result, rules.result(seat))];
    if (!rules.in_play(seat)) yield ["out", player];
    if (rules.turns_to_miss(seat)) yield ["misses", player, rules.turns_to_miss(seat)];
  }
  if (rules.fault() !== Fault.NONE) yield ["fault", memberName(Fault, rules.fault())];
}

/** @param {Notation} notation @param {Methods} rules */
function* boardFacts(notation, rules) {
  const { columns, rows, layers, marks } = notation.manifest;
  const cells = columns * rows;
  for (let spot = 0; spot < cells * layers.length; spot++) {
    const kind = rules.kind_at(spot);
    if (kind === NOTHING) continue;
    const token = [notation.named("cell", spot % cells), notation.named("kind", kind)];
    yield ["token", ...token, notation.named("player", rules.owner_at(spot))];
    if (rules.how_many(spot) > 1) yield ["stack", ...token, rules.how_many(spot)];
    for (const [mark, { name, sort, kinds }] of marks.entries()) {
      if (kinds.includes(kind)) yield ["token-variable", ...token, name, notation.named(sort, rules.mark(mark, spot))];
    }
  }
  for (const [mark, { name, sort, kinds }] of marks.entries()) {
    for (const cell of kinds.length ? [] : range(cells).filter((cell) => rules.has_cell(cell))) {
      yield ["cell-variable", notation.named("cell", cell), name, notation.named(sort, rules.mark(mark, cell))];
    }
  }
}

/** @param {Notation} notation @param {Methods} rules */
function* freeFacts(notation, rules) {
  for (const slot of range(rules.free_room())) {
    const kind = rules.free_fact(slot, Fact.LIVING);
    if (kind === NOTHING) continue;
    const owner = notation.named("player", rules.free_fact(slot, Fact.OWNER));
    const numbers = range(Fact.KIND - Fact.X).map((at) => rules.free_fact(slot, Fact.X + at));
    yield ["free", slot, notation.named("kind", kind), owner, ...numbers];
    for (const [mark, { name, sort, kinds }] of notation.manifest.free_marks.entries()) {
      const value = rules.free_fact(slot, Fact.VARIABLES + mark);
      if (kinds.includes(kind)) yield ["free-variable", slot, name, notation.named(sort, value)];
    }
  }
}
