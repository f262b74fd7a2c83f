/** Tells the flow of runtime_player/console/flow.py how the game stands, and carries out its orders. */

/** At any depth, in the order of their keys. @param {{ items: Fixture[] }} holder @returns {Fixture[]} */
function fixturesIn(holder) {
  return holder.items.flatMap((one) => [one, ...fixturesIn(one)]);
}

class Screens {
  /** After any input, here or to the `session`, call `follow`, draw, and set a timer by `wakeAfter`. */
  constructor() {
    const machine = (this.machine = new Machine(cartridge.flow));
    const { chart, designs } = cartridge;
    const chartAt = machine.kernel.ScreenChart(chart.screens, chart.items);
    const fields = machine.fields("ScreenChart", chartAt);
    for (const [name, value] of Object.entries(chart)) {
      if (Array.isArray(value)) machine.array(fields[name]).set(value);
      else fields[name] = value;
    }
    const flowAt = machine.kernel.Flow(chartAt);
    const risesAt = machine.kernel.Rises(chart.items);
    this.flow = machine.methods("Flow", flowAt);
    this.state = machine.fields("Flow", flowAt);
    this.rises = machine.methods("Rises", risesAt);
    this.peaks = machine.fields("Rises", risesAt).peak;
    this.loading = machine.methods("Loading", machine.kernel.Loading());
    this.loadingScreen = designs.screens.findIndex(({ name }) => name === "Loading");
    this.byScreen = designs.screens.map(fixturesIn);
    this.fixtures = this.byScreen.flat();
    this.career = new Career(machine);
    this.controls = new Rebinding(machine, this.session.manifest, this.fixtures, this.career.store);
    /** @type {Teller} */
    this.teller = new Teller(this);
    this.then = Math.floor(performance.now());
    this.saveWait = IDLE;
    this.isTimed = false;
    /** For the player, once. @type {string | null} */
    this.notice = null;
    /** A line to pass on, once. @type {string | null} */
    this.shared = null;
    this.spareBoard();
    this.follow();
  }

  get session() {
    return this.career.bout.session;
  }

  /** @param {string} action @param {string} name */
  gameHasButton(action, name = "") {
    return this.byScreen[cartridge.chart.game].some(
      (one) => one.sort === "button" && one.style === action && one.name === name,
    );
  }

  /** @param {number} key */
  isAble(key) {
    return this.machine.array(this.state.is_able)[key] !== 0;
  }

  // Input.

  /** @param {number} key */
  press(key) {
    const { style, value } = this.fixtures[key];
    if (style === "bind") return void (this.notice = this.controls.press(Number(value)));
    if (style === "reset_controls") this.controls.reset();
    this.follow();
    this.obey(this.flow.press(key));
  }

  /** For Escape. At the board it pauses. */
  back() {
    this.follow();
    this.obey(this.flow.escape());
  }

  /** @param {Fixture} fixture @param {number} value */
  set({ key, sort, name }, value) {
    const { career } = this;
    this.controls.callOff();
    if (sort === "pages") {
      this.flow.turn_to(key, value);
    } else if (sort === "levels") {
      this.start(career.choices.choosing([[LEVEL, value]]));
    } else {
      career.choices = career.choices.choosing([[name || PLAYERS, value]]);
      if (this.flow.shows_board() && !career.bout.isBegun()) this.start(career.choices);
    }
  }

  /** @param {number} seat @param {string} name */
  setName(seat, name) {
    this.career.choices = this.career.choices.naming(seat, name);
  }

  /** @param {number} seat @param {number} occupant */
  setOccupant(seat, occupant) {
    const { career } = this;
    career.choices = career.choices.seating(seat, occupant);
    if (!career.bout.isOver()) career.bout.seat(seat, occupant);
  }

  // Time.

  /** Milliseconds until something is due, or Infinity if only input can change anything. */
  wakeAfter() {
    const dues = [this.state.results_wait, this.rises.time_left(), this.loading.time_left(), this.saveWait];
    const showsTime = this.byScreen[this.flow.screen()].some(({ text }) => text?.includes("time played"));
    if (this.flow.shows_board()) dues.push(this.session.console.wake_after());
    if (this.isTimed && showsTime) dues.push(1000 - (this.career.bout.milliseconds % 1000));
    return Math.min(...dues.filter((due) => due !== IDLE));
  }

  follow() {
    const { career, flow } = this;
    const now = Math.floor(performance.now());
    this.elapse(Math.min(now - this.then, LONGEST_THOUGHT));
    this.then = now;
    if (this.loading.is_done()) flow.enter();
    if (flow.screen() !== this.loadingScreen) this.loading.end();
    career.follow();
    this.session.steerWith(this.controls.steering);
    this.informFlow();
    const screen = flow.screen();
    flow.follow();
    if (flow.screen() !== screen) this.informFlow();
    this.followBoard();
    if (this.saveWait === 0) career.save();
    if (!career.hasUnsaved()) this.saveWait = IDLE;
    else if (this.saveWait === IDLE) this.saveWait = SAVE_WAIT;
    this.notice = career.store.notice ?? this.notice;
    career.store.notice = null;
  }

  /** @param {number} milliseconds */
  elapse(milliseconds) {
    this.flow.elapse(milliseconds);
    this.rises.elapse(milliseconds);
    this.loading.elapse(milliseconds);
    if (this.isTimed) this.career.bout.milliseconds += milliseconds;
    // Among many free tokens a save would hold up a frame, so it waits for a pause.
    if (this.isTimed && this.session.art.free.length) return;
    if (this.saveWait !== IDLE) this.saveWait = Math.max(0, this.saveWait - milliseconds);
  }

  /** @param {number} order */
  obey(order) {
    const { career, session } = this;
    this.controls.callOff();
    this.followBoard();
    switch (order) {
      case FlowOrder.START:
        return this.start(career.choices.with({ level: this.teller.choices().level }));
      case FlowOrder.START_AGAIN:
        return this.start(career.choices.with({ level: career.bout.choices.level }));
      case FlowOrder.START_NEXT:
        return this.start(career.choices.with({ level: career.bout.choices.level + 1 }));
      case FlowOrder.TAKE_BACK:
        return session.takeBack();
      case FlowOrder.HINT:
        return session.send("hint");
      case FlowOrder.MAKE: {
        session.send("hurry");
        const move = career.bout.moveCalled(this.fixtures[this.state.pressed].name);
        return move && session.play(move);
      }
      case FlowOrder.SHARE:
        return void (this.shared = this.teller.boast());
      case FlowOrder.STOP_CLOCK:
        return session.send("cancel");
      case FlowOrder.RUN_CLOCK:
        session.skipAbsence();
        return session.send("run_clock");
      case FlowOrder.FINISH:
        return career.finish();
      case FlowOrder.CLOSE:
        this.notice = "You can close this page.";
        return career.close();
    }
  }

  /** @param {MenuChoices} choices */
  start(choices) {
    const isAgain = this.flow.is_in_game() && choices.level === this.career.bout.choices.level;
    try {
      this.career.start(choices);
    } catch (error) {
      if (!(error instanceof Explained)) throw error;
      this.notice = error.message;
      return;
    }
    this.flow.enter();
    if (this.loadingScreen >= 0 && choices.level && !isAgain) {
      // A page's levels are built already.
      this.loading.begin();
      this.loading.note_ready();
      this.flow.open(this.loadingScreen);
    }
    this.spareBoard();
    this.rises.forget();
    this.isTimed = false;
  }

  /** A new game's board leaves out the buttons that its screen has. */
  spareBoard() {
    const { session } = this;
    session.manifest.moves.forEach(({ name, picks }, number) => {
      if (!picks.length && this.gameHasButton("make", name)) session.send("leave_move_out", number);
    });
    if (this.gameHasButton("pause")) session.send("leave_clock_out");
  }

  /** The game waits while it is out of sight. A clock then waits for people to be ready. */
  followBoard() {
    const { career, session } = this;
    const isSeen = this.flow.shows_board() !== 0;
    if (session.isHeld === isSeen) {
      session.send("lose_focus");
      session.hold(!isSeen);
      if (!isSeen) career.save();
    }
    this.isTimed = isSeen && !session.console.is_clock_stopped() && career.bout.isBegun() && !career.bout.isOver();
  }

  informFlow() {
    const { career, session, machine, state, teller } = this;
    const { bout } = career;
    Object.assign(state, {
      is_begun: bout.isBegun(),
      is_over: bout.isOver(),
      is_still: session.console.is_still(),
      is_clock_stopped: session.console.is_clock_stopped(),
      has_faulted: bout.hasFaulted(),
      has_next_level: career.hasNextLevel(),
    });
    for (const one of this.byScreen[this.flow.screen()]) {
      const holds = one.shown === null || teller.tell(one.shown, one.seat)?.number;
      const isSeated = (one.seat ?? 0) < teller.choices().count;
      const wouldClose = one.style === "quit" && !this.flow.is_in_game(); // which a page cannot
      machine.array(state.is_wanted)[one.key] = Number(Boolean(holds) && isSeated && !wouldClose);
      machine.array(state.is_able)[one.key] = Number(one.sort !== "button" || this.allows(one));
    }
  }

  /** @param {Fixture} button */
  allows({ style, name }) {
    const { bout } = this.career;
    if (style === "take_back") return !bout.wasQuit && bout.session.lastByPerson() !== NOTHING;
    if (style === "hint") return !bout.wasQuit && bout.session.console.can_hint() !== 0;
    return style !== "make" || bout.moveCalled(name) !== null;
  }
}
