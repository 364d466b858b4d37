// Three quiet sounds, made on the spot: a card landing, a trick swept up, and your turn.

let audio = null;

// Browsers allow sound only once the player has touched the page.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (document.documentElement.dataset.sound === "on") (audio ??= new AudioContext()).resume();
  });
}

function envelope(source, { peak, attack, length, delay = 0 }) {
  const start = audio.currentTime + delay;
  const gain = new GainNode(audio, { gain: 0 });
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(peak, start + attack);
  gain.gain.exponentialRampToValueAtTime(0.001, start + length);
  gain.connect(audio.destination);
  source.start(start);
  source.stop(start + length);
  return gain;
}

function rustle(frequency, shape) {
  const buffer = audio.createBuffer(1, audio.sampleRate * shape.length, audio.sampleRate);
  buffer.copyToChannel(buffer.getChannelData(0).map(() => Math.random() * 2 - 1), 0);
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 0.8 });
  noise.connect(filter).connect(envelope(noise, shape));
}

function note(frequency, delay) {
  const tone = new OscillatorNode(audio, { frequency });
  tone.connect(envelope(tone, { peak: 0.05, attack: 0.01, length: 0.35, delay }));
}

// Called with the regions that are about to be shown.
export function sound(regions) {
  if (!audio || document.documentElement.dataset.sound !== "on") return;
  const arrives = (selector) => regions.some((region) => region.matches(selector));
  const onTable = [...document.querySelectorAll("#felt .card")];
  const isNew = (card) => card && !onTable.some((old) => old.dataset.card === card.dataset.card);
  const spots = regions.filter((region) => region.matches(".played"));

  if (spots.some((spot) => isNew(spot.firstElementChild))) {
    rustle(1900, { peak: 0.3, attack: 0.003, length: 0.07 });
  } else if (spots.length && onTable.some((card) => card.dataset.fate)) {
    rustle(900, { peak: 0.14, attack: 0.09, length: 0.32 });
  }
  if (arrives(".is-you.is-waiting") && !document.querySelector(".is-you.is-waiting")) {
    note(659, 0.12);
    note(880, 0.22);
  }
}
