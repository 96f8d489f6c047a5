// What the page says while no module can. The translations are model-written.

const WORDS = {
  en: {
    loading: "Baltík is coming…",
    failed: "Baltík could not start. Check the connection, or try a newer browser.",
    crashed: "Oops, Baltík has tripped. Your work is safe.",
    again: "Start again",
    full: "Full screen",
    project: "Save the project, to open it in Baltík",
    licences: "Licences",
    typing: "Typing",
    unsent:
      "Some of your work has not reached the class yet. It will wait on this device until you sign in here again. Sign out?",
    unkept:
      "Some of your work has not reached the class yet, and this device cannot keep it. Save it as a file first. Sign out and lose it?",
  },
  cs: {
    loading: "Baltík už jde…",
    failed: "Baltík se nespustil. Zkontroluj připojení, nebo zkus novější prohlížeč.",
    crashed: "Jejda, Baltík zakopl. Tvoje práce je v bezpečí.",
    again: "Spustit znovu",
    full: "Celá obrazovka",
    project: "Uložit projekt, aby šel otevřít v Baltíkovi",
    licences: "Licence",
    typing: "Psaní",
    unsent:
      "Část tvé práce ještě nedorazila do třídy. Počká v tomto zařízení, než se tu znovu přihlásíš. Odhlásit se?",
    unkept:
      "Část tvé práce ještě nedorazila do třídy a toto zařízení ji neumí uchovat. Nejdřív si ji ulož jako soubor. Odhlásit se a přijít o ni?",
  },
  sk: {
    loading: "Baltík už ide…",
    failed: "Baltík sa nespustil. Skontroluj pripojenie alebo skús novší prehliadač.",
    crashed: "Ojoj, Baltík sa potkol. Tvoja práca je v bezpečí.",
    again: "Spustiť znova",
    full: "Celá obrazovka",
    project: "Uložiť projekt, aby sa dal otvoriť v Baltíkovi",
    licences: "Licencie",
    typing: "Písanie",
    unsent:
      "Časť tvojej práce ešte nedorazila do triedy. Počká v tomto zariadení, kým sa tu znova prihlásiš. Odhlásiť sa?",
    unkept:
      "Časť tvojej práce ešte nedorazila do triedy a toto zariadenie ju nevie uchovať. Najprv si ju ulož ako súbor. Odhlásiť sa a prísť o ňu?",
  },
  hr: {
    loading: "Baltík stiže…",
    failed: "Baltík se nije pokrenuo. Provjeri vezu ili probaj noviji preglednik.",
    crashed: "Ups, Baltík se spotaknuo. Tvoj je rad na sigurnom.",
    again: "Pokreni ponovno",
    full: "Cijeli zaslon",
    project: "Spremi projekt da se može otvoriti u Baltíku",
    licences: "Licence",
    typing: "Pisanje",
    unsent:
      "Dio tvog rada još nije stigao u razred. Čekat će na ovom uređaju dok se ovdje ponovno ne prijaviš. Želiš li se odjaviti?",
    unkept:
      "Dio tvog rada još nije stigao u razred, a ovaj ga uređaj ne može sačuvati. Najprije ga spremi kao datoteku. Želiš li se odjaviti i izgubiti ga?",
  },
};

export type Word = keyof typeof WORDS.en;

/** Gives the page the first of these languages that there are words in. */
export function speak(languages: readonly string[]): void {
  const code = languages.map((language) => language.slice(0, 2)).find((code) => code in WORDS);
  document.documentElement.lang = code ?? "en";
}

export function say(word: Word): string {
  return WORDS[document.documentElement.lang as keyof typeof WORDS][word];
}
