import type * as en from '../en/home';
import { counted, listed } from './grammar';
import { PRODUCT } from './product';

export const home: typeof en.home = {
  tagline: (games) => `${listed(games)} mit Freunden oder solo`,
  solo: 'Allein spielen',
  daily: 'Tagespartie',
  voyage: 'Reise',
  streak: (days) => `${counted(days, 'Tag', 'Tage')} in Folge`,
  stars: (count) => counted(count, 'Stern', 'Sterne'),
  create: 'Raum öffnen',
  join: 'Beitreten',
  bigScreen: 'TV-Modus',
  continueSolo: 'Weiterspielen',
  continueOnline: (code) => (code ? `Zurück zu Raum ${code}` : 'Zurück zu deinem Raum'),
  saveGone: 'Diese Partie ist nicht mehr gespeichert.',
  more: 'Mehr',
  scorepad: 'Block',
  history: 'Verlauf',
  credits: 'Info',
  unofficial: 'Ein inoffizielles Fanprojekt, unabhängig von Grandpa Beck’s Games und AMIGO.',
  loading: 'Wird geladen…',
  bots: 'Bots',
  chooseCaptains: 'Kapitäne wählen',
  fewerBots: 'Weniger Bots',
  moreBots: 'Mehr Bots',
  start: 'Los geht’s',
  replacesSave: (game) => `Das ersetzt deine gespeicherte Partie ${game}.`,
  abandonTitle: 'Die andere Partie aufgeben?',
  abandonBody: 'Du hast noch einen Platz in einer Partie mit Freunden. Ein neuer Raum ersetzt sie auf diesem Gerät.',
  abandon: 'Aufgeben',
  storageFull: 'Speicher voll: Partien in Gefahr.',
  makeRoom: 'Aufräumen',
  storage: {
    blocked: 'Dieser Browser speichert nichts. Du kannst spielen, aber beim Neuladen geht die Partie verloren.',
    corrupt: 'Einige gespeicherte Daten waren beschädigt und wurden beiseitegelegt. Du kannst wie gewohnt spielen.',
    newer: 'Einige Daten stammen aus einer neueren Version und wurden beiseitegelegt. Lade neu, um zu aktualisieren.',
  },
  product: PRODUCT,
};

export const kit: typeof en.kit = {
  close: 'Schließen',
  cancel: 'Abbrechen',
  back: 'Zurück',
  done: 'Fertig',
  copy: 'Kopieren',
  copied: 'Kopiert.',
  copyByHand: 'Der Browser hat das Kopieren verweigert. Markiere den Text und kopiere ihn selbst.',
  labelled: (label, words) => `${label}: ${words}`,
};

export const people: typeof en.people = {
  profile: 'Name und Bild',
  editProfile: (name) => `${name}: Name und Bild ändern`,
  name: 'Dein Name',
  face: 'Dein Bild',
  avatars: {
    penguin: 'Pinguin',
    dolphin: 'Delfin',
    'sea-turtle': 'Schildi',
    crab: 'Krabbe',
    monkey: 'Affe',
    octopus: 'Oktopus',
    cat: 'Katze',
    parrot: 'Papagei',
    shark: 'Hai',
    seal: 'Robbe',
    sheep: 'Schaf',
    wolf: 'Wolf',
    kraken: 'Krake',
  },
  level: 'Stärke',
  levels: { easy: 'Leicht', normal: 'Normal', hard: 'Schwer' },
  bot: 'Bot',
  botOfLevel: { easy: 'Bot, leicht', normal: 'Bot, normal', hard: 'Bot, schwer' },
  you: 'Du',
  host: 'Host',
  presence: { away: 'Weg', covered: 'Bot spielt' },
};

export const phone: typeof en.phone = {
  sleep: {
    fine: 'Der Bildschirm bleibt an.',
    needsTap: 'Tippe irgendwohin, dann bleibt der Bildschirm an.',
    denied: 'Lass den Bildschirm an. Solange er aus ist, bist du vom Raum getrennt.',
  },
  silentSwitch: 'Kein Ton? Der Stummmodus gilt auch für das Spiel.',
  forgetsInAWeek:
    'Dieser Browser kann Spielstände und Verlauf nach sieben Tagen ohne Besuch löschen. In den Einstellungen kannst du sie sichern.',
  forgetsOnQuitting:
    'Auf dieser Seite kann dein Browser Spielstände und Verlauf beim Beenden löschen. In den Einstellungen kannst du sie sichern.',
  kakao: {
    title: 'Im Browser öffnen?',
    guest:
      'In KakaoTalk schließt sich das Spiel, wenn du zum Chat zurückgehst. In deinem Browser behältst du deinen Platz.',
    host: 'In KakaoTalk schließt sich das Spiel, wenn du zum Einladen in den Chat gehst, und niemand kann beitreten. In deinem Browser bleibt der Raum offen.',
    leave: 'Zum Browser',
    stay: 'Hierbleiben',
  },
};

export const settings: typeof en.settings = {
  title: 'Einstellungen',
  language: 'Sprache',
  music: 'Musik',
  effects: 'Effekte',
  mute: 'Ton aus',
  speed: 'Spieltempo',
  speedHint: 'Mit Freunden gilt das Tempo des Hosts.',
  hurryHint: (hasKeys) =>
    `Spielst du allein, ${hasKeys ? 'spult ein Klick auf den Tisch oder F' : 'spult ein Tippen auf den Tisch'} vor.`,
  turboHint: 'Turbo gibt es nur solo. Bist du Host, läuft dein Raum auf „Schnell“.',
  speeds: { slow: 'Ruhig', normal: 'Normal', fast: 'Schnell', turbo: 'Turbo' },
  oneTap: 'Mit einem Tippen spielen',
  oneTapHint: 'Gilt auch für Ansagen. Zum Lesen halte eine Karte gedrückt oder streiche über deine Hand.',
  playForced: 'Pflichtkarte für mich spielen',
  playForcedHint: 'Wenn nur eine Karte in den Stich darf. Eine kurze Pause davor verrät niemandem etwas.',
  remarks: 'Kapitäne sprechen',
  vibrates: 'Vibrieren, wenn ich dran bin',
  storage: 'Sicherung und Speicher',
  motion: 'Animationen',
  motions: { system: 'Automatisch', full: 'Alle', reduced: 'Weniger' },
  assists: (game) => `Hilfen für ${game}`,
  assistsHint: 'Sie sind an deinem Platz zu sehen und gelten ab deinem nächsten Zug.',
  sums: 'Für mich rechnen',
  draws: 'Für mich nachziehen',
};

export const offer: typeof en.offer = {
  learn: 'Lernen',
  rules: 'Regeln',
  title: 'Neu hier? In 3 Minuten gelernt',
  titleFor: (game) => `Neu bei ${game}?`,
  whileWaiting: 'Beim Warten in 3 Minuten lernen',
  decline: 'Nein, danke',
};
