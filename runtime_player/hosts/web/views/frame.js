/** What is round every screen: the title bar, its menu, and notices. */

const NOTICE_TIME = 6000; // milliseconds

class Frame {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    this.timer = 0;
    /** @type {Recording | null} */
    this.recording = null;
    this.notice = element("p", { id: "notice", role: "alert" });
    this.mute = iconButton("sound", "", () => page.act(() => page.loudspeaker.switchOver()));
    const title = element("b", { dir: "auto" }, cartridge.variety.title);
    const header = element(
      "header",
      {},
      title,
      this.mute,
      iconButton("menu", "More", () => this.openMenu()),
    );
    this.picker = element("input", { type: "file", hidden: "" });
    this.picker.onchange = () => this.showReplay(this.picker.files?.[0]);
    document.ondragover = (event) => event.preventDefault();
    document.ondrop = (event) => {
      event.preventDefault();
      this.showReplay(event.dataTransfer?.files[0]);
    };
    document.body.append(header, this.notice, this.picker);
  }

  update() {
    const { isMuted } = this.page.loudspeaker;
    rewrite(this.mute, [isMuted], () => icon(isMuted ? "muted" : "sound"));
    this.mute.ariaLabel = this.mute.title = isMuted ? "Switch the sound on" : "Switch the sound off";
  }

  /** @param {string} text */
  tell(text) {
    this.notice.textContent = text;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.notice.replaceChildren(), NOTICE_TIME);
  }

  /** A phone has its own way to share. @param {string} text */
  async share(text) {
    if ("share" in navigator && matchMedia("(pointer: coarse)").matches)
      return navigator.share({ text }).catch(() => {});
    try {
      await navigator.clipboard.writeText(text);
      this.tell(`Copied, ready to paste: ${text}`);
    } catch {
      this.tell(text);
    }
  }

  openMenu() {
    this.page.lookAway();
    const { session } = this.page.screens;
    /** @param {string} text @param {() => void} deed */
    const item = (text, deed) => Object.assign(element("button", {}, text), { onclick: () => (menu.close(), deed()) });
    const fullScreen = () =>
      document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    const menu = element("dialog", { class: "menu", "aria-label": "More" });
    const card = element(
      "div",
      { class: "column" },
      ...wishSwitches((name, isOn) => this.page.switchWish(name, isOn)),
      ...(this.recording || this.page.screens.flow.shows_board()
        ? [item(this.recording ? "Stop recording, and save" : "Record a GIF", () => this.switchRecording())]
        : []),
      item("Save replay", () => this.saveReplay(session)),
      item("Open replay…", () => this.picker.click()),
      ...(document.fullscreenEnabled
        ? [item(document.fullscreenElement ? "Leave full screen" : "Full screen", fullScreen)]
        : []),
      item("Close", () => {}),
      element("small", {}, "Digest of this position ", element("code", { id: "digest" }, session.digest())),
      element("small", { id: "credit" }, `Made with Meeplesmith. ${session.art.credit}`),
    );
    menu.append(card);
    menu.onclick = (event) => {
      if (event.target === menu) menu.close();
    };
    menu.onclose = () => {
      menu.remove();
      this.page.comeBack();
    };
    document.body.append(menu);
    menu.showModal();
    this.page.refresh();
  }

  /** @param {Session} session */
  saveReplay(session) {
    this.save(new Blob([writeReplay(session)], { type: "application/octet-stream" }), REPLAY_SUFFIX);
  }

  switchRecording() {
    const { recording } = this;
    const board = () => this.page.area.table;
    this.recording = recording ? null : new Recording(board, () => this.switchRecording());
    document.body.classList.toggle("recording", !recording);
    if (recording) this.save(recording.finish(), ".gif");
  }

  /** @param {Blob} content @param {string} suffix */
  save(content, suffix) {
    const href = URL.createObjectURL(content);
    const name =
      cartridge.variety.title
        .replace(/[^\p{L}\p{N}]+/gu, " ")
        .trim()
        .slice(0, 60) || "game";
    element("a", { href, download: `${name}${suffix}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), NOTICE_TIME);
  }

  /** @param {File | undefined} file */
  async showReplay(file) {
    if (!file) return;
    try {
      const { session, damage } = await openReplay(file);
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
      this.page.lookAway();
      new ReplayView(session, damage, () => this.page.comeBack());
      this.page.refresh();
    } catch (error) {
      this.tell(error instanceof Explained ? error.message : "The replay cannot be read.");
    }
    this.picker.value = "";
  }
}
