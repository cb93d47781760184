import type * as en from '../en/pace';

export const pace: typeof en.pace = {
  howToQueue: { touch: 'Antippen merkt sie für deinen Zug vor', mouse: 'Klick oder Enter merkt sie vor' },
  howToTakeBack: { touch: 'Antippen nimmt sie zurück', mouse: 'Klick oder Enter nimmt sie zurück' },
  mayQueue: 'Drücke, um sie für deinen Zug vorzumerken.',
  queuedCard: (card) => `${card}, für deinen Zug vorgemerkt`,
  queued: (card) => `${card} ist für deinen Zug vorgemerkt. Drücke noch einmal, um die Karte zurückzunehmen.`,
  takenBack: (card) => `${card} ist nicht mehr vorgemerkt.`,
  playing: (card) => `${card} wird wie vorgemerkt gespielt…`,
  forced: (card) => `Nur ${card} ist erlaubt und wird für dich gespielt…`,
  notPlayed: 'Nicht gespielt',
  dropped: {
    refused: (card) => `${card} wurde nicht gespielt.`,
    undecided: (card) => `Wähle, wie ${card} zählen soll.`,
    lapsed: (card) => `Das Spiel ist weitergegangen: ${card} ist nicht mehr vorgemerkt.`,
  },
  hurry: 'Zu meinem nächsten Zug vorspulen',
  hurrying: 'Vorspulen',
};
