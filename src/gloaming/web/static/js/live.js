// Keeps a socket open to the table. A new one begins with the whole screen, if ours is out of date.
import { revisionShown, show } from "./screen.js";

let address = document.body.dataset.live;
/** @type {WebSocket | undefined} */
let socket;
let failures = 0;
let retry = 0;

export function follow(page) {
  address = address.replace(/page=\w*/, `page=${page}`).replace(/&revision=\d+/, "");
  whole = true;
  connect();
}
let whole = false;
export function connect() {
  if (!address) return;
  clearTimeout(retry);
  const old = socket;
  const url = new URL(address, location.href);
  if (revisionShown() >= 0 && !whole) url.searchParams.set("revision", String(revisionShown()));
  const mine = new WebSocket(url.href.replace(/^http/, "ws"));
  socket = mine;
  old?.close();
  mine.onmessage = ({ data }) => {
    if (socket !== mine) return;
    failures = 0;
    document.body.classList.remove("offline");
    show(JSON.parse(data));
  };
  mine.onclose = () => {
    if (socket !== mine) return;
    if (failures > 0) poll(address);
    retry = setTimeout(connect, Math.min(4000, 250 * 2 ** failures++) * (0.5 + Math.random()));
  };
}

/**
 * Some networks let no socket through. The game still plays there, a little behind.
 * @param {string} from
 */
async function poll(from) {
  try {
    const response = await fetch(from, { headers: { accept: "application/json" } });
    const frame = response.status === 200 && (await response.json());
    if (frame && socket?.readyState !== WebSocket.OPEN) show(frame);
    document.body.classList.toggle("offline", !response.ok);
  } catch {
    document.body.classList.add("offline");
  }
}

/**
 * A socket can die without saying so. One that misses our own move has.
 * @param {number} revision
 */
export function expect(revision) {
  setTimeout(() => revisionShown() < revision && connect(), 2000);
}

// Nor can a socket be trusted after a phone has slept.
document.addEventListener("visibilitychange", () => document.hidden || connect());
addEventListener("online", connect);
// A page brought back by the Back button may show a hand that has since been hidden.
addEventListener("pageshow", ({ persisted }) => persisted && address && location.reload());
