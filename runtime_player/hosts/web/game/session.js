/** A game in play: the console of runtime_player/console, its scene, and the steps so far. */

const MOST_IN_TRAIL = 16;

class Session {
  /** @param {Variant} variant @param {bigint} seed @param {number[]} occupants */
  constructor({ build, tables, options }, seed, occupants) {
    const machine = (this.machine = new Machine(build.rules, cartridge.console));
    const { kernel } = machine;
    for (const [name, numbers] of Object.entries(tables)) {
      if (kernel[name]) kernel[name].value = machine.hold(numbers);
    }
    this.manifest = build.manifest;
    this.plainArt = build.art;
    this.art = presented(build.art);
    this.options = options;
    this.seed = seed;
    this.notation = new Notation(build);
    this.wording = new Wording(this.notation, build.compass);
    this.address = kernel.new_rules();
    this.rules = machine.methods("Rules", this.address);
    this.trial = machine.methods("Rules", this.rules.twin());
    this.console = machine.methods("Console", kernel.Console(this.address));
    this.arrays = {
      seed: machine.hold(seedHalves(seed)),
      alike: machine.hold(this.notation.alike()),
      moves: kernel.ints(this.rules.move_limit() * MOVE_SIZE),
      steps: kernel.ints(STEPS_AT_ONCE * STEP_SIZE),
    };
    /** @type {Scene} */
    this.scene = {
      tokens: new Map(),
      firstShared: this.rules.first_plane() * this.manifest.columns * this.manifest.rows,
      numbers: [],
      sprites: [],
      free: new Int32Array(),
      camera: null,
      marks: [],
      labels: [],
      piles: [],
      table: [],
      sounds: [],
      tune: [],
    };
    /** Bits for the layers that have changed since a view cleared it. */
    this.changes = 0;
    /** @type {number[][]} */
    this.steps = [];
    /** It grows with every step that is played or taken back. */
    this.revision = 0;
    /** @type {Narration | null} */
    this.narration = null;
    this.isHeld = false;
    this.clockRan = false;
    this.caughtUp = Math.floor(performance.now());
    this.occupants = this.manifest.players.map((_, seat) => occupants[seat] ?? Occupant.PERSON);
    this.occupants.forEach((occupant, seat) => this.console.set_occupant(seat, occupant));
    this.manifest.values.forEach((value, slot) => value.shown && this.console.show_value(slot));
    this.console.keep_calm(Number(wishes.has("calm")));
    this.send("start", this.arrays.seed);
  }

  followWishes() {
    this.art = presented(this.plainArt);
    this.console.keep_calm(Number(wishes.has("calm")));
  }

  isOver() {
    return this.rules.status() >= Status.OVER;
  }

  /** The seats that people play. */
  people() {
    return range(this.occupants.length).filter((seat) => this.occupants[seat] === Occupant.PERSON);
  }

  /** @param {number} seat */
  legalMoves(seat) {
    return this.machine.rows(this.arrays.moves, this.rules.list_moves(seat, this.arrays.moves), MOVE_SIZE);
  }

  /** Of the position that the steps so far settle into. */
  digest() {
    this.trial.copy_from(this.address);
    this.trial.settle();
    return digestOf(this.notation, this.trial);
  }

  /** From now on. @returns {Narration} */
  narrate() {
    if (!this.narration) {
      this.narration = new Narration(this);
      this.read();
    }
    return this.narration;
  }

  // Input and time.

  /** @param {string} method of the console @param {number[]} values */
  send(method, ...values) {
    this.console[method](...values);
    this.read();
  }

  /** @param {number} seat @param {number} occupant */
  seat(seat, occupant) {
    this.occupants[seat] = occupant;
    this.send("set_occupant", seat, occupant);
  }

  /** Makes a legal move, with its animation. @param {number[]} move */
  play(move) {
    this.send("hurry");
    this.machine.array(this.arrays.steps).set(move);
    this.send("play", this.arrays.steps, 0);
  }

  /** Has bots and the clock wait, or lets them go on. @param {boolean} isHeld */
  hold(isHeld) {
    if (isHeld === this.isHeld) return;
    this.isHeld = isHeld;
    this.skipAbsence();
    const ran = this.console.hold(Number(isHeld));
    if (isHeld) this.clockRan = ran !== 0;
    else if (this.clockRan) this.console.run_clock();
    this.read();
  }

  /** Advances by the real time since it last did, so that late timers cause no drift. */
  catchUp() {
    const before = this.caughtUp;
    this.skipAbsence();
    this.send("advance", Math.min(this.caughtUp - before, LONGEST_ADVANCE));
  }

  skipAbsence() {
    this.caughtUp = Math.floor(performance.now());
  }

  /** Bots get a slice of time, which is a fraction of a frame. */
  wake() {
    this.catchUp();
    const began = performance.now();
    let milliseconds = 0;
    while (this.console.think(Math.ceil(1000 * milliseconds))) {
      milliseconds = Math.min(performance.now() - began, LONGEST_ADVANCE);
    }
    this.read();
  }

  // The history.

  /** The place before a person's last move, or NOTHING. */
  lastByPerson() {
    const { steps, occupants } = this;
    if (!occupants.includes(Occupant.PERSON)) return NOTHING;
    return steps.findLastIndex((step) => step[0] !== A_TICK && occupants[step[MOVE_SEAT]] === Occupant.PERSON);
  }

  takeBack() {
    if (this.lastByPerson() !== NOTHING) this.goThrough(this.steps.slice(0, this.lastByPerson()));
  }

  /** Plays these from the start at once, as far as they are legal. @param {number[][]} steps */
  goThrough(steps) {
    this.steps = [];
    this.rules.start(this.arrays.seed);
    this.goOn(steps);
  }

  /** The same, from where the game stands. @param {number[][]} steps */
  goOn(steps) {
    const { machine, arrays } = this;
    this.rules.settle();
    for (let at = 0, done = STEPS_AT_ONCE; at < steps.length && done === STEPS_AT_ONCE; at += done) {
      const some = steps.slice(at, at + STEPS_AT_ONCE);
      const numbers = machine.array(arrays.steps);
      some.forEach((step, row) => numbers.set(step, row * STEP_SIZE));
      done = this.rules.play_steps(arrays.steps, some.length, arrays.alike, arrays.moves);
      for (const step of machine.rows(arrays.steps, done, STEP_SIZE)) {
        this.steps.push(step[0] === A_TICK ? TICK_STEP : step);
      }
    }
    this.revision += 1;
    this.skipAbsence();
    this.console.reseed_bots(arrays.seed);
    const last = this.steps.at(-1) ?? TICK_STEP;
    this.console.resume(last === TICK_STEP ? NOTHING : last[MOVE_SEAT]);
    for (const cell of this.trail()) this.console.mark_last_move(cell);
    this.read();
    this.scene.sounds = [];
  }

  /** The cells of the last move, with those of the moves that it followed up. */
  trail() {
    const recent = this.manifest.tick_rate ? [] : this.steps.slice(-MOST_IN_TRAIL);
    const first = recent.findLastIndex((step) => !(step[STEP_NOTES] & FOLLOWS_UP));
    const cells = recent.slice(Math.max(0, first)).flatMap((step) => step.slice(MOVE_SIZE, STEP_NOTES));
    return cells.filter((cell) => cell !== NOTHING);
  }

  /** Brings the scene up to date, and takes note of what has been played. */
  read() {
    const { scene, console } = this;
    this.narration?.narrator.follow();
    const changes = console.changes();
    /** @param {number} layer */
    const fresh = (layer) => {
      const width = cartridge.rowWidths[layer];
      return (changes >> layer) & 1
        ? this.machine.rows(console.numbers(layer), console.length(layer) / width, width)
        : null;
    };
    for (const [spot, kind, owner, guise] of fresh(SceneLayer.TOKENS) ?? []) {
      if (kind === NOTHING) scene.tokens.delete(spot);
      else scene.tokens.set(spot, [kind, owner, guise]);
    }
    scene.numbers = fresh(SceneLayer.NUMBERS) ?? scene.numbers;
    scene.sprites = fresh(SceneLayer.SPRITES) ?? scene.sprites;
    if ((changes >> SceneLayer.FREE) & 1) {
      scene.free = this.machine.array(console.numbers(SceneLayer.FREE)).slice(0, console.length(SceneLayer.FREE));
    }
    scene.camera = fresh(SceneLayer.CAMERA)?.[0] ?? scene.camera;
    scene.marks = fresh(SceneLayer.MARKS) ?? scene.marks;
    scene.labels = fresh(SceneLayer.LABELS) ?? scene.labels;
    scene.table = fresh(SceneLayer.TABLE) ?? scene.table;
    scene.piles = fresh(SceneLayer.PILES) ?? scene.piles;
    scene.sounds = fresh(SceneLayer.SOUNDS)?.flat() ?? scene.sounds;
    scene.tune = fresh(SceneLayer.MUSIC)?.flat() ?? scene.tune;
    for (const row of fresh(SceneLayer.PLAYED) ?? []) {
      this.steps.push(row[0] === A_TICK ? TICK_STEP : stepOf(row));
      this.revision += 1;
    }
    console.seen();
    this.changes |= changes;
    this.narration?.gather();
  }

  /** A prompt names the keys, which a player may have rebound. @param {string[]} steering */
  steerWith(steering) {
    if (steering === this.wording.steering) return;
    this.wording.steering = steering;
    this.changes |= 1 << SceneLayer.LABELS;
  }

  /** The words of the labels in one place of the scene. @param {number} place */
  texts(place) {
    const hinted = this.marked(Mark.HINT);
    const labels = this.scene.labels.filter((label) => label[0] === place);
    return labels.map(([, message, ...values]) => this.wording.label(message, values, hinted));
  }

  /** @param {number} mark */
  marked(mark) {
    return this.scene.marks.filter((row) => row[1] === mark).map(([cell]) => cell);
  }
}
