// The house organ. Every sound is made here, and none before someone asks for it.

let audio = null;

/** Switch sound on or off, and say whether it is now on. */
export function switchSound() {
  audio?.close();
  audio = audio ? null : new AudioContext();
  rattle(2);
  return audio !== null;
}

function note(type, pitch, delay, length, loudness) {
  const start = audio.currentTime + delay;
  const voice = new OscillatorNode(audio, { type, frequency: pitch });
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(loudness, start);
  volume.gain.exponentialRampToValueAtTime(0.001, start + length);
  voice.connect(volume).connect(audio.destination);
  voice.start(start);
  voice.stop(start + length);
}

/** Dice bouncing: clicks that come ever closer and softer. */
export function rattle(dice) {
  if (!audio) return;
  for (let die = 0; die < Math.min(dice, 4); die++) {
    for (const [bounce, delay] of [0, 0.22, 0.4, 0.53, 0.62].entries()) {
      note("triangle", 700 + Math.random() * 900, delay + die * 0.05, 0.04, 0.25 / (bounce + 1));
    }
  }
}

/** Dun, dun, duuun. */
export function sting() {
  if (!audio) return;
  for (const [root, delay, length] of [[156, 0, 0.3], [131, 0.25, 0.3], [185, 0.55, 1.8]]) {
    for (const interval of [0.5, 1, 1.19, 1.41]) note("sawtooth", root * interval, delay, length, 0.05);
  }
}
