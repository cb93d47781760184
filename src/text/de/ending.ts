import type * as en from '../en/ending';

export const ending: typeof en.ending = {
  sharedBy: (winners) => `${winners} teilen sich den Sieg!`,
  awards: 'Auszeichnungen',
  turningPoint: 'Wendepunkt',
  turned: {
    forGood: (round, isLast, name) =>
      `${name} ging ${isLast ? 'erst in der letzten Runde' : `in Runde ${round}`} endgültig in Führung.`,
    roundEnds: (round, isLast, name) =>
      isLast
        ? `Nach der letzten Runde lag ${name} allein vorn.`
        : `Ab Runde ${round} lag ${name} nach jeder Runde vorn.`,
    throughout: (_round, _isLast, name) => `${name} lag von Anfang an nach jeder Runde vorn.`,
    stretched: (round, _isLast, name) =>
      `${name} lag nach jeder Runde vorn. In Runde ${round} wuchs der Vorsprung am meisten.`,
    level: (round, isLast) =>
      isLast
        ? 'Nach der letzten Runde lag die Spitze gleichauf.'
        : `Ab Runde ${round} lag die Spitze nach jeder Runde gleichauf.`,
  },
  watch: 'Ansehen',
  watchLabel: 'Den Wendepunkt ansehen',
  more: 'So lief die Partie',
  picture: 'Bild',
  pictureTitle: 'Ein Bild vom Ergebnis',
  painting: 'Wird gedruckt…',
  notPainted: 'Dieser Browser konnte das Bild nicht erstellen. Ein Screenshot vom Endstand tut es auch.',
  date: (timestamp) => new Date(timestamp).toLocaleDateString('de', { dateStyle: 'long' }),
  share: 'Teilen',
  save: 'Speichern',
  notShared: 'Teilen ist hier nicht erlaubt.',
  byTouch: 'Wird nichts gespeichert, halte das Bild gedrückt oder mach einen Screenshot.',
  byMouse: 'Wird nichts gespeichert, speichere oder kopiere das Bild per Rechtsklick.',
};
