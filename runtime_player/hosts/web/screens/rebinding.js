/** What players press, in the keymap of runtime_player/console/keymap.py, and what they have chosen to. */

const { inputs: INPUTS, texts: REBINDING_TEXTS } = cartridge.controls;

/** @param {Manifest} manifest @param {number} key @returns {string} */
function keyTitle(manifest, key) {
  return cartridge.controls.titles[key - Key.UP] ?? wordName(manifest.actions[key - Key.OWN_1].name);
}

class Rebinding {
  /** @param {Machine} machine @param {Manifest} manifest @param {Fixture[]} fixtures @param {Store} store */
  constructor(machine, manifest, fixtures, store) {
    const address = machine.kernel.Keymap(INPUTS.length, machine.hold(cartridge.controls.usual));
    this.machine = machine;
    this.manifest = manifest;
    this.store = store;
    this.keymap = machine.methods("Keymap", address);
    this.state = machine.fields("Keymap", address);
    this.names = ["", ...cartridge.controls.builtIn, ...manifest.actions.map(({ name }) => name)];
    this.codes = new Map(INPUTS.map(([name], code) => [name, code]));
    this.slots = fixtures.filter(({ style }) => style === "bind").map(({ value }) => Number(value));
    for (const slot of this.slots) this.keymap.list_slot(slot);
    for (const [code, meaning] of store.read("controls", (kept) => this.chosenIn(kept)) ?? []) {
      this.meanings[code] = meaning;
    }
    this.steering = this.findSteering();
  }

  get meanings() {
    return this.machine.array(this.state.meanings);
  }

  get isWaiting() {
    return this.state.awaited !== NOTHING;
  }

  /** @param {string} name of an input @returns {[key: number, person: number] | null} */
  meaning(name) {
    const meaning = this.meanings[this.codes.get(name) ?? NOTHING];
    return meaning ? [meaning % HOLDS, Math.floor(meaning / HOLDS)] : null;
  }

  /** Only a pointer can press the button that waits, so against the clock that is bound. @param {number} slot */
  press(slot) {
    if (this.state.awaited === slot) return this.catch(this.manifest.tick_rate ? "mouse left" : "");
    this.state.awaited = slot;
    return null;
  }

  callOff() {
    this.state.awaited = NOTHING;
  }

  /** Binds the input, if it will do. Says what became of another key that had it. @param {string} name */
  catch(name) {
    const isPad = this.state.awaited % 2;
    const outcome = this.keymap.rebind(this.codes.get(name) ?? NOTHING);
    if (outcome !== Rebound.REFUSED) this.save();
    this.steering = this.findSteering();
    const said = REBINDING_TEXTS[`${memberName(Rebound, outcome)}`.toUpperCase()];
    if (!said) return null;
    const meaning = this.state.rival;
    const title = keyTitle(this.manifest, meaning % HOLDS);
    const whose = filled(REBINDING_TEXTS["of person"], { name: title, number: Math.floor(meaning / HOLDS) + 1 });
    const rival = this.slots.some((slot) => slot > 2 * HOLDS) ? whose : title;
    return filled(said, { rival, inputs: this.inputsSaid(2 * meaning + isPad) });
  }

  reset() {
    this.keymap.reset();
    this.store.remove("controls");
    this.steering = [];
  }

  /** @param {string} name @param {number} slot */
  caption(name, slot) {
    const wanted = REBINDING_TEXTS[slot % 2 ? "button wanted" : "key wanted"];
    return filled(TERMS.value, { name, value: slot === this.state.awaited ? wanted : this.inputsSaid(slot) });
  }

  /** @param {number} slot */
  inputsSaid(slot) {
    const titles = [];
    for (let code = NOTHING; (code = this.keymap.next_input(slot, code)) !== NOTHING; ) titles.push(INPUTS[code][1]);
    return titles.length ? wordList(titles) : REBINDING_TEXTS.unbound;
  }

  /** By pad, the keys for its directions, or "" if they are the usual ones. */
  findSteering() {
    const { meanings } = this;
    const usuals = cartridge.controls.usual.slice(0, FIRST_PAD_INPUT);
    return range(MOST_PEOPLE).map((pad) => {
      const ways = range(Key.ACTION - Key.UP).map((way) => pad * HOLDS + Key.UP + way);
      if (!usuals.some((usual, code) => ways.includes(usual) && meanings[code] !== usual)) return "";
      const codes = ways.map((way) => this.keymap.next_input(2 * way, NOTHING));
      return wordList(codes.map((code) => INPUTS[code]?.[1] ?? REBINDING_TEXTS.unbound));
    });
  }

  save() {
    const chosen = [...this.meanings].flatMap((meaning, code) =>
      meaning === cartridge.controls.usual[code]
        ? []
        : [[INPUTS[code][0], [Math.floor(meaning / HOLDS), this.names[meaning % HOLDS]]]],
    );
    this.store.write("controls", Object.fromEntries(chosen));
  }

  /** @param {Record<string, [person: number, name: string]>} kept */
  chosenIn(kept) {
    return Object.entries(kept).map(([name, [person, called]]) => {
      insist(this.codes.has(name) && range(MOST_PEOPLE).includes(person));
      const key = this.names.indexOf(called);
      return [this.codes.get(name) ?? 0, key > 0 ? person * HOLDS + key : 0];
    });
  }
}
