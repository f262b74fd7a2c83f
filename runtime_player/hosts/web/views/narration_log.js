/** Passes narration on: as a log, which screen readers follow even while it is unseen, and to the voice. */

const NO_VOICE =
  "This browser has no voice to speak with, so narration is shown as text. Add a voice in the system’s speech settings.";
const READ_OUT = ":is(h1, h2, p, .text, .readout, caption, tr):not(.board-area *, .text *, .readout *)";

class NarrationLog {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    this.node = element("div", { id: "narration", role: "log", "aria-label": "Narration", dir: "auto" });
    /** @type {Narration | null} */
    this.narration = null;
    this.screen = NOTHING;
    /** @type {string[]} */
    this.read = [];
    this.focused = "";
    this.wasSpoken = false;
    this.hasNoVoice = false;
    document.body.append(this.node);
    for (const type of ["focusin", "change", "keyup"]) addEventListener(type, () => queueMicrotask(() => this.tellFocus()));
  }

  isSwitchedOn() {
    return wishes.has("text") || wishes.has("speech");
  }

  follow() {
    const { page } = this;
    const isSpoken = wishes.has("speech");
    if (isSpoken !== this.wasSpoken) {
      this.hasNoVoice = false;
      this.narration = null;
      window.speechSynthesis?.cancel();
    }
    this.wasSpoken = isSpoken;
    this.show();
    this.tellScreen();
    const before = this.narration;
    const narration = (this.narration = page.screens.flow.shows_board() ? page.screens.session.narrate() : null);
    if (narration !== before) this.tell({ text: null, isSecret: false, cutsIn: false });
    if (narration !== before) narration?.recall();
    for (const utterance of narration?.untold.splice(0) ?? []) this.tell(utterance);
  }

  show() {
    const isSeen = wishes.has("text") || this.hasNoVoice;
    document.body.classList.toggle("narrated", isSeen);
    this.node.classList.toggle("unseen", !isSeen);
    this.node.ariaLive = this.wasSpoken && !this.hasNoVoice ? "off" : "polite";
  }

  /** All of a new screen, and then what changes. Beside the board, the narrator tells that. */
  tellScreen() {
    const { screens, view } = this.page;
    const screen = this.isSwitchedOn() ? screens.flow.screen() : NOTHING;
    const isNew = screen !== this.screen;
    this.screen = screen;
    if (screen === NOTHING || !view || (!isNew && screens.flow.shows_board())) return;
    const before = this.read;
    const seen = [...view.node.querySelectorAll(READ_OUT)].filter((one) => !one.closest("[hidden], [inert]"));
    this.read = seen.map((one) => /** @type {HTMLElement} */ (one).innerText.replace(/\s+/g, " ").trim());
    const news = this.read.filter((text) => text && (isNew || !before.includes(text)));
    const text = news.map((one) => (/[.!?]$/.test(one) ? one : `${one}.`)).join(" ");
    if (text) this.tell({ text, isSecret: false, cutsIn: true }, false);
    this.tellFocus(!text);
  }

  tellFocus(cutsIn = true) {
    const control = document.activeElement;
    const before = this.focused;
    this.focused = "";
    if (!this.isSwitchedOn() || !(control instanceof HTMLElement) || !control.matches("button, input, select")) return;
    const isField = control instanceof HTMLInputElement || control instanceof HTMLSelectElement;
    const name = control.ariaLabel ?? (isField ? control.labels?.[0]?.innerText : control.innerText);
    const value = control instanceof HTMLSelectElement ? control.selectedOptions[0]?.text : isField && control.value;
    this.focused = [name, control.matches(":checked") ? TERMS.yes : value].filter(Boolean).join(": ");
    // A button under the board may name a card.
    if (this.focused !== before) this.tell({ text: this.focused, isSecret: true, cutsIn }, false);
  }

  /** A screen reader tells of screens and controls itself. @param {Utterance} utterance */
  tell({ text, isSecret, cutsIn }, isAnnounced = true) {
    const { node } = this;
    if (text === null) for (const line of node.querySelectorAll(".secret")) line.remove();
    else node.append(element("p", { class: isSecret ? "secret" : "", "aria-hidden": `${!isAnnounced}` }, text));
    if (node.childElementCount > LINES_KEPT) node.firstElementChild?.remove();
    if (!node.matches(".unseen")) node.scrollTop = node.scrollHeight;
    if (this.wasSpoken && !this.hasNoVoice) this.speak(text, cutsIn);
  }

  /** @param {string | null} text @param {boolean} cutsIn */
  speak(text, cutsIn) {
    if (!window.speechSynthesis) return this.loseVoice();
    if (cutsIn) speechSynthesis.cancel();
    if (!text) return;
    const speech = new SpeechSynthesisUtterance(text);
    speech.onerror = ({ error }) => /^(synthesis|voice|language|audio)-/.test(error) && this.loseVoice();
    speechSynthesis.speak(speech);
  }

  loseVoice() {
    if (this.hasNoVoice || !this.wasSpoken) return;
    this.hasNoVoice = true;
    this.show();
    this.tell({ text: NO_VOICE, isSecret: false, cutsIn: false });
  }
}
