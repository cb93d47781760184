import type * as en from '../en/captains';

export const styles: typeof en.styles = {
  steady: 'Spielt nach Lehrbuch.',
  boaster: 'Sagt oft einen Stich mehr an, als das Blatt hergibt.',
  shy: 'Sagt null an, wann immer es eine Chance gibt.',
  spoiler: 'Verdirbt gern dem bestplatzierten Gegner die Ansage.',
  hoarder: 'Hebt starke Karten für die letzten Stiche auf.',
  hasty: 'Spielt starke Karten früh, um die Ansage schnell zu erfüllen.',
  hunter: 'Lauert auf Bonuspunkte und schlägt dann zu.',
  wary: 'Sagt mit gutem Blatt oft einen Stich zu wenig an.',
};

export const remarks: typeof en.remarks = {
  fellShort: { any: 'Das reicht nicht mehr.', boaster: 'Die Karten sind schuld!', hoarder: 'Zu lange gewartet.' },
  zeroBroken: { any: 'Meine Null ist hin.', shy: 'Man hat mich entdeckt…' },
  overran: {
    any: 'Einer zu viel.',
    wary: 'Hätt’ ich mich nur getraut.',
    boaster: 'Ich bin einfach zu gut!',
    steady: 'Vom Kurs abgekommen.',
  },
  kingTaken: { any: 'Mein King!' },
  captured: { any: 'Ein guter Fang.', hunter: 'Das Lauern lohnt sich!', hoarder: 'Oh, das glänzt!' },
  leaderWrecked: { spoiler: 'Pech für die Spitze, hehe.' },
  doneEarly: { hasty: 'Hab meine. Beeilung!' },
  zeroMade: { any: 'Kein einziger Stich.', shy: 'Ich war nie hier.' },
  bigBidMade: { boaster: 'Sag ich doch!', steady: 'Genau nach Plan.' },
  savedForLast: { hoarder: 'Das Beste zum Schluss.' },
  smallBidMade: { wary: 'Klein, aber sicher.' },
};
