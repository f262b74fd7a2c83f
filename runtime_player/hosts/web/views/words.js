/** The pieces of a screen that are read: texts, readouts, pictures and best scores. */

const LONG_HEADING = 24; // characters

/** @param {Fixture} fixture @param {Screens} screens */
function badgeFor({ seat }, { session }) {
  const badge = seat === null ? undefined : session.art.badges[seat];
  return badge ? [tile(badge)] : [];
}

/** @type {PieceMaker} */
function textPiece(fixture, { screens }) {
  const words = element("span");
  const isTitle =
    fixture.sort === "heading" && ["game title", cartridge.variety.title].includes(fixture.text?.join("") ?? "");
  const sort = `${fixture.sort}${isTitle ? " game-title" : ""}${fixture.text?.includes("the prompt") ? " prompt" : ""}`;
  const node = element(fixture.sort === "heading" ? "h1" : "p", { class: sort }, ...badgeFor(fixture, screens), words);
  words.dir = "auto";
  return {
    node,
    update() {
      const text = screens.teller.text(fixture);
      write(words, text ?? "");
      node.classList.toggle("long", (text ?? "").length > LONG_HEADING);
      return Boolean(text);
    },
  };
}

/** @type {PieceMaker} */
function readoutPiece(fixture, { screens }) {
  const { key, style, seat } = fixture;
  const { teller, rises, machine } = screens;
  const [label, value] = [element("small"), element("b")];
  const bar = element("progress", { max: 1 });
  const parts = [label, ...(style === "bar" ? [] : [value]), ...(style === "number" ? [] : [bar])];
  const node = element("div", { class: `readout ${style}` }, ...badgeFor(fixture, screens), element("p", {}, ...parts));
  if (style === "number" && !screens.session.manifest.tick_rate)
    Object.assign(node, { ariaLive: "polite", ariaAtomic: "true" });
  return {
    node,
    update() {
      const [text, told] = [teller.text(fixture), teller.tell(fixture.value, seat)];
      const number = told?.number ?? 0;
      rises.see(key, number, Number(fixture.blinks && !wishes.has("calm")));
      const most = fixture.most === null ? null : teller.tell(fixture.most, seat);
      const full = most?.number ?? (style === "countdown" ? machine.array(screens.peaks)[key] : 100);
      write(label, text ?? "");
      write(value, told?.words ?? "");
      bar.value = full > 0 ? number / full : 0;
      bar.ariaLabel = text || "Progress";
      node.classList.toggle("lit", rises.is_lit(key) !== 0);
      return text !== null && told !== null;
    },
  };
}

/** @type {PieceMaker} */
function imagePiece({ image }) {
  const node = image === null ? element("span") : element("img", { src: decodedImages[image].src, alt: "" });
  return { node, update: () => image !== null };
}

/** @type {PieceMaker} */
function picturePiece({ rows }, { screens }) {
  const { art, wording } = screens.session;
  const cells = rows
    .flat()
    .map(({ tokens, caption }) =>
      tokens.length ? tile(...tokens.map(([kind, owner]) => figureOf(art, kind, owner))) : element("span", {}, caption),
    );
  const names = rows.flat().flatMap(({ tokens }) => tokens.map(([kind]) => wording.value("kind", kind)));
  const node = element(
    "div",
    { class: "picture", role: "img", "aria-label": [...new Set(names)].join(", ") },
    ...cells,
  );
  node.style.setProperty("--columns", `${rows[0]?.length ?? 1}`);
  node.style.setProperty("--rows", `${rows.length}`);
  return { node };
}

/** @type {PieceMaker} */
function scoresPiece(_, { screens: { teller } }) {
  const [caption, rows] = [element("caption"), element("tbody")];
  return {
    node: element("table", { class: "scores", "aria-label": "Best scores" }, caption, rows),
    update() {
      const best = teller.best().map((one) => ({ ...one, isNew: teller.isNew(one) }));
      write(caption, [...teller.variant(), ...(best.length ? [] : ["No scores yet"])].join(" · "));
      rewrite(rows, best, ({ name, score, time, isNew }, at) => {
        const cells = [`${at + 1}`, name, new Date(time).toLocaleDateString(), `${score}`];
        return element("tr", { class: isNew ? "lit" : "" }, ...cells.map((text) => element("td", {}, text)));
      });
    },
  };
}
