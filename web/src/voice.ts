// Reads a task aloud.

/** Only the device's own voices count, since the others send the text away. */
function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const voices = "speechSynthesis" in window ? speechSynthesis.getVoices() : [];
  return voices.find((voice) => voice.localService && voice.lang.startsWith(language));
}

export function hasVoice(language: string): boolean {
  return voiceFor(language) !== undefined;
}

export function readAloud(text: string, language: string): void {
  const voice = voiceFor(language);
  if (!voice) return;
  const wasSpeaking = speechSynthesis.speaking;
  speechSynthesis.cancel();
  // Some browsers cut a long utterance short, so each paragraph is one.
  for (const paragraph of wasSpeaking ? [] : text.split("\n").filter(Boolean)) {
    const utterance = new SpeechSynthesisUtterance(paragraph);
    speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 }));
  }
}
