import type * as en from '../en/guard';

export const guard: typeof en.guard = {
  crash: {
    title: 'Etwas ist schiefgelaufen',
    body: 'Lade neu, um beim letzten gespeicherten Zug weiterzumachen.',
  },
  download: {
    title: 'Ein Teil des Spiels wurde nicht geladen',
    body: 'Prüfe deine Verbindung und lade neu. Alles Gespeicherte ist noch da.',
  },
  unsupported: {
    title: 'Dieser Browser ist zu alt für das Spiel',
    body: 'Aktualisiere ihn oder öffne die Seite in einem aktuellen Chrome, Safari, Firefox oder Edge. Ein iPhone braucht mindestens iOS 16.4.',
  },
  reload: 'Neu laden',
  home: 'Zur Startseite',
  dismiss: 'Trotzdem weiter',
  details: 'Details',
};
