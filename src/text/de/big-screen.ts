import type * as en from '../en/big-screen';
import { PRODUCT } from './product';

export const bigScreen: typeof en.bigScreen = {
  about:
    'Für alle, die beisammensitzen. Dieser Bildschirm zeigt den Tisch, aber nie eine Hand, und alle spielen auf dem eigenen Handy.',
  openRoom: 'Neuen Raum öffnen',
  showRoom: 'Offenen Raum zeigen',
  scan: 'Scannen und mitspielen',
  scanForGame: 'Scannen, dann den Code eingeben',
  type: `Tippe in ${PRODUCT} auf „Beitreten“ und gib den Code ein`,
  orTypeAt: (address) => `Oder Code eingeben auf ${address}`,
  locked: 'Der Raum ist gesperrt',
  nobodyYet: 'Wer zuerst beitritt, wählt das Spiel und startet es.',
  arranges: (name) => `${name} wählt das Spiel und startet es.`,
  knocks: (name) => `${name} kann aufmachen.`,
  tooFew: (present, people) =>
    present === 0
      ? 'Warten, bis alle wieder da sind.'
      : `Nur ${present} von ${people} Personen ${present === 1 ? 'ist' : 'sind'} verbunden.`,
  needsPress: 'Für Ton eine Taste drücken',
  fullScreen: 'Vollbild',
  silent: 'Der große Bildschirm antwortet nicht.',
  hosts: 'Der große Bildschirm ist wieder Host.',
  joined: 'Ein großer Bildschirm ist dabei.',
  left: 'Der große Bildschirm ist weg.',
  wantsIn: 'Ein großer Bildschirm möchte dazukommen.',
  organising: 'Ab jetzt wählst und startest du die Spiele.',
  heirs: (order) => `Fällt der große Bildschirm aus, übernehmen der Reihe nach: ${order}.`,
  suggestion: 'Sitzt ihr beisammen? Wähle auf einem Laptop oder Fernseher „TV-Modus“ und gib dort diesen Code ein.',
  handOnly: 'Nur meine Hand',
  handOnlyHint: 'Für alle, die den großen Bildschirm sehen. Dieses Gerät meldet sich dann nur, wenn du dran bist.',
  wholeTable: 'Ganzer Tisch',
};
