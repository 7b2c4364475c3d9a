// Soft sounds, for those who have turned them on.
import { remembered } from "./storage.js";

/** @type {AudioContext | undefined} */
let audio;

/** iOS starts audio only during a tap, and stops it for a call or a locked screen. */
function wakeOnTap() {
  if (!remembered("sound") || audio?.state === "running") return;
  // A context that Safari has interrupted may never resume.
  if (audio?.state === "interrupted") {
    audio.close().catch(() => {});
    audio = undefined;
  }
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}

/**
 * @param {AudioContext} context
 * @param {number} pitch
 */
function play(context, pitch) {
  const [tone, volume] = [context.createOscillator(), context.createGain()];
  const now = context.currentTime;
  tone.frequency.value = pitch;
  volume.gain.setValueAtTime(0, now).linearRampToValueAtTime(0.08, now + 0.05);
  volume.gain.exponentialRampToValueAtTime(0.0001, now + 1.6);
  tone.connect(volume).connect(context.destination);
  tone.start();
  tone.stop(now + 1.6);
}

/** @param {number} pitch In hertz. */
export function chime(pitch) {
  if (!remembered("sound")) return;
  audio ??= new AudioContext();
  const [context, asked] = [audio, Date.now()];
  if (context.state === "running") return play(context, pitch);
  // This may wait until the next tap, by when the sound would mean nothing.
  context.resume().then(
    () => Date.now() - asked < 1000 && play(context, pitch),
    () => {},
  );
}

// iOS sends no click for a tap on plain text, and a touch counts as a tap only when it ends.
for (const type of ["touchend", "click", "keydown"]) {
  document.addEventListener(type, wakeOnTap, { capture: true, passive: true });
}
