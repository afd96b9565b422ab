let audio: AudioContext | undefined;

/** A short, soft, low tone: a digit was refused. */
export function beep(): void {
  audio ??= new AudioContext();
  void audio.resume();
  const now = audio.currentTime;
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: 311 });
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, now);
  volume.gain.linearRampToValueAtTime(0.2, now + 0.01);
  volume.gain.exponentialRampToValueAtTime(0.001, now + 0.2);
  tone.connect(volume).connect(audio.destination);
  tone.start(now);
  tone.stop(now + 0.2);
}
