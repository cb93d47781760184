import type * as en from '../en/captains';

export const styles: typeof en.styles = {
  steady: 'Spielt nach Lehrbuch.',
  boaster: 'Wirft ×2, sobald die Summe halbwegs hoch ist.',
  shy: 'Spielt die kleinen Zahlen zuerst.',
  spoiler: 'Hat es auf den Gegner mit den meisten Leben abgesehen.',
  hoarder: 'Hortet jede ×2 und −10, bis nichts anderes mehr sicher ist.',
  hasty: 'Wechselt bei erster Gelegenheit die Richtung.',
  hunter: 'Hat es auf den Gegner mit den wenigsten Leben abgesehen.',
  wary: 'Bekommt ab 60 Angst und spielt eine −10.',
};

export const remarks: typeof en.remarks = {
  lifeLost: {
    any: 'Autsch.',
    boaster: 'Nur ein Kratzer!',
    wary: 'Ich hab’s geahnt…',
    steady: 'Vom Kurs abgekommen.',
  },
  miscounted: { any: 'Da klemmt ein Zahnrad.', hasty: 'Zu schnell gerechnet!' },
  swimming: { any: 'Hier drin roste ich!', shy: 'Das Wasser ist kalt…' },
  out: { any: 'Blubb, blubb.', boaster: 'Ich lasse euch gewinnen!' },
  forgotDraw: { any: 'Oh! Meine Karte!' },
  leaderHit: { spoiler: 'Pech für die Spitze, hehe.' },
  rivalOut: { hunter: 'Einer weniger.' },
  doubled: { boaster: 'Darf’s etwas mehr sein?', spoiler: 'Ein Geschenk, hehe.' },
  reversed: { hasty: 'Kehrt marsch!' },
  dodged: { any: 'Das war knapp.', hoarder: 'Für Notzeiten gespart.', shy: 'Ich bin gar nicht da…' },
  eased: { wary: 'So ist es sicherer.' },
  brink: { any: 'Sechsundsiebzig. Viel Glück!', hunter: 'Kein Entkommen.' },
};
