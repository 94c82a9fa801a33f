// Playing a Hanami turn, an action at a time. The server says what each action needs.
import { icon } from "../../../../puzzles/book/static/dom.js";
import { aside, button, el, pieceButton, prompt, row, tray } from "../controls.js";
import { morePlay } from "../record.js";
import { lastStep, refusal } from "../ruling.js";
import { change, kept, travel } from "../store.js";
import { around, sceneOf } from "./scene.js";
import { standings } from "./standings.js";

/**
 * @import { Screen } from "../main.js"
 * @import { View } from "../store.js"
 * @import { Offer, Scene } from "./scene.js"
 */

/** @type {{about: string, offer: Offer | null, picks: string[]}} The action being put together. */
const action = { about: "", offer: null, picks: [] };
let handShownFor = "";

/**
 * The part of the action that is to be picked next, if any.
 * @param {Scene} scene
 */
function nextPart({ board, kinds }) {
  const part = action.offer?.parts[action.picks.length];
  const isAimed = kinds[board.pieces[action.picks[0]]]?.tags?.includes("aimable");
  return part?.pick === "re-aim" && !isAimed ? undefined : part;
}

/**
 * @param {Scene} scene
 * @param {string} picked
 */
function pick(scene, picked) {
  const { offer, picks } = action;
  picks.push(picked);
  if (!offer || nextPart(scene)) return;
  const words = picks.map((it, index) => `${offer.parts[index].words} ${it}`.trim());
  Object.assign(action, { offer: null, picks: [] });
  change({ do: "act", action: words.join(" ") });
}

/**
 * The mover's tiles and ability, or the tiles or tokens among which the ability must pick.
 * @param {Scene} scene
 */
function options(scene) {
  const { kinds, offers, tokens } = scene;
  const wanted = nextPart(scene)?.pick;
  if (wanted === "token" || wanted === "tile") {
    return (wanted === "token" ? tokens : offers).map(
      ({ name, piece }) =>
        piece !== undefined && pieceButton(kinds[piece], name, () => pick(scene, name)),
    );
  }
  return offers.map((offer) => {
    const { name, piece, count } = offer;
    const begin = () => Object.assign(action, { offer, picks: [] });
    const pressed = action.offer?.name === name;
    if (piece === undefined) return button([el("small", "ability"), name], begin, { pressed });
    return pieceButton(kinds[piece], name, begin, { pressed, left: count > 1 ? count : undefined });
  });
}

/**
 * @param {View} view
 * @param {string} mover
 */
function turn(view, mover) {
  const scene = sceneOf(view);
  const { pending } = view;
  const whose = `${view.step} ${mover}`;
  if (kept.secret && handShownFor !== whose) {
    const show = () => {
      handShownFor = whose;
    };
    return [
      prompt(`Pass the screen to ${mover}.`),
      button(`Show ${mover}'s tiles`, show, { kind: "primary" }),
    ];
  }
  const idle = pending.length ? "Play more, or end the turn." : "Pick a tile, then tap the board.";
  const finish = () => change({ do: "end" });
  return [
    prompt(nextPart(scene)?.prompt ?? idle),
    tray(options(scene)),
    action.offer &&
      action.offer.name in scene.abilities &&
      aside(scene.abilities[action.offer.name]),
    pending.length > 0 && el("p", `So far: ${pending.join(", ")}`),
    row(
      button(pending.length ? "End turn" : "Pass", finish, {
        kind: pending.length ? "primary" : "",
      }),
      pending.length > 0 && button("Take back", () => travel("past")),
      action.offer && button("Cancel", () => Object.assign(action, { offer: null, picks: [] })),
    ),
    !scene.hand_is_listed &&
      aside(`${mover}'s hand is unknown, so any tile that is left is offered.`),
  ];
}

/**
 * @param {View} view
 * @returns {Screen}
 */
export function play(view) {
  const scene = sceneOf(view);
  const about = `${view.step} ${view.pending} ${view.text}`;
  if (action.about !== about) Object.assign(action, { about, offer: null, picks: [] });
  const mark = scene.kinds[scene.board.players[scene.board.mover]];
  const wanted = nextPart(scene)?.pick ?? "";
  const isAiming = ["facing", "re-aim"].includes(wanted);
  const panel = [
    refusal(view),
    scene.result
      ? el("h2", `The game is over: ${scene.result}.`)
      : el("div", el("h2", icon(mark), `${mark.name} to play`), ...turn(view, mark.name)),
    view.step > 0 && lastStep(view),
    standings(view),
    morePlay(view, mark.name, "boat 1 at B1, rice 3 at C2"),
  ];
  return {
    panel,
    onPick: (space) => (isAiming || wanted === "space") && pick(scene, space),
    open: isAiming ? around(scene, action.picks.at(-1) ?? "") : [],
    picked: action.picks,
    marks: view.steps.length || view.pending.length ? undefined : [], // no award before a turn
  };
}
