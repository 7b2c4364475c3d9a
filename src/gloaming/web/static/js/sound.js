import { remembered } from "./drafts.js";
let audio;
/** @param {number} pitch */
export function chime(pitch) {
  if (!remembered("sound")) return;
  audio ??= new AudioContext();
  const [tone, volume, now] = [audio.createOscillator(), audio.createGain(), audio.currentTime];
  tone.frequency.value = pitch;
  volume.gain.setValueAtTime(0, now).linearRampToValueAtTime(0.08, now + 0.05);
  volume.gain.exponentialRampToValueAtTime(0.0001, now + 1.6);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(now + 1.6);
  audio.resume();
}

