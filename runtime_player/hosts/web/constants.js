/** The kernel's own names and numbers. */

const { Fault, Flourish, FlowOrder, Key, Mark, Message, Occupant, Place, Pose, Result, SceneLayer, Status } =
  cartridge.enums;
const { Ink, TablePart } = cartridge.enums;
const { Fact, Part, Rebound, Stroke, Tale } = cartridge.enums;

const { FIRST_PAD_INPUT, FULL_TILT, LINES_KEPT, MOST_PEOPLE, PART_SIZE } = cartridge.numbers;
const { NOTHING, COVERING, NO_NUMBER, DECLINE, IDLE, UNIT, FRAME, LONGEST_ADVANCE } = cartridge.numbers;
const { MOVE_SIZE, MOVE_SEAT, STEP_SIZE, STEP_NOTES, STEPS_AT_ONCE, A_TICK, FOLLOWS_UP, HOLDS } = cartridge.numbers;
const { CHANCE_SIZE, DIRECTION_ROW, BEAD, FACING, FAINT_GUISE, JOINED, LIMB } = cartridge.numbers;
const { FAINT_OPACITY, TRAIL_RADIUS, BADGE_SIZE, COORDINATE_ROOM, SMALLEST_CAPTION } = cartridge.numbers;
const { STRIDES_IN_CELL, MIRRORED_GUISE, FRAME_GUISE } = cartridge.numbers;
const { BEST_KEPT, SAVE_WAIT, LONGEST_THOUGHT, LONGEST_PLAYER_NAME } = cartridge.numbers;
const { AWAY, DEGREE, CARD_CORNER, SHADOW_OPACITY, LARGEST_EM } = cartridge.numbers;
const { CARD_EDGE } = cartridge.names;
const { REPLAY_VERSION, REPLAY_STEPS, REPLAY_BYTES } = cartridge.numbers;
const { LEVEL, PLAYERS, PAUSE_KEY, REPLAY_FORMAT, REPLAY_SUFFIX } = cartridge.names;

/** Its message is for the player. */
class Explained extends Error {}

/** @param {number} length */
function range(length) {
  return Array.from({ length }, (_, at) => at);
}
