import type * as en from '../en/glance';

export const glance: typeof en.glance = {
  lastTrick: 'Letzter Stich',
  noLastTrick: 'In dieser Runde gab es noch keinen Stich.',
  led: 'Anspiel',
  won: 'Sticht',
  recent: 'Was gerade geschah',
  seen: 'Gesehene Sonderkarten',
  seenShort: 'Gesehen',
  seenMeans: 'In dieser Runde gespielt, auf deiner Hand oder sicher nicht im Spiel:',
  seenOf: (name, seen, of) => `${name} ${seen} von ${of}`,
  keys: { lastTrick: 'L zeigt den letzten Stich.', seen: 'C zählt die gesehenen Sonderkarten.' },
};
